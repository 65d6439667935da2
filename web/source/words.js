// The Source panel's words.

const en = {
  file: "File",
  editor: (/** @type {string} */ file) => `Source of ${file}`,
  revert: "Revert",
  original: "Edit the code, and the picture follows.",
  compiling: "Compiling…",
  live: "The picture is drawn with your edit. Links and embed code leave it out.",
  refused: "The picture keeps the last version that compiled.",
  tooLong: (/** @type {number} */ most) => `The text is over ${most.toLocaleString("en")} characters, so it is not compiled.`,
  lost: "The graphics context was lost, so the original is back. Undo in the editor restores your text.",
  line: (/** @type {number} */ line) => `Line ${line}`,
  uniforms: "Live uniforms",
  uniformsNote: "A dash marks one that no draw of this frame used.",
  noShader: "The render queue has no shader: it is C, in src/effects/queue.c. This file draws the surfaces of all three queues.",
};

/** @type {typeof en} */
const ko = {
  file: "파일",
  editor: (file) => `${file} 소스`,
  revert: "되돌리기",
  original: "코드를 고치면 화면이 바로 바뀝니다.",
  compiling: "컴파일하는 중…",
  live: "고친 코드로 그리고 있습니다. 링크와 삽입 코드에는 담기지 않습니다.",
  refused: "화면은 마지막으로 컴파일된 코드로 그립니다.",
  tooLong: (most) => `${most.toLocaleString("ko")}자를 넘어서 컴파일하지 않습니다.`,
  lost: "그래픽 컨텍스트를 잃어 원본으로 되돌렸습니다. 편집기에서 실행 취소하면 고친 내용이 돌아옵니다.",
  line: (line) => `${line}번째 줄`,
  uniforms: "지금의 유니폼 값",
  uniformsNote: "이번 프레임에 쓰이지 않은 값은 줄표로 표시합니다.",
  noShader: "렌더 큐에는 셰이더가 없고, src/effects/queue.c의 C 코드가 전부입니다. 이 파일은 세 큐의 표면을 모두 그리는 셰이더입니다.",
};

export const WORDS = { en, ko };
