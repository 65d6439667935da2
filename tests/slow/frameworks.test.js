// React and Vue, built from the recipes in docs/embedding.md against the installed package.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, test } from "node:test";
import { diff, driveView, openPage } from "../browser/harness.js";
import { install, pack, recipe, run } from "../support/install.js";
import { ROOT } from "../support/paths.js";

const tool = (name) => join(ROOT, "node_modules/.bin", name);
const html = (script) => `<!doctype html><div id="app" style="width: 160px"></div><script type="module" src="${script}"></script>`;

const FILES = {
  ...Object.fromEntries(["Figure.tsx", "Figure.vue", "vite.config.js"].map((name) => [name, recipe(name)])),
  "index.html": html("./vue.js"),
  "vue.js": `
    import { createApp, h, render } from "vue";
    import Figure from "./Figure.vue";
    createApp(Figure).mount("#app");
    const spare = document.createElement("div");
    window.show = (props) => (render(h("tusi-view", props), spare), spare);`,
  "react.html": html("react/react.js"),
  "react.jsx": `
    import { StrictMode } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    import { Figure } from "./Figure.tsx";
    createRoot(document.getElementById("app")).render(<StrictMode><Figure /></StrictMode>);
    const spare = document.createElement("div");
    const root = createRoot(spare);
    window.show = (props) => (flushSync(() => root.render(<tusi-view {...props} />)), spare);`,
  "typed.tsx": `
    import type { GlobalComponents } from "vue";
    import type { TusiView } from "tusi/react";
    import "tusi/vue";
    export * from "./Figure.js";
    export const good = <tusi-view fadeTime={0.5} radius="0.3" dither="bayer8" ref={(view: TusiView | null) => void view?.seek(view.radius)} />;
    // @ts-expect-error
    export const wrongKind = <tusi-view walk={3} />;
    // @ts-expect-error
    export const wrongChoice = <tusi-view dither="bayer5" />;
    type VueProps = InstanceType<GlobalComponents["tusi-view"]>["$props"];
    export const inVue: VueProps = { walk: false, onTusiChange: ({ detail }) => detail.id };
    // @ts-expect-error
    export const wrongInVue: VueProps = { walk: 3 };`,
};

let project;
before(async () => {
  project = await install(await pack(), FILES);
  for (const name of ["react", "react-dom", "@types/react", "vue", "@vitejs/plugin-vue"]) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(project, "node_modules", name));
  }
});

const BUILDS = {
  async React() {
    await run(project, tool("esbuild"), "react.jsx", "--bundle", "--jsx=automatic", "--outdir=react");
    return "/react.html";
  },
  async Vue() {
    await run(project, tool("vite"), "build", "--base=./", "--outDir=vue");
    return "/vue/index.html";
  },
};

for (const [name, build] of Object.entries(BUILDS)) {
  test(`${name}: props reach the picture, and the reader's changes reach the state`, async () => {
    const { page, close } = await openPage({ path: await build(), folders: { "/": project }, width: 300, height: 300 });
    const view = driveView(page);
    const wide = await view.capture();
    assert.deepEqual([await view.call("walk"), await view.call("radius"), await view.call("paused")], [false, 0.3, true]);
    await page.getByRole("slider", { name: "Hole radius" }).press("End");
    await page.getByRole("button", { name: "Shrink from 0.42" }).click();
    await page.getByRole("button", { name: "Shrink from 0.1" }).waitFor();
    assert.ok(diff(wide, await view.capture(), { tolerance: 8 }).count > 10);

    const seen = await page.evaluate(() => {
      const place = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
      const show = (props) => {
        const spare = window.show(props);
        if (!spare.isConnected) place.append(spare);
        const { scene, mode, walk, strength, controls } = spare.firstElementChild;
        return [scene, mode, walk, strength, controls];
      };
      return [
        show({ mode: "1", walk: "off", controls: "" }), // Text, as it was passed to attributes before.
        show({ strength: 2, walk: "off", scene: "cloak", controls: false }),
        show({ strength: 2, walk: true, scene: "cloak" }),
      ];
    });
    assert.deepEqual(seen[0], ["occluder", 1, false, undefined, true]);
    assert.deepEqual(seen.slice(1).map((row) => row.toSpliced(1, 1)), [["cloak", false, 2, false], ["cloak", true, 2, false]]);
    await close();
  });
}

test("the declarations check JSX, and Vue's props", async () => {
  const options = ["--strict", "--noEmit", "--jsx", "react-jsx", "--module", "nodenext", "--target", "es2022"];
  assert.equal(await run(project, tool("tsc"), ...options, "typed.tsx"), "");
});
