// The words of the benchmark page.
const en = {
  title: "Measure this device",
  check: {
    title: "Self-check",
    running: "Drawing each effect, and comparing it with known values…",
    sound: "This device draws every effect correctly.",
    broken: (/** @type {string} */ names) => `Not drawn correctly on this device: ${names}. Copy the result for the details.`,
    names: {
      occluder: "Occluder fade",
      cloak: "Refraction cloak",
      interior: "Fake interiors",
      queues: "Render queues",
      outline: "Wide outline",
      classic: "Classic outline",
    },
    verdicts: { right: "Correct", wrong: "The effect is wrong", unlike: "The scene is wrong", failed: "Could not be drawn" },
  },
  speed: "Speed",
  lead:
    "Each scene is drawn at full quality, waiting for the GPU after every frame, and then played " +
    "for a few seconds at the resolution that it chooses. It takes about a minute. Keep this tab in front.",
  start: "Start",
  stop: "Stop",
  copy: "Copy the result",
  running: "Measuring",
  endings: { done: "Done.", stopped: "Stopped.", hidden: "Stopped, because the tab was hidden.", failed: "Stopped, because a scene could not be drawn." },
  columns: ["Scene", "Frame, ms", "99th pct.", "CPU, ms", "Playing, fps", "At scale"],
  note: "60 frames a second leaves 16.7 ms a frame. Nothing is sent anywhere.",
};

/** @type {typeof en} */
const ko = {
  title: "이 기기에서 측정하기",
  check: {
    title: "자가 진단",
    running: "효과를 하나씩 그려서 기준값과 비교하고 있습니다…",
    sound: "이 기기는 모든 효과를 올바르게 그립니다.",
    broken: (names) => `이 기기에서 제대로 그려지지 않는 효과: ${names}. 결과를 복사하면 자세한 내용을 볼 수 있습니다.`,
    names: {
      occluder: "가림 벽 투시",
      cloak: "굴절 은신",
      interior: "가짜 실내",
      queues: "렌더 큐",
      outline: "넓은 외곽선",
      classic: "고전 외곽선",
    },
    verdicts: { right: "정상", wrong: "효과가 다르게 나옴", unlike: "장면이 다르게 나옴", failed: "그리지 못함" },
  },
  speed: "속도",
  lead:
    "장면마다 최고 품질로 그리면서 프레임이 끝날 때마다 GPU를 기다려 시간을 잽니다. 이어서 스스로 고른 " +
    "해상도로 몇 초 동안 재생합니다. 1분쯤 걸리니 이 탭을 그대로 띄워 두세요.",
  start: "시작",
  stop: "중지",
  copy: "결과 복사",
  running: "측정 중",
  endings: { done: "측정을 마쳤습니다.", stopped: "측정을 멈췄습니다.", hidden: "탭이 가려져서 측정을 멈췄습니다.", failed: "장면을 그리지 못해 측정을 멈췄습니다." },
  columns: ["장면", "프레임(ms)", "99백분위", "CPU(ms)", "재생(fps)", "해상도 배율"],
  note: "초당 60프레임을 내려면 한 프레임이 16.7ms 안에 끝나야 합니다. 결과는 어디로도 전송되지 않습니다.",
};

export const WORDS = { en, ko };
