// Every scene in Firefox and WebKit, against Chromium's picture of it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, describe, test } from "node:test";
import { diff, openPage } from "../browser/harness.js";
import { writeFiles } from "../support/install.js";
import { decodeCapture, encodeCapture } from "../support/pages.js";
import { DIST } from "../support/paths.js";
import { SCENE_NAMES } from "../support/scenes.js";
import { serve } from "../support/server.js";

const PATIENCE_MS = 240_000;

/** A page that draws each scene with its effect and without, and posts the pictures. */
const pageFor = (address) => `<!doctype html><body style="margin: 0"><script type="module">
  import "/tusi.js";
  const encodeCapture = ${encodeCapture};
  const report = { problems: [] };
  console.warn = console.error = (message) => report.problems.push(String(message));
  for (const scene of ${JSON.stringify(SCENE_NAMES)}) {
    document.body.innerHTML = '<tusi-view paused scale="1" style="width: 480px; height: 270px" scene="' + scene + '">';
    const view = document.body.firstChild;
    try {
      await view.ready;
      report[scene] = [await encodeCapture(view)];
      view.set({ effect: false });
      report[scene].push(await encodeCapture(view));
      const error = view.shadowRoot.querySelector("canvas").getContext("webgl2").getError();
      if (error) throw new Error("GL error " + error);
    } catch (error) {
      report.problems.push(scene + ": " + error.message);
    }
  }
  await fetch("${address}", { method: "POST", mode: "no-cors", body: JSON.stringify(report) });
</script>`;

/** Serves that page, lets `open` show it, and returns what it posts. */
async function reportFrom(open) {
  const inbox = createServer().listen(0, "127.0.0.1");
  await once(inbox, "listening");
  const site = await serve({ "/": DIST }, { "/draw.html": pageFor(`http://127.0.0.1:${inbox.address().port}/`) });
  const posted = once(inbox, "request", { signal: AbortSignal.timeout(PATIENCE_MS) });
  const stop = await open(`${site.origin}/draw.html`);
  try {
    const [request, response] = await posted;
    const report = JSON.parse(await text(request));
    response.end();
    return report;
  } finally {
    await stop();
    site.close();
    inbox.close().closeAllConnections();
  }
}

let screen, display, reference;
before(async () => {
  screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  display = `:${String(await once(screen.stdout, "data")).trim()}`;
  reference = await reportFrom(async (url) => (await openPage({ url, allow: [/ERR_/] })).close);
});
after(() => screen.kill());

function launch(program, args, env = {}) {
  const home = writeFiles({});
  const child = spawn(program, args, { stdio: "ignore", env: { ...process.env, DISPLAY: display, HOME: home, LIBGL_ALWAYS_SOFTWARE: "1", ...env } });
  return async () => {
    child.kill();
    await once(child, "exit");
  };
}

const BROWSERS = {
  Firefox(url) {
    const prefs = { "webgl.force-enabled": true, "browser.aboutwelcome.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "network.proxy.type": 0 };
    const profile = writeFiles({ "user.js": Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${value});`).join("\n") });
    return launch("firefox-esr", ["--no-remote", "--profile", profile, url]);
  },
  WebKit(url) {
    const folders = readdirSync("/usr/lib").flatMap((name) => ["4.1", "4.0"].map((version) => `/usr/lib/${name}/webkit2gtk-${version}/MiniBrowser`));
    return launch(folders.find(existsSync), [url]);
  },
};

for (const [name, open] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let report;
    before(async () => (report = await reportFrom(open)));
    test("it reports no error or warning", () => assert.deepEqual(report.problems, []));

    for (const scene of SCENE_NAMES) {
      test(`${scene} looks as it does in Chromium, and so does its effect`, (t) => {
        const [[own, bare], [wanted, wantedBare]] = [report, reference].map((pictures) => pictures[scene].map(decodeCapture));
        const { mean, share } = diff(own, wanted, { tolerance: 40 });
        const [effect, wantedEffect] = [diff(own, bare, { tolerance: 16 }).count, diff(wanted, wantedBare, { tolerance: 16 }).count];
        t.diagnostic(`mean difference ${mean.toFixed(2)}, far off ${(100 * share).toFixed(2)}%, effect ${effect} of ${wantedEffect}`);
        assert.ok(mean < 5 && share < 0.02, `${mean}, ${share}`);
        assert.ok(Math.abs(effect / wantedEffect - 1) < 0.1, `${effect} pixels, not ${wantedEffect}`);
      });
    }
  });
}
