/**
 * An object that is `base` in all but the properties of `own`. Later changes to `base` show through
 * it, and what is written to it goes to `base`, which is why the effects never clone.
 * @template {object} Base
 * @param {Base} base
 * @param {object} own
 * @returns {Base}
 */
export const overlay = (base, own) =>
  new Proxy(/** @type {any} */ (Object.setPrototypeOf(own, null)), {
    get: (target, key) => (key in target ? target : base)[key],
    set: (target, key, value) => Reflect.set(key in target ? target : base, key, value),
    getPrototypeOf: () => Object.getPrototypeOf(base),
  });
