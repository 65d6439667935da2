// Attributes, addresses and set(): what people type, and what is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkSeconds, checkValues, parseCamera, parseValue, toNumber } from "../../web/element/values.js";
import { readQuery, writeQuery } from "../../web/page/query.js";

const PARAMS = [
  { id: "mode", kind: "number", default: 2, min: 0, max: 2, step: 1 },
  { id: "silhouette", kind: "number", default: 0.75, min: 0, max: 1, step: 0.01 },
  { id: "radius", kind: "number", default: 0.22, min: 0.1, max: 0.42, step: 0.01 },
  { id: "fade-time", kind: "number", default: 0.11, min: 0, max: 1, step: 0.01 },
  { id: "walk", kind: "switch", default: true },
  { id: "cloak", kind: "choice", default: "auto", choices: ["auto", "on", "off"] },
  { id: "depth-state", kind: "choice", default: "less", choices: ["less", "less-no-write"] },
  { id: "outline-color", kind: "color", default: "#ffcf4a" },
];
const NAMES = PARAMS.map(({ id }) => id);
const parse = (id, text) => parseValue(PARAMS[NAMES.indexOf(id)], text);
const read = (address) => readQuery(new URL(address, "http://localhost/"), NAMES);

const TYPED = [
  ["radius", 0.3, ["0.3", " 0,3 ", ".3", "+0.30", "3e-1", "\u00a00.3\n", "０．３", "\ufeff0.3\u200b"]],
  ["radius", 0.3, ["30%", "30 %", '"0.3"', "“0.3”", "'0.3'", "0.3f"]],
  ["radius", 0.42, ["7", "1e999"]],
  ["radius", 0.1, ["-1", "−1"]],
  ["fade-time", 0.2, ["0.2s", "0.2 s", "200ms"]],
  ["mode", 1, ["1", "1.0", "1,2"]],
  ["mode", 0, ["0", "off"]],
  ["silhouette", 0.75, ["", "ON", "true"]],
  ["silhouette", 0, ["off", "False", "0"]],
  ["walk", true, ["", "ON", " True ", "yes", "1", "walk"]],
  ["walk", false, ["OFF", "false", "No", "0"]],
  ["cloak", "on", ["ON", "", "true"]],
  ["cloak", "off", [" Off", "false"]],
  ["depth-state", "less-no-write", ["Less No Write", "less_no_write", "less–no–write"]],
  ["outline-color", "#ff8800", ["#F80", "f80", " #FF8800 ", "0xff8800"]],
];

test("a list of choices is read as people type it, and kept in the table's order", () => {
  const param = { id: "select", kind: "choice", multiple: true, choices: ["knight", "red-potion", "key", "potions"] };
  for (const text of ["key, Red Potion", " red-potion+KEY key"]) assert.equal(parseValue(param, text), "red-potion key");
  for (const text of ["key lamp", "red", " , "]) assert.equal(parseValue(param, text), undefined);
  assert.equal(toNumber(param, "red-potion key"), 0b110);
});

test("text as people type it gives the same value as clean text", () => {
  for (const [id, value, texts] of TYPED) {
    for (const text of texts) assert.equal(parse(id, text), value, `${id}=${JSON.stringify(text)}`);
  }
});

test("text that means nothing gives no value", () => {
  const nonsense = ["NaN", "<b>", "1 2", "1,000.5", "0x", "null", "__proto__", "9".repeat(1e5) + "x"];
  for (const id of NAMES) {
    for (const text of nonsense) assert.equal(parse(id, text), undefined, `${id}=${text.slice(0, 9)}`);
  }
  assert.equal(parse("radius", ""), undefined);
  assert.equal(parse("radius", "on"), undefined);
});

test("a camera is up to three numbers, apart by spaces or commas", () => {
  for (const text of ["30 40 12.5", "30,40,12.5", " 30, 40, 12,5 ", "30deg 40° 12.5m"]) {
    assert.deepEqual(parseCamera(text), [30, 40, 12.5], text);
  }
  assert.deepEqual(parseCamera("auto -10"), [NaN, -10, NaN]);
  assert.deepEqual(parseCamera("1e99 30 0"), [1e99, 30, 0], "the scene clamps them");
  for (const text of ["1 2 3 4", "left"]) assert.equal(parseCamera(text), undefined);
});

test("set() clamps numbers, and refuses the rest by naming what is allowed", () => {
  assert.deepEqual(checkValues(PARAMS, { radius: Infinity, mode: -4, silhouette: false }), {
    radius: 0.42,
    mode: 0,
    silhouette: 0,
  });
  const refusals = [
    [{ radius: NaN }, /radius takes a number from 0.1 to 0.42, not NaN/],
    [{ radius: "0.3" }, /a number from/],
    [{ walk: 1 }, /true or false/],
    [{ cloak: "sometimes" }, /one of auto, on, off/],
    [{ "outline-color": "red" }, /a colour such as/],
    [{ radius: Symbol() }, /a number from/],
    [{ raduis: 1 }, /no "raduis"\. It has mode, silhouette, radius/],
    [null, /an object with any of mode/],
  ];
  for (const [values, message] of refusals) {
    assert.throws(() => checkValues(PARAMS, values), { name: "TypeError", message });
  }
});

test("a time is from 0 to 3600 seconds", () => {
  for (const seconds of [1e9, -1, NaN, "3", undefined]) {
    assert.throws(() => checkSeconds(seconds), /from 0 to 3600/);
  }
});

test("an address as people type and paste it gives the same settings as a clean one", () => {
  const clean = { "outline-color": "#F80", mode: "1", "fade-time": "0.2" };
  for (const address of [
    "?outline-color=%23F80&mode=1&fade-time=0.2",
    "?outline-color=#F80&mode=1&fade-time=0.2",
    "?Mode=1&FADE_TIME=0.2&outline-color=#F80",
    "?fadeTime=0.2&mode =1&&outlineColor=%23F80&",
    "?mode=1&amp;fade-time=0.2&amp;outline-color=%23F80#top",
    "?mode=0&mode=1&fade-time=0.2&outline-color=%23F80",
  ]) {
    assert.deepEqual(read(address), clean, address);
  }
});

test("an unknown name in an address warns once, and is left out", (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  assert.deepEqual(read("?onclick=x&mode=1&onclick=y"), { mode: "1" });
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /"onclick".*mode, silhouette/);
});

test("any settings survive the trip through an address", () => {
  const settings = { walk: "", "outline-color": "#f80", mode: "a=&b #c+%", radius: "한&amp;글=" };
  assert.deepEqual(read(writeQuery(settings)), settings);
});
