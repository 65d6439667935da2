/** @type {import("../element/words.js").Ui} */
export default {
  play: "재생",
  pause: "일시 정지",
  time: "시간",
  reset: "초기화",
  enter: "전체 화면",
  leave: "전체 화면 끝내기",
  split: "나란히 비교",
  effect: "효과 적용",
  more: "설정 더 보기",
  inspector: "프레임 검사기",
  own: "내 모델과 그림 넣기",
  loading: "불러오는 중",
  letGo: "조작 끝내기",
  close: "닫기",
  canvas: "조작할 수 있는 화면",
  keys: "Shift와 방향키로 카메라를 돌리고, 더하기와 빼기 키로 확대하거나 축소합니다. Tab을 누르면 화면에서 나갑니다.",
};
