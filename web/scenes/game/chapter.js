/** @type {import("../../types.js").Chapter} */
export default {
  figures: [
    {
      attributes: { controls: "cloaks interiors outlines inventory time" },
      en: [
        "One frame, five effects",
        "Each effect has its place in the frame. Shadows come first, and a small picture of what is behind each cloak. Then come solid walls, and [the walls that are fading](time=loot-behind-wall&paused). Silhouettes go before their figures. [Cloaks](time=sentry-uncloaks&paused) sort with the flames, and bend their small pictures. Outlines and the inventory come last. [Wipe them all away](wipe=on), or [let it run](wipe=off&paused=off) and click the picture to play.",
      ],
      ko: [
        "한 프레임에 다섯 효과",
        "효과마다 프레임 안에 제자리가 있습니다. 그림자와, 은신한 몸 뒤쪽을 담은 작은 그림을 먼저 그리고, 온전한 벽과 [페이드 중인 벽](time=loot-behind-wall&paused)을 차례로 그립니다. 실루엣은 캐릭터보다 먼저입니다. [은신한 몸](time=sentry-uncloaks&paused)은 불꽃과 함께 정렬되고, 자기 차례에 그 작은 그림을 굴절시킵니다. 외곽선과 인벤토리는 맨 나중에 그립니다. [모두 걷어 내고 비교](wipe=on)해 보세요. [다시 재생](wipe=off&paused=off)한 뒤 화면을 누르면 직접 할 수 있습니다.",
      ],
    },
    {
      attributes: { paused: "", mode: "1", camera: "25 32 9", controls: "mode outline-width" },
      en: [
        "Agree on what is there",
        "[A dithered wall](mode=1) is there at one pixel and gone at the next, so an outline or a click that trusted the depth buffer would be speckled. They draw the walls again by a plain rule: [a wall is absent](mode=2) where more than half of it is removed.",
      ],
      ko: [
        "무엇이 있는지 기준 맞추기",
        "[디더링한 벽](mode=1)은 픽셀마다 있기도 없기도 해서, 깊이 버퍼를 그대로 믿으면 외곽선과 클릭 판정이 점점이 끊깁니다. 그래서 이 둘은 단순한 규칙으로 벽을 다시 그립니다. 절반 넘게 지워진 곳에는 [벽이 없다고](mode=2) 봅니다.",
      ],
    },
  ],
  check: {
    en: [
      "A click through a hole goes to what is seen there.",
      "An outline seen through a hole is whole, not speckled.",
      "A cloaked enemy has no silhouette, no outline and no hole.",
      "A cloak bends flames, windows and dithered walls alike.",
    ],
    ko: [
      "구멍 너머를 누르면 거기 보이는 것이 선택됩니다.",
      "구멍으로 보이는 외곽선이 끊기지 않습니다.",
      "은신한 적에게는 실루엣도, 외곽선도, 구멍도 생기지 않습니다.",
      "은신한 몸 너머로 불꽃, 창, 디더링한 벽이 모두 굴절됩니다.",
    ],
  },
  tune: {
    strength: {
      en: "How hard the game is: at 0, little but dust gives a sentry away.",
      ko: "난이도가 됩니다. 0이면 먼지 말고는 보초를 알아채기 어렵습니다.",
    },
    radius: {
      en: "Wide enough to show the loot beside the knight.",
      ko: "기사 옆의 보물이 보일 만큼은 넓어야 합니다.",
    },
  },
};
