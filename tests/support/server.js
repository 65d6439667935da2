// A static server on a free loopback port.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".xml": "application/xml",
};

/** @typedef {string | Uint8Array} Body */
/** @typedef {Body | {body: Body, status?: number, headers?: Record<string, string>}} Reply */

/**
 * @param {Record<string, string>} folders By URL prefix, such as `{"/": DIST}`. The longest wins.
 * @param {Record<string, Reply>} [files] By URL path. These come before the folders.
 */
export async function serve(folders, files = {}) {
  /** @type {{path: string, body: Body}[]} */
  const requests = [];
  const prefixes = Object.keys(folders).sort((a, b) => b.length - a.length);

  /**
   * @param {string} path
   * @returns {Promise<Reply>}
   */
  async function find(path) {
    if (Object.hasOwn(files, path)) return files[path];
    const prefix = prefixes.find((start) => path.startsWith(start));
    const missing = { body: "", status: path === "/favicon.ico" ? 204 : 404 };
    if (!prefix) return missing;
    return readFile(join(folders[prefix], path.slice(prefix.length))).catch(() => missing);
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    const path = normalize(decodeURIComponent(pathname)).replace(/\/$/, "/index.html");
    const found = await find(path);
    const reply = typeof found === "object" && "body" in found ? found : { body: found };
    requests.push({ path, body: reply.body });
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  server.unref();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${port}`, requests, close };
}
