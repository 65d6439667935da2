// The Basis transcoder's script writes its calls as text and runs them with `new Function`, which a
// Content Security Policy forbids. tools/bundle/decoders.js has it use these closures instead.

/**
 * How Embind passes one C++ type.
 * @typedef {object} WireType
 * @property {(cleanups: unknown[] | null, value: unknown) => unknown} toWireType
 * @property {(wired: unknown) => unknown} fromWireType
 * @property {(pointer: number) => unknown} readValueFromPointer
 * @property {((wired: unknown) => void) | null} [destructorFunction]
 * @property {number} argPackAdvance
 * @property {boolean} [isVoid]
 */

/**
 * A function that calls C++.
 * @param {WireType[]} types of the result, of `this`, and of each argument
 * @param {boolean} isMethod
 * @param {(...wired: unknown[]) => unknown} invoke
 * @param {number} target
 * @param {false | ((cleanups: unknown[]) => void)} cleanUp if the types need a list of cleanups
 */
export function callIntoWasm([result, ...types], isMethod, invoke, target, cleanUp) {
  const passed = isMethod ? types : types.slice(1);
  /** @this {unknown} @param {unknown[]} given */
  return function (...given) {
    /** @type {unknown[]} */
    const cleanups = [];
    const values = isMethod ? [this, ...given] : given;
    const wired = passed.map((type, i) => type.toWireType(cleanUp ? cleanups : null, values[i]));
    const answer = invoke(target, ...wired);
    if (cleanUp) cleanUp(cleanups);
    else passed.forEach((type, i) => type.destructorFunction?.(wired[i]));
    return result.isVoid ? undefined : result.fromWireType(answer);
  };
}

/** Embind's number for a call with `new`. */
const CONSTRUCTOR = 1;

/**
 * A function by which C++ calls JavaScript.
 * @param {WireType[]} types of the arguments
 * @param {WireType} result
 * @param {number} kind
 * @param {(type: WireType, cleanups: number, value: unknown) => unknown} giveBack
 */
export function callOutOfWasm(types, result, kind, giveBack) {
  /** @param {unknown} owner @param {Function} callee @param {number} cleanups @param {number} pointer */
  return (owner, callee, cleanups, pointer) => {
    const values = types.map((type) => {
      const value = type.readValueFromPointer(pointer);
      pointer += type.argPackAdvance;
      return value;
    });
    const answer = kind === CONSTRUCTOR ? Reflect.construct(callee, values) : callee.apply(owner, values);
    return result.isVoid ? undefined : giveBack(result, cleanups, answer);
  };
}
