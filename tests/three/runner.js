// Runs the cases of this folder in one page, against any copy of three.js and of the package.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { openPage } from "../support/pages.js";
import { ROOT } from "../support/paths.js";

const FILES = ["occluder", "outline", "cloak", "interior", "manners"];
const CASES = await Promise.all(FILES.map(async (file) => [file, Object.keys((await import(`./${file}.js`)).default)]));

export const IMPORT_MAP = `<script type="importmap">${JSON.stringify({
  imports: {
    three: "/three/build/three.module.js",
    "three/addons/": "/three/examples/jsm/",
    postprocessing: "/postprocessing/index.js",
    "tusi/three": "/tusi/three.js",
  },
})}</script>`;

/** A page that can import the cases. */
export const openCases = ({ three = join(ROOT, "node_modules/three"), dist = join(ROOT, "dist") } = {}, options = {}) =>
  openPage({
    html: `<!doctype html>${IMPORT_MAP}`,
    folders: {
      "/three/": three,
      "/tusi/": dist,
      "/postprocessing/": join(ROOT, "node_modules/postprocessing/build"),
      "/cases/": import.meta.dirname,
    },
    allow: [/CONTEXT_LOST_WEBGL/],
    ...options,
  });

/** `locate` may return the folders of `three` and of the package's `dist`. */
export function testCases(locate = () => ({})) {
  let opened;
  before(async () => (opened = await openCases(await locate())));
  after(() => opened.close());
  for (const [file, names] of CASES) {
    describe(file, () => {
      for (const name of names) {
        test(name, async () => {
          const run = async ([file, name]) => void (await (await import(`/cases/${file}.js`)).default[name]());
          const failure = await opened.page.evaluate(run, [file, name]).catch((error) => error);
          try {
            await opened.check();
          } finally {
            opened.messages.length = 0;
          }
          assert.ifError(failure);
        });
      }
    });
  }
}
