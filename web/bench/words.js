// The words of the benchmark page.
const en = {
  title: "Measure this device",
  lead:
    "Each scene is drawn at full quality, waiting for the GPU after every frame, and then played " +
    "for a few seconds at the resolution that it chooses. It takes about a minute. Keep this tab in front.",
  start: "Start",
  stop: "Stop",
  copy: "Copy the result",
  running: "Measuring",
  done: "Done.",
  hidden: "Stopped, because the tab was hidden.",
  columns: ["Scene", "Frame, ms", "99th pct.", "CPU, ms", "Playing, fps", "At scale"],
  note: "60 frames a second leaves 16.7 ms a frame. Nothing is sent anywhere.",
};

/** @type {typeof en} */
const ko = {
  title: "이 기기에서 측정하기",
  lead:
    "장면마다 최고 품질로 그리면서 프레임이 끝날 때마다 GPU를 기다려 시간을 잽니다. 이어서 스스로 고른 " +
    "해상도로 몇 초 동안 재생합니다. 1분쯤 걸리니 이 탭을 그대로 띄워 두세요.",
  start: "시작",
  stop: "중지",
  copy: "결과 복사",
  running: "측정 중",
  done: "측정을 마쳤습니다.",
  hidden: "탭이 가려져서 측정을 멈췄습니다.",
  columns: ["장면", "프레임(ms)", "99백분위", "CPU(ms)", "재생(fps)", "해상도 배율"],
  note: "초당 60프레임을 내려면 한 프레임이 16.7ms 안에 끝나야 합니다. 결과는 어디로도 전송되지 않습니다.",
};

export const WORDS = { en, ko };
