// The reader's own models and pictures, in the browser. tests/node/gltf.test.js checks the reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { png } from "../gltf/builder.js";
import { FAULTS } from "../gltf/faults.js";
import { block, column } from "../gltf/models.js";
import { band, isGreen, load, middle, openScene, twoColors } from "./shots.js";
import { diff, find, grow, meanColor } from "./harness.js";

const isMagenta = ([r, g, b]) => r > 2 * g + 20 && b > 2 * g + 20;
const paint = (color, more) => (file) => file.material({ baseColorFactor: color, metallicFactor: 0 }, more);
const GREEN = Buffer.from(column({ material: paint([0, 1, 0, 1]) }).glb());

const fileIn = (page, name, bytes) =>
  page.evaluateHandle(({ name, base64 }) => new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name), { name, base64: Buffer.from(bytes).toString("base64") });

test("a model takes the knight's place and height, walks, and shows through walls", async () => {
  const view = await openScene("occluder", { files: { "/hero.glb": GREEN } });
  const knight = await view.shot(5.5);
  assert.ok(!view.requests.some(({ path }) => /gltf|loader/.test(path)), "the loader waits to be needed");
  assert.deepEqual(await load(view, "hero", "/hero.glb"), { clips: ["Idle", "Walk"], walk: "Walk", idle: "Idle", turn: 0, parts: ["#4"], hidden: [], notices: [] });
  const hero = await view.picture();
  assert.equal(hero.state.time, 5.5);
  const { bounds } = find(hero, isGreen, grow(knight.state.subject, 10));
  // Seen from above, a box grows with its depth, and the knight's holds a sword and a cape. So the
  // model is held to its own box, which it nearly fills. tests/node/gltf.test.js checks its 1.8 m.
  assert.ok(Math.abs(bounds.height / hero.state.subject.height - 0.9) < 0.1, JSON.stringify([bounds, hero.state.subject]));

  const greenAt = async (values) => find(await view.shot(0, values), isGreen, grow(knight.state.subject, 10)).count;
  assert.equal(await greenAt({ mode: 0 }), 0);
  assert.ok((await greenAt({})) > 300);
  assert.ok(diff(await view.shot(0, { mode: 1 }), await view.shot(0, { mode: 1, silhouette: 0 })).count > 100);

  const walking = await view.shot(5.5);
  await view.call("setAttribute", "hero-walk", " NONE ");
  await view.until(() => true);
  assert.ok(diff(walking, await view.shot(5.5), { tolerance: 20 }).count > 30);
  await load(view, "hero", null);
  assert.equal(diff(await view.shot(5.5), knight).count, 0);
  await view.close();
});

test("cloak, sparks, shadow and outline all work on a model from hero-src", async () => {
  const options = { files: { "/hero.glb": GREEN }, attrs: { "hero-src": "/hero.glb" } };
  const view = await openScene("cloak", options);
  const still = { walk: false, dust: false, strength: 0 };
  const [visible, half, glass] = [await view.shot(7, still), await view.shot(0.05, still), await view.shot(2, still)];
  const { subject } = visible.state;
  const greenIn = (image, from, to) => find(image, isGreen, grow(band(subject, from, to), -12)).share;
  assert.ok(greenIn(half, 0, 0.3) > 0.8 && greenIn(half, 0.7, 1) < 0.1 && greenIn(glass, 0.5, 1) < 0.1);
  assert.ok(find(half, ([r, g, b]) => g > 205 && b > 215 && r < g - 25, grow(subject, 20)).count > 50 && half.state.sparks > 20);
  assert.ok(diff(glass, await view.shot(2, { ...still, strength: 2 }), { tolerance: 20 }).count > 200);
  assert.ok(diff(visible, glass, { tolerance: 10 }).count - diff(visible, glass, { tolerance: 10, box: grow(subject, 4) }).count > 100, "its shadow");

  await view.call("setAttribute", "scene", "outline");
  await view.ready();
  await view.set({ "outline-color": "#ff00ff" });
  const outlined = await view.picture();
  const line = find(outlined, (color) => color.join() === "255,0,255").bounds;
  const body = find(outlined, isGreen, line).bounds;
  assert.ok(line.height > 40 && Math.abs(line.height - body.height - 6) <= 3, JSON.stringify([line, body]));
  assert.ok(Math.abs(line.width - body.width - 6) <= 3 && Math.abs(middle(line)[0] - middle(body)[0]) <= 2);
  await view.close();
});

test("textures, cut-outs and blending reach the picture, and a huge texture is scaled down", async () => {
  const view = await openScene("cloak", { attrs: { walk: "off", cloak: "off" } });
  const chestOf = async (material) => {
    await load(view, "hero", await fileIn(view.page, "box.glb", block(material).glb()));
    const image = await view.shot(1);
    return { image, box: grow(image.state.subject, -10) };
  };
  const textured = (bytes, more) => (file) => file.material({ baseColorTexture: { index: file.texture(bytes) }, metallicFactor: 0 }, more);
  const halves = (width, lower) => png(width, 2, (_, y) => (y ? lower : [0, 255, 0, 255]));
  const wide = await chestOf(textured(halves(20000, [255, 0, 255, 255])));
  assert.ok(find(wide.image, ([r, g, b]) => g > 40 && r > 40 && b > 40, wide.box).share + find(wide.image, isGreen, wide.box).share > 0.3);
  const opaque = await chestOf(textured(halves(2, [0, 255, 0, 0])));
  const cut = await chestOf(textured(halves(2, [0, 255, 0, 0]), { alphaMode: "MASK" }));
  const blended = await chestOf(paint([0, 1, 0, 0.3], { alphaMode: "BLEND" }));
  const green = ({ image, box }) => find(image, isGreen, box).share;
  assert.ok(green(opaque) > 0.95 && Math.abs(green(cut) - 0.5) < 0.15, `${green(opaque)}, ${green(cut)}`);
  assert.ok(meanColor(blended.image, blended.box)[0] > meanColor(opaque.image, opaque.box)[0] + 30);
  await view.close();
});

test("a refused file is named with its cause and the way out, and the earlier model stays", async () => {
  const view = await openScene("occluder", { files: { "/hero.glb": GREEN }, attrs: { "hero-src": "/hero.glb" } });
  const before = await view.picture();
  const lonely = block((file) => file.material({ baseColorTexture: { index: file.texture({ uri: "skin.png" }) } })).glb();
  for (const [name, bytes, message] of [
    ["<b>a</b>.glb", FAULTS.Draco[1](), /Draco.*compression off/],
    ["b.glb", FAULTS.meshopt[1](), /meshopt data/],
    ["c.glb", FAULTS.KTX2[1](), /KTX2/],
    ["d.glb", lonely, /needs skin\.png/],
    ["e.FBX", Buffer.from("Kaydara FBX Binary  \0"), /FBX.*glTF 2\.0/],
    ["f.glb", GREEN.subarray(0, 900), /cut short/],
  ]) {
    await assert.rejects(load(view, "hero", await fileIn(view.page, name, bytes)), message);
    assert.match(await view.page.getByRole("alert").textContent(), message);
    assert.equal(await view.page.getByRole("alert").locator("b").count(), 0);
  }
  const huge = await view.page.evaluateHandle(() => new File(Array(201).fill(new Blob([new Uint8Array(2 ** 20)])), "huge.glb"));
  await assert.rejects(load(view, "hero", huge), /limit of 200 MB/);
  assert.equal(diff(await view.picture(), before).count, 0);
  await view.close();
});

test("files can be dropped or chosen, and nothing is sent anywhere", async () => {
  const view = await openScene("cloak", { height: 700, attrs: { controls: true, style: null, cloak: "off" } });
  const { page } = view;
  const sent = [];
  page.on("request", (request) => (request.method() !== "GET" || !/^(blob|data):/.test(request.url()) && !request.url().startsWith(view.origin)) && sent.push(request.url()));
  const changed = () => view.element.evaluate((element) => new Promise((done) => element.addEventListener("tusi-change", ({ detail }) => done(detail), { once: true })));
  const dataTransfer = await page.evaluateHandle((file) => {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    return transfer;
  }, await fileIn(page, "Hero.GLB", GREEN));
  const [dropped] = await Promise.all([changed(), page.locator("[part=picture]").dispatchEvent("drop", { dataTransfer })]);
  assert.deepEqual(dropped, { id: "hero", value: "Hero.GLB" });
  const image = await view.picture();
  assert.ok(find(image, isGreen, image.state.subject).share > 0.3);

  await page.getByText("Your own model").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: /Choose.*Floor|Floor.*Choose/ }).click()]);
  await Promise.all([changed(), chooser.setFiles({ name: "floor.png", mimeType: "image/png", buffer: Buffer.from(png(2, 2, () => [255, 0, 255, 255])) })]);
  assert.ok(find(await view.picture(), isMagenta).share > 0.15);
  assert.deepEqual(sent, []);
  await view.close();
});

test("a mural hangs upright, and a facade's clear half is glass", async () => {
  const view = await openScene("cloak");
  await load(view, "mural", await twoColors(view.page, "#00ff00", "#ff00ff"));
  const mural = await view.picture();
  assert.ok(middle(find(mural, isGreen).bounds)[1] + 20 < middle(find(mural, isMagenta).bounds)[1]);
  const [upper, lower] = [50, 110].map((y) => ({ x: 130, y, width: 140, height: 15 }));
  assert.ok(find(mural, isGreen, upper).share > 0.4 && find(mural, isMagenta, lower).share > 0.2);
  await view.close();

  const city = await openScene("interior");
  const roomsShow = async () => diff(await city.shot(0, { "rooms-lit": 0 }), await city.shot(0, { "rooms-lit": 1 }), { tolerance: 10 }).share;
  await load(city, "facade", await twoColors(city.page, "#00ff00"));
  assert.equal(await roomsShow(), 0);
  await load(city, "facade", await twoColors(city.page, "#00ff00", "transparent"));
  assert.ok((await roomsShow()) > 0.1);
  await city.close();
});
