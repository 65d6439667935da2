/** @type {import("../../types.js").Chapter} */
export default {
  figures: [
    {
      attributes: { wipe: "on", paused: "", time: "behind-glass", camera: "-8 10 9.6", controls: "time save" },
      en: [
        "The problem",
        "The depth buffer keeps one depth a pixel, which is enough for solid things in any order. Glass has to mix with what is behind it, so that must be drawn already. The knight stands behind the blue window, but [as submitted](wipe-at=1&time=behind-glass&paused) he is drawn after it, and covers it. [The queue](wipe-at=0&time=behind-glass&paused) sorts every draw, and the scene can hand them over in any order.",
      ],
      ko: [
        "무엇이 문제인가",
        "깊이 버퍼는 픽셀마다 깊이를 하나만 기억합니다. 불투명한 물체는 그것만으로 순서와 상관없이 그릴 수 있습니다. 하지만 유리는 뒤에 있는 것과 섞여야 하므로 뒤쪽이 먼저 그려져 있어야 합니다. 기사는 푸른 창 뒤에 서 있는데, [제출한 순서](wipe-at=1&time=behind-glass&paused)에서는 창보다 나중에 그려져 창을 덮어 버립니다. [큐](wipe-at=0&time=behind-glass&paused)가 정렬해 주므로 장면은 아무 순서로나 넘기면 됩니다.",
      ],
    },
    {
      attributes: { paused: "", "depth-state": "less", controls: "depth-state" },
      en: [
        "Test depth, write depth",
        "A depth state answers two questions: which pixels pass, and whether they record their depth. Solid things want [Less with writing](depth-state=less), and transparent ones [Less without](depth-state=less-no-write). [Greater](depth-state=greater) finds what is hidden, which is how a silhouette is made. Here one state is forced on every exhibit.",
      ],
      ko: [
        "깊이 테스트와 깊이 쓰기",
        "깊이 상태는 두 가지를 정합니다. 어떤 픽셀을 통과시킬지, 그리고 통과한 픽셀의 깊이를 기록할지입니다. 불투명한 물체는 [‘가까우면 통과’에 쓰기를 켜고](depth-state=less), 반투명한 물체는 [쓰기를 끕니다](depth-state=less-no-write). [‘멀면 통과’](depth-state=greater)는 가려진 부분을 골라내므로 실루엣에 씁니다. 여기서는 모든 전시물에 한 가지 상태를 강제합니다.",
      ],
    },
    {
      attributes: { paused: "", cutout: "blend", controls: "cutout" },
      en: [
        "Alpha 0 is not nothing",
        "[A discarded pixel](cutout=discard) leaves no trace. A pixel [blended at alpha 0](cutout=blend) adds no colour, but it still writes depth, and hides whatever is drawn behind it later. Watch the fire behind the gate.",
      ],
      ko: [
        "알파 0은 없는 것이 아닙니다",
        "[버린 픽셀](cutout=discard)은 흔적을 남기지 않습니다. [알파 0으로 블렌딩한 픽셀](cutout=blend)은 색을 더하지 않지만 깊이는 기록하므로, 나중에 그 뒤에 그리는 것을 가립니다. 창살 뒤의 불꽃을 보세요.",
      ],
    },
    {
      attributes: { "inventory-camera": "main", controls: "inventory-camera main-glass ui-glass time" },
      en: [
        "Cameras and layers",
        "Every object is on a layer, and every camera has a mask of the layers it draws. The inventory is ordinary geometry [hanging in the air](inventory-camera=main). It seems [fixed to the screen](inventory-camera=ui) only because the camera that draws it never moves.",
      ],
      ko: [
        "카메라와 레이어",
        "물체는 저마다 레이어에 속하고, 카메라는 마스크에 든 레이어만 그립니다. 인벤토리도 [공중에 떠 있는](inventory-camera=main) 평범한 지오메트리입니다. 그것을 그리는 카메라가 움직이지 않아서 [화면에 붙어 있는](inventory-camera=ui) 것처럼 보일 뿐입니다.",
      ],
    },
    {
      attributes: { paused: "", controls: "inspector" },
      en: [
        "Take a frame apart",
        "Open the frame inspector and move its slider: the picture is drawn only as far as that draw. Every scene in the playground has it.",
      ],
      ko: [
        "프레임 뜯어보기",
        "프레임 검사기를 열고 슬라이더를 움직이면 그 드로우까지만 그려집니다. 플레이그라운드의 모든 장면에서 쓸 수 있습니다.",
      ],
    },
  ],
  check: {
    en: [
      "The picture is the same whatever order the objects were added in.",
      "Two transparent things at one depth never swap from frame to frame.",
      "Leaves and grates leave no invisible rectangle.",
      "The second camera keeps the first one’s picture.",
    ],
    ko: [
      "물체를 어떤 순서로 추가해도 화면이 같습니다.",
      "깊이가 같은 반투명 물체 둘이 프레임마다 뒤바뀌지 않습니다.",
      "잎이나 창살 둘레에 보이지 않는 사각형이 생기지 않습니다.",
      "두 번째 카메라가 첫 번째 카메라의 화면을 지우지 않습니다.",
    ],
  },
  tune: {
    "depth-state": {
      en: "Leave it to the domain, except for silhouettes and markers that must show through walls.",
      ko: "실루엣이나 벽 너머로 보여야 하는 표식이 아니라면 도메인에 맡기세요.",
    },
    cutout: {
      en: "Discard for hard edges. Blend only what is really translucent, and without writing depth.",
      ko: "경계가 또렷하면 픽셀을 버리세요. 블렌딩은 정말 비치는 것에만, 깊이 쓰기를 끄고 씁니다.",
    },
  },
};
