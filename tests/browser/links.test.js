// A link, a reload and Back bring the picture that the reader had.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diff, driveView, openPage } from "./harness.js";
import { middle } from "./shots.js";

async function openPlayground(query) {
  const context = { permissions: ["clipboard-read", "clipboard-write"] };
  const before = (page) => page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("tusi-view::part(picture) { width: 192px; height: 108px }");
    document.adoptedStyleSheets = [sheet];
  });
  const opened = await openPage({ path: `/?paused&${query}`, width: 400, height: 700, context, before });
  const { page } = opened;
  const view = driveView(page);
  await view.ready();
  async function copyLink() {
    await page.click("button[name=link]");
    await page.getByText("Copied.").waitFor();
    return page.inputValue(".share textarea");
  }
  async function assertLinkShowsSame() {
    const [picture, values] = [await view.capture(), await view.get()];
    const link = await copyLink();
    await page.goto(link);
    assert.deepEqual(await view.get(), values);
    assert.equal(diff(await view.capture(), picture, { tolerance: 8 }).count, 0, link);
  }
  return { ...opened, view, copyLink, assertLinkShowsSame };
}

test("a link keeps the knight where Walk stopped him, and a reload keeps the camera", async () => {
  const { page, view, close, copyLink, assertLinkShowsSame } = await openPlayground("time=15");
  await page.getByRole("switch", { name: "Walk" }).uncheck();
  await view.step(2);
  await assertLinkShowsSame();
  await page.getByRole("switch", { name: "Walk" }).check();
  assert.match(await copyLink(), /time=17&walked=15$/);

  const [x, y] = middle(await page.locator("canvas").boundingBox());
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 50, y, { steps: 2 });
  await page.mouse.up();
  assert.equal(await page.getByText("Copied.").count(), 0, "the old link is withdrawn");
  assert.ok(await page.locator(".share textarea").isHidden());
  const { position } = await view.state();
  await page.reload();
  await view.ready();
  assert.ok(Math.abs((await view.state()).camera.azimuth - 40) < 1);
  assert.deepEqual((await view.state()).position, position);
  await close();
});

test("the Select menu and the link follow a click", async () => {
  const { page, view, close, assertLinkShowsSame } = await openPlayground("scene=outline");
  const box = await page.locator("canvas").boundingBox();
  await page.mouse.click(box.x + 0.55 * box.width, box.y + 0.35 * box.height);
  await page.waitForURL(/select=knight\+chest/);
  assert.equal(await page.locator("[name=select] :checked").textContent(), "Knight, Chest");
  await page.mouse.move(0, 0);
  await assertLinkShowsSame();
  await page.selectOption("[name=select]", "knight");
  assert.deepEqual((await view.state()).selected, ["knight"]);
  await close();
});

test("keys play on arrival, and a played round's link starts afresh and says so", async () => {
  const { page, view, close, copyLink } = await openPlayground("scene=game&time=3");
  assert.doesNotMatch(await page.locator("[part=caption]").textContent(), /playing itself/);
  const start = (await view.state()).knight.place;
  await page.keyboard.down("ArrowUp");
  await view.step(0.5);
  await page.keyboard.up("ArrowUp");
  const { knight, played } = await view.state();
  assert.ok(played && knight.place[1] < start[1] - 0.5, `${start} to ${knight.place}`);
  assert.doesNotMatch(page.url(), /time=/);
  assert.doesNotMatch(await copyLink(), /time=/);
  await page.getByText("Left out: your own moves").waitFor();
  await close();
});

test("Back keeps the choice of Korean, and a change made just before it", async () => {
  const { page, view, close } = await openPlayground("scene=occluder");
  await page.getByRole("link", { name: "Cloak" }).click();
  await page.getByRole("button", { name: "한국어" }).click();
  await page.getByRole("switch", { name: "색 번짐" }).evaluate((input) => {
    input.click();
    history.back();
  });
  await page.getByRole("slider", { name: "실루엣" }).waitFor();
  assert.match(page.url(), /scene=occluder.*lang=ko/);
  await page.goForward();
  await page.getByRole("switch", { name: "색 번짐" }).waitFor();
  assert.equal((await view.get()).chroma, false);
  await close();
});

test("the guide keeps the reader's place through a reload, Back and a change of language", async () => {
  // Only the text matters, so no figure starts.
  const before = (page) => page.route("**/*.wasm", () => {});
  const { page, close } = await openPage({ path: "/guide.html#cloak", width: 390, height: 500, before });
  const idea = page.locator("#queues .idea").nth(2);
  const assertInPlace = () => idea.evaluate(async (element) => {
    for (let frame = 0; frame < 300; frame++) {
      if (Math.abs(element.getBoundingClientRect().top + 40) < 2) return;
      await new Promise(requestAnimationFrame);
    }
    throw new Error(`It is at ${element.getBoundingClientRect().top}`);
  });
  await page.waitForFunction(() => scrollY > 0);
  await idea.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 40));
  await page.reload();
  await assertInPlace();
  await idea.locator("a:not([data-tusi])").click();
  await page.waitForURL(/index.html/);
  await page.goBack();
  await assertInPlace();
  await page.getByRole("button", { name: "한국어" }).dispatchEvent("click");
  await page.getByText("알파 0은 없는 것이 아닙니다").waitFor();
  await assertInPlace();
  await close();
});
