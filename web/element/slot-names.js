// The stand-ins that a reader can replace, and the attributes that name the replacements.

/** After the hero, in the order of stand_in_place() in src/platform/web/stand_ins_all.c. */
export const SLOTS = /** @type {const} */ (["hero", "wall", "floor", "mural", "facade", "room"]);
/** @typedef {typeof SLOTS[number]} Slot */

/** What the hero's animation clips are used for. */
export const CLIP_ROLES = /** @type {const} */ (["walk", "idle"]);
/** @typedef {typeof CLIP_ROLES[number]} ClipRole */

export const SOURCE_ATTRIBUTES = SLOTS.map((slot) => `${slot}-src`);
export const SLOT_ATTRIBUTES = [...SOURCE_ATTRIBUTES, ...CLIP_ROLES.map((role) => `hero-${role}`)];
