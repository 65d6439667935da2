// Why a view cannot run. These words are never loaded on demand: the network may be the cause.

const MESSAGES = {
  webgl: {
    en: "This picture needs WebGL2. Turn on hardware acceleration, or try another browser.",
    ko: "이 화면에는 WebGL2가 필요합니다. 하드웨어 가속을 켜거나 다른 브라우저에서 열어 보세요.",
  },
  download: {
    en: "The picture could not be loaded. Check the connection, then try again.",
    ko: "화면을 불러오지 못했습니다. 연결을 확인한 뒤 다시 시도해 주세요.",
  },
  draw: {
    en: "The picture could not be drawn.",
    ko: "화면을 그리지 못했습니다.",
  },
};

export const RETRY = { en: "Try again", ko: "다시 시도" };

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

export class Failure extends Error {
  /** @param {keyof typeof MESSAGES} kind @param {unknown} cause */
  constructor(kind, cause) {
    super(`${MESSAGES[kind].en} (${messageOf(cause)})`, { cause });
    this.advice = MESSAGES[kind];
  }
}
