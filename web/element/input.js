// The numbers of src/scenes/input.h.

/** input_kind. */
export const INPUT = {
  KEY_DOWN: 0,
  KEY_UP: 1,
  POINTER_DOWN: 2,
  POINTER_MOVE: 3,
  POINTER_UP: 4,
  POINTER_LEAVE: 5,
  TAP: 6,
  ZOOM: 7,
  STICK: 8,
  RELEASE: 9,
};

/** input_key, as far as the page sends it. */
export const KEY = { CONFIRM: 4, CANCEL: 5 };
