// Opens pages and views in Chromium. Tests import this through tests/browser/harness.js.
import assert from "node:assert/strict";
import { launchChromium } from "./chromium.js";
import { DIST } from "./paths.js";
import { serve } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./pixels.js").Image} Image */

/**
 * @typedef {object} PageOptions
 * @property {string} [path] A page of dist/, with its query.
 * @property {string} [url] Or any address, such as a file: one.
 * @property {string} [html] Or a page's body, which gets tusi.js. With a doctype, the whole page.
 * @property {number} [width]
 * @property {number} [height]
 * @property {Record<string, string>} [headers] For the `html` page.
 * @property {Record<string, import("./server.js").Reply>} [files] More files, by URL path.
 * @property {Record<string, string>} [folders] More folders, by URL prefix.
 * @property {RegExp[]} [allow] Warnings and errors that the test expects.
 * @property {string[]} [flags] For Chromium.
 * @property {import("playwright-core").BrowserContextOptions} [context] Touch, pixel ratio, locale…
 * @property {(page: Page) => unknown} [before] Runs before the page loads.
 */

/** The desktop, and a phone held both ways. */
export const SIZES = [
  { width: 1280, height: 720 },
  { width: 844, height: 390 },
  { width: 390, height: 844 },
];

const TIMEOUT_MS = 60_000;
// The software driver says this of any synchronous read, which is what capture() is for.
const READBACK_NOTE = /GL Driver Message.*GPU stall due to ReadPixels/;

/** @type {Map<string, ReturnType<typeof launchChromium>>} */
const browsers = new Map();
/** @type {Set<() => Promise<void>>} */
const openPages = new Set();

/** Closes every browser, and fails if a page that was still open had a problem. */
export async function closeAll() {
  const results = await Promise.allSettled([...openPages].map((close) => close()));
  await Promise.allSettled([...browsers.values()].map(async (browser) => (await browser).close()));
  browsers.clear();
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** Runs in the page: makes `glErrors()` ask every living context. */
function watchContexts() {
  /** @type {WeakRef<WebGL2RenderingContext>[]} */
  const contexts = [];
  const prototype = HTMLCanvasElement.prototype;
  prototype.getContext = new Proxy(prototype.getContext, {
    apply(original, canvas, args) {
      const context = Reflect.apply(original, canvas, args);
      if (context && args[0] === "webgl2") contexts.push(new WeakRef(context));
      return context;
    },
  });
  const glErrors = () =>
    contexts.flatMap((reference) => {
      const gl = reference.deref();
      const error = gl && !gl.isContextLost() && gl.getError();
      return error && error !== gl.CONTEXT_LOST_WEBGL ? [`GL error 0x${error.toString(16)}`] : [];
    });
  Object.assign(window, { glErrors });
}

/** @param {string} html */
const asDocument = (html) =>
  /^\s*<!doctype/i.test(html)
    ? html
    : `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
       <meta name="viewport" content="width=device-width, initial-scale=1">
       <script type="module" src="/tusi.js"></script><body style="margin: 0">${html}`;

/**
 * `check()` and `close()` fail on any GL error, console warning or uncaught error so far.
 * @param {PageOptions} [options]
 */
export async function openPage(options = {}) {
  const { html, width = 844, height = 390, flags = [], allow = [] } = options;
  const files = { ...options.files };
  if (html !== undefined) files["/test.html"] = { body: asDocument(html), headers: options.headers };
  const server = await serve({ "/": DIST, ...options.folders }, files);

  const browser = browsers.get(flags.join()) ?? launchChromium(flags);
  browsers.set(flags.join(), browser);
  const context = await (await browser).newContext({
    viewport: { width, height },
    ...options.context,
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  await context.addInitScript(watchContexts);
  const page = await context.newPage();

  /** Every warning and error, expected or not. @type {string[]} */
  const messages = [];
  page.on("pageerror", (error) => messages.push(error.stack || error.message));
  page.on("console", (message) => {
    const serious = ["warning", "error", "assert"].includes(message.type());
    if (serious && !READBACK_NOTE.test(message.text())) messages.push(message.text());
  });

  async function check() {
    if (!page.isClosed()) messages.push(...(await page.evaluate("window.glErrors?.() ?? []")));
    const unexpected = messages.filter((text) => !allow.some((pattern) => pattern.test(text)));
    assert.deepEqual(unexpected, [], `The page reported:\n${unexpected.join("\n")}`);
  }

  async function close() {
    if (!openPages.delete(close)) return;
    try {
      await check();
    } finally {
      await context.close();
      server.close();
    }
  }

  openPages.add(close);
  await options.before?.(page);
  const path = options.path ?? (html === undefined ? "/" : "/test.html");
  await page.goto(options.url ?? new URL(path, server.origin).href);
  return { page, origin: server.origin, requests: server.requests, messages, check, close };
}

/**
 * Runs in the page: a view's picture, in a form that crosses to Node quickly.
 * @param {any} view
 * @returns {Promise<{width: number, height: number, base64: string}>}
 */
export async function encodeCapture(view) {
  const { width, height, data } = await view.capture();
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([data]));
  await new Promise((loaded) => reader.addEventListener("load", loaded));
  return { width, height, base64: String(reader.result).split(",")[1] };
}

/** @param {Awaited<ReturnType<typeof encodeCapture>>} capture @returns {Image} */
export const decodeCapture = ({ width, height, base64 }) => ({
  width,
  height,
  data: Buffer.from(base64, "base64"),
});

/**
 * The element's methods and properties, called from Node.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} [selector]
 */
export function driveView(page, selector = "tusi-view") {
  const element = page.locator(selector).first();
  /** @type {(name: string, ...args: unknown[]) => Promise<any>} */
  const call = (name, ...args) =>
    element.evaluate(
      async (/** @type {any} */ view, { name, args }) => {
        await customElements.whenDefined("tusi-view");
        const result = await (typeof view[name] === "function" ? view[name](...args) : view[name]);
        return name === "ready" ? undefined : result;
      },
      { name, args },
    );
  return {
    element,
    call,
    ready: () => call("ready"),
    get: () => call("get"),
    set: (/** @type {Record<string, unknown>} */ values) => call("set", values),
    reset: () => call("reset"),
    seek: (/** @type {number} */ seconds) => call("seek", seconds),
    step: (/** @type {number} */ seconds) => call("step", seconds),
    state: () => call("state"),
    stats: () => call("stats"),
    capture: async () => decodeCapture(await element.evaluate(encodeCapture)),
  };
}

/**
 * A page filled by one paused view at scale 1, with its first frame drawn. In `attrs`, true is a
 * bare attribute and null leaves one out.
 * @param {PageOptions & {scene?: string, attrs?: Record<string, unknown>}} [options]
 */
export async function openView({ scene = "occluder", attrs = {}, ...options } = {}) {
  const style = "width: 100vw; height: 100vh";
  const attributes = Object.entries({ scene, paused: true, scale: 1, style, ...attrs })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, value === true ? "" : String(value)])
    .map(([name, text]) => `${name}="${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`);
  const opened = await openPage({
    html: `<tusi-view ${attributes.join(" ")}></tusi-view>`,
    ...options,
  });
  assert.ok(
    await opened.page.evaluate(() => Boolean(customElements.get("tusi-view"))),
    `tusi.js did not load. Has \`make\` run?\n${opened.messages.join("\n")}`,
  );
  const view = driveView(opened.page);
  await view.ready();
  /** @param {number} width @param {number} height */
  async function resize(width, height) {
    await opened.page.setViewportSize({ width, height });
    await opened.page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
  }
  return { ...opened, ...view, resize };
}
