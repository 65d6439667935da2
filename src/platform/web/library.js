// Replaces parts of Emscripten's JavaScript library. emcc reads this file at link time.
addToLibrary({
  // SDL names its canvas by a selector, which would miss a shadow root or find another's canvas.
  $findEventTarget: (target) => (target === 1 ? document : Module["canvas"]),
});
