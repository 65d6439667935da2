// The frame inspector's words. The lists follow the enums of src/effects/queue.h.

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const en = {
  draw: "Draw",
  buffer: "Show",
  /** @type {Record<string, string>} */
  buffers: {
    picture: "The picture",
    depth: "Depth",
    "custom-depth": "Custom depth (outline)",
    background: "The cloak’s background",
    sun: "Sun or moon shadows",
    lamp: "The nearest lamp’s shadows",
    moving: "Moving shadows",
  },
  /** @type {Record<string, string>} */
  notes: {
    depth: "Nearer is brighter.",
    "custom-depth": "Only the selection is drawn, and only in its rectangle.",
    background: "Only this much of the picture is drawn again for the cloak.",
    sun: "Still things, seen from the light. They are drawn once, so no frame lists them.",
    lamp: "The six faces of its cube, drawn once.",
    moving: "A tile for the sun, then a cube for each lamp that reaches something moving.",
  },
  unused: "This frame does not use that buffer.",
  terms: ["What", "Camera", "Queue", "Depth state", "Size"],
  /** @type {Record<string, string>} */
  passes: { shadow: "Shadow", color: "Colour", id: "Ids", background: "Cloak’s background", outline: "Outline" },
  /** @type {Record<string, string>} */
  cameras: { main: "Main", ui: "UI", light: "A light’s" },
  domains: ["Opaque", "Mask", "Transparent"],
  stages: ["world", "silhouettes", "figures", "blended", "overlay"],
  noQueue: "None: a pass of its own",
  depthStates: ["", "Less", "Greater", "Less, no write", "No test, no write", "Greater, no write"],
  /** @param {number} instances @param {number} triangles */
  size: (instances, triangles) => `${counted(instances, "instance")}, ${counted(triangles, "triangle")}`,
};

/** @type {typeof en} */
const ko = {
  draw: "드로우",
  buffer: "볼 버퍼",
  buffers: {
    picture: "최종 화면",
    depth: "깊이",
    "custom-depth": "커스텀 깊이(외곽선)",
    background: "은신 효과의 배경",
    sun: "해·달의 그림자",
    lamp: "가장 가까운 조명의 그림자",
    moving: "움직이는 그림자",
  },
  notes: {
    depth: "가까울수록 밝습니다.",
    "custom-depth": "선택한 물체만, 그 사각형 안에만 그립니다.",
    background: "은신 효과를 위해 화면에서 이만큼만 다시 그립니다.",
    sun: "광원에서 본 고정 물체입니다. 한 번만 그리므로 드로우 목록에는 없습니다.",
    lamp: "큐브의 여섯 면이며, 한 번만 그립니다.",
    moving: "첫 타일은 해, 나머지는 움직이는 물체에 닿는 조명마다 큐브 하나씩입니다.",
  },
  unused: "이 프레임에서는 쓰지 않는 버퍼입니다.",
  terms: ["내용", "카메라", "큐", "깊이 상태", "규모"],
  passes: { shadow: "그림자", color: "색", id: "ID", background: "은신의 배경", outline: "외곽선" },
  cameras: { main: "메인", ui: "UI", light: "광원" },
  domains: ["불투명", "마스크", "반투명"],
  stages: ["월드", "실루엣", "캐릭터", "블렌드", "오버레이"],
  noQueue: "없음(별도 패스)",
  depthStates: ["", "가까우면 통과", "멀면 통과", "가까우면 통과, 쓰기 없음", "테스트·쓰기 없음", "멀면 통과, 쓰기 없음"],
  size: (instances, triangles) => `인스턴스 ${instances}개, 삼각형 ${triangles.toLocaleString("ko")}개`,
};

export const WORDS = { en, ko };
