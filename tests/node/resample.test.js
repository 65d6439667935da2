// The box filter that scales loaded images.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resample } from "../../web/load/resample.js";
import { seeded } from "../support/random.js";

const imageOf = (width, height, pixelAt) => ({
  width,
  height,
  data: Uint8Array.from({ length: width * height * 4 }, (_, i) => pixelAt((i >> 2) % width, Math.floor(i / 4 / width))[i % 4]),
});
const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });

test("each pixel is the mean of the area that it covers, and keeps its colour under alpha 0", async () => {
  const source = imageOf(3, 2, (x, y) => [[0, 90, 180][x], 100 * y, 255, 0]);
  assert.deepEqual([...(await resample(source, whole(source), 2, 1)).data], [30, 50, 255, 0, 150, 50, 255, 0]);
});

test("a part at its own size is a copy, and any scale keeps the mean", async () => {
  const random = seeded(7);
  const upTo = (limit) => 1 + Math.floor(random.next() * limit);
  const mean = ({ data }) => data.reduce((sum, byte) => sum + byte, 0) / data.length;
  for (let round = 0; round < 50; round++) {
    const part = { x: upTo(5), y: upTo(5), width: upTo(30), height: upTo(30) };
    const pixelAt = (x, y) => [x * 7, y * 7, (x * y * 31) % 256, 255 - x];
    const source = imageOf(36, 36, pixelAt);
    const copy = await resample(source, part, part.width, part.height);
    assert.deepEqual(copy, imageOf(part.width, part.height, (x, y) => pixelAt(x + part.x, y + part.y)));
    const scaled = await resample(source, part, upTo(part.width), upTo(part.height));
    assert.ok(Math.abs(mean(scaled) - mean(copy)) <= 0.5);
  }
});
