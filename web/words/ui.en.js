// The words of the element's controls.
export default {
  play: "Play",
  pause: "Pause",
  time: "Time",
  reset: "Reset",
  enter: "Full screen",
  leave: "Leave full screen",
  split: "Side by side",
  effect: "Effect",
  more: "More settings",
  inspector: "Frame inspector",
  own: "Your own model and pictures",
  loading: "Loading",
  letGo: "Done",
  close: "Close",
  canvas: "interactive picture",
  keys: "Shift with the arrow keys turns the camera, and plus and minus zoom. Tab leaves the picture.",
};
