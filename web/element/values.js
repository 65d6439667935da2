// Checks values from script, and reads them from text as people type it. Nothing here needs a DOM.
/** @import { Param, Value, Values } from "../types.js" */

/** The farthest that one seek or step goes: APP_MAX_SECONDS. */
export const MAX_SECONDS = 3600;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Undoes what keyboards, word processors and pasting do to a value. @param {string} text */
export const tidy = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\p{Cf}"'‘’“”]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim()
    .toLowerCase();

/** Makes `fade-time`, `FADE_TIME` and `fadeTime` one name. @param {string} name */
export const letters = (name) => tidy(name).replace(/[\s_-]/g, "");

/** Somebody's input, made short enough for a message. @param {unknown} value */
export function quote(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** @param {string} text */
export function parseSwitch(text) {
  if (/^(|true|on|yes|1)$/.test(tidy(text))) return true;
  return /^(false|off|no|0)$/.test(tidy(text)) ? false : undefined;
}

/** Takes a decimal comma, a unit, and C's suffix. @param {string} text */
export function parseNumber(text) {
  const pattern = /^([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(%|ms|px|deg|[smhf°])?$/;
  const [, digits, unit] = pattern.exec(tidy(text)) ?? [];
  const divisor = unit === "%" ? 100 : unit === "ms" ? 1000 : 1;
  return digits ? Number(digits.replace(",", ".")) / divisor : undefined;
}

/** Azimuth, elevation and distance. NaN stands for `auto` or a missing one. The scene clamps them. @param {string} text */
export function parseCamera(text) {
  const words = tidy(text).split(/\s/.test(text.trim()) ? /,?\s+/ : ",", 4);
  const camera = [0, 1, 2].map((index) =>
    (words[index] || "auto") === "auto" ? NaN : parseNumber(words[index]),
  );
  return words.length > 3 || camera.includes(undefined) ? undefined : /** @type {number[]} */ (camera);
}

/** What a parameter takes, in words. @param {Param} param */
export function allowed({ kind, min, max, choices, multiple }) {
  if (kind === "number") return `a number from ${min} to ${max}`;
  if (kind === "choice") return `${multiple ? "any" : "one"} of ${choices?.join(", ")}`;
  return kind === "switch" ? "true or false" : "a colour such as #ffcf4a";
}

/** Several choices, in the parameter's own order. @param {Param} param @param {string} text */
function parseChoices({ choices = [] }, text) {
  // A space may stand inside a choice, as in "red potion", as well as between two.
  let rest = ` ${tidy(text).replace(/[\s_,+-]+/g, " ")} `;
  const named = choices.filter((choice) => {
    const before = rest;
    rest = rest.replace(new RegExp(` ${choice.replaceAll("-", " ")}(?= )`, "g"), "");
    return rest !== before;
  });
  return named.length && !rest.trim() ? named.join(" ") : undefined;
}

/**
 * The value as the view keeps it, or undefined if it is of the wrong kind.
 * @param {Param} param @param {unknown} value @returns {Value | undefined}
 */
function normalize(param, value) {
  if (typeof value === "boolean") {
    if (param.id === "silhouette") return value ? param.default : 0;
    return param.kind === "switch" ? value : undefined;
  }
  if (typeof value === "number" && param.kind === "number" && !Number.isNaN(value)) {
    const number = clamp(value, Number(param.min), Number(param.max));
    return param.id === "mode" ? Math.round(number) : number;
  }
  if (typeof value !== "string") return undefined;
  if (param.multiple) return parseChoices(param, value);
  if (param.kind !== "color") return param.choices?.find((choice) => choice === tidy(value));
  const digits = /^(?:#|0x)?([\da-f]{3}|[\da-f]{6})$/.exec(tidy(value))?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** From an attribute or a URL. Undefined if it makes no sense. @param {Param} param @param {string} text */
export function parseValue(param, text) {
  const on = parseSwitch(text);
  if (param.kind === "switch") return tidy(text) === param.id || on;
  if (param.id === "mode" && on === false) return 0;
  if (param.kind === "number") return normalize(param, parseNumber(text) ?? on);
  const name = normalize(param, tidy(text).replace(/[\s_]+/g, "-"));
  return name ?? (on === undefined ? undefined : normalize(param, on ? "on" : "off"));
}

/**
 * All of the values, checked and clamped. Throws a TypeError that names what is allowed.
 * @param {readonly Param[]} params @param {unknown} values @returns {Values}
 */
export function checkValues(params, values) {
  const ids = params.map(({ id }) => id).join(", ");
  if (typeof values !== "object" || !values || Array.isArray(values)) {
    throw new TypeError(`set() takes an object with any of ${ids}.`);
  }
  return Object.fromEntries(
    Object.entries(values).map(([id, given]) => {
      const param = params.find((row) => row.id === id);
      if (!param) throw new TypeError(`This scene has no ${quote(id)}. It has ${ids}.`);
      const value = normalize(param, given);
      if (value === undefined) {
        throw new TypeError(`${id} takes ${allowed(param)}, not ${quote(given)}.`);
      }
      return [id, value];
    }),
  );
}

/** The seconds of the moment with that id. @param {Record<string, number>} moments @param {string} text */
export function parseMoment(moments, text) {
  return Object.entries(moments).find(([id]) => letters(id) === letters(text))?.[1];
}

/**
 * The seconds of a time that seek or step takes. Throws for anything else.
 * @param {unknown} time @param {Record<string, number>} [moments] those that it may name
 */
export function checkSeconds(time, moments = {}) {
  const seconds = typeof time === "string" ? parseMoment(moments, time) : time;
  if (typeof seconds === "number" && seconds >= 0 && seconds <= MAX_SECONDS) return seconds;
  const Kind = typeof time === "number" ? RangeError : TypeError;
  const choices = [`a number of seconds from 0 to ${MAX_SECONDS}`, ...Object.keys(moments)].join(" or ");
  throw new Kind(`Time is ${choices}, not ${quote(time)}.`);
}

/** The number that C takes for a value. @param {Param} param @param {Value} value */
export function toNumber({ kind, choices, multiple }, value) {
  if (choices && multiple) return String(value).split(" ").reduce((bits, name) => bits | (1 << choices.indexOf(name)), 0);
  if (choices) return choices.indexOf(String(value));
  return Number(kind === "color" ? String(value).replace("#", "0x") : value);
}
