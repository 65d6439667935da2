// Saves a PNG of a view or a page of dist/.
import { parseArgs } from "node:util";
import { closeAll, driveView, openPage, openView } from "../tests/support/pages.js";

const USAGE = `Usage: node tools/screenshot.js OUT.png [ATTRIBUTE=VALUE ...] [options]
  --size WxH     in CSS pixels (1280x720); repeat it for OUT-WxH.png at each size
  --ratio R      device pixels to a CSS pixel (1)
  --page PATH    a page such as "index.html?scene=cloak&paused", in place of a bare view
  --dark         prefer the dark colour scheme
  --full         the whole page, not only the viewport
Example: node tools/screenshot.js cloak.png scene=cloak time=3 strength=2 controls`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true, default: ["1280x720"] },
    ratio: { type: "string", default: "1" },
    page: { type: "string" },
    dark: { type: "boolean" },
    full: { type: "boolean" },
  },
});
const [out, ...pairs] = positionals;
if (!out?.endsWith(".png")) {
  console.error(USAGE);
  process.exit(2);
}
const attrs = Object.fromEntries(pairs.map((pair) => [...pair.split("="), true]));

try {
  for (const size of values.size) {
    const [width, height] = size.split("x").map(Number);
    const colorScheme = /** @type {"dark" | "light"} */ (values.dark ? "dark" : "light");
    const context = { deviceScaleFactor: Number(values.ratio), colorScheme };
    const { page, close } = await (values.page
      ? openPage({ path: values.page, width, height, context })
      : openView({ attrs, width, height, context }));
    await driveView(page).ready();
    const path = values.size.length > 1 ? out.replace(/\.png$/, `-${size}.png`) : out;
    await page.screenshot({ path, fullPage: values.full });
    await close();
  }
} finally {
  await closeAll();
}
