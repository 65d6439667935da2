// Compares a card of tests/gltf/cards.js in Tusi and in three.js, by pixels, under like light: the
// scene's light is measured on grey cards, cell by cell, and three.js is given the same.
import assert from "node:assert/strict";
import { CELLS, PROBE_GREY, SIDE, TILT, outlineCard, probeCard } from "../gltf/cards.js";
import { ROOT } from "../support/paths.js";
import { each, find, openPage } from "../browser/harness.js";
import { isGreen, loadBytes, openScene } from "../browser/shots.js";

const SECONDS = 1.5;
const STILL = { walk: false, cloak: "off", dust: false };
const CHANNELS = [0, 1, 2];

/** The inverse of shaders/lib/film.glsl. */
function unfilm(byte) {
  const shown = Math.min(byte, 254) / 255;
  const [a, b] = [6.2 * (1 - shown), 0.5 - 1.7 * shown];
  return (Math.sqrt(b * b + 0.24 * a * shown) - b) / (2 * a);
}
const toSrgb = (light) => 255 * Math.min(1, light < 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanOf = (colors) => CHANNELS.map((channel) => mean(colors.map((color) => color[channel])));

/** A cell's mean colour, and how much its green varies. */
function summary(colors) {
  const middle = meanOf(colors);
  return [...middle, mean(colors.map(([, green]) => Math.abs(green - middle[1])))];
}

/** The mean over the cells of the largest difference in any of those, in 255ths. */
export const unlikeness = (ours, theirs) => mean(ours.map((cell, i) => Math.max(...cell.map((value, at) => Math.abs(value - theirs[i][at])))));

export async function openComparison() {
  const view = await openScene("cloak", { width: 320, height: 240, attrs: { "hero-turn": "0" } });
  async function shot(file) {
    assert.equal((await loadBytes(view, "hero", "card.glb", file.glb())).message, undefined);
    return view.shot(SECONDS, STILL);
  }
  const outline = await shot(outlineCard());
  const card = find(outline, ([red, green, blue]) => isGreen([red, green, blue]) && green > 200 && red < 60, outline.state.subject).bounds;
  const [width, height] = [card.width / CELLS, card.height / CELLS];
  /** The light that each pixel stands for, in the middle of each cell. */
  const lightIn = (image) =>
    Array.from({ length: CELLS ** 2 }, (_, cell) => {
      const box = { x: card.x + ((cell % CELLS) + 0.3) * width, y: card.y + (Math.floor(cell / CELLS) + 0.3) * height, width: 0.4 * width, height: 0.4 * height };
      const colors = [];
      each(image, (color) => colors.push(color.map(unfilm)), box);
      return colors;
    });
  // Exposure, vignette and fog, which three.js does without.
  const gains = lightIn(await shot(probeCard())).map((colors) => meanOf(colors).map((light) => light / PROBE_GREY));
  const linearCells = async (file) => lightIn(await shot(file)).map((colors, cell) => colors.map((color) => color.map((light, channel) => light / gains[cell][channel])));

  const upright = Math.sqrt(1 - TILT * TILT);
  const probes = [];
  for (const normal of [[0, 0, 1], [TILT, 0, upright], [-TILT, 0, upright], [0, TILT, upright], [0, -TILT, upright]]) {
    probes.push((await linearCells(probeCard(normal))).map((colors) => meanOf(colors).map((light) => light / PROBE_GREY)));
  }
  const lights = probes[0].map((level, cell) => ({
    level,
    slopes: [1, 3].map((first) => CHANNELS.map((channel) => (probes[first][cell][channel] - probes[first + 1][cell][channel]) / (2 * TILT))),
  }));

  const imports = { three: "/node_modules/three/build/three.module.js", "three/addons/": "/node_modules/three/examples/jsm/" };
  const peer = await openPage({
    html: `<!doctype html><title>three.js</title><script type="importmap">${JSON.stringify({ imports })}</script>`,
    folders: { "/node_modules/": `${ROOT}/node_modules`, "/gltf/": `${ROOT}/tests/gltf` },
    allow: [/Missing min\/max/],
  });
  const stage = { side: SIDE, cells: CELLS, pixels: 4 * Math.round(height / 4), lights, seconds: SECONDS };
  return {
    ours: async (file) => (await linearCells(file)).map((colors) => summary(colors.map((color) => color.map(toSrgb)))),
    async theirs(file) {
      const draw = async ([bytes, stage]) => (await import("/gltf/three-page.js")).drawCells(bytes, stage);
      return (await peer.page.evaluate(draw, [[...file.glb()], stage])).map(summary);
    },
    /** A PNG's bytes as lossless WebP. */
    async webp(bytes) {
      const convert = async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const canvas = new OffscreenCanvas(image.width, image.height);
        canvas.getContext("2d").drawImage(image, 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp", quality: 1 })).arrayBuffer())];
      };
      return Buffer.from(await peer.page.evaluate(convert, [...bytes]));
    },
    close: () => Promise.all([view.close(), peer.close()]),
  };
}
