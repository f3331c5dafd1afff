import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const SUB_PATH = "/school/maths/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves a folder on loopback under a sub-path. The returned `site` can be changed while it runs. */
export async function serve(options = {}) {
  const site = { folder: DIST, policy: STRICT_POLICY, types: {}, gzip: false, down: false, requests: [], ...options };
  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    site.requests.push(request.url);
    const path = new URL(request.url, site.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": site.types[extname(name)] ?? TYPES[extname(name)] ?? "application/octet-stream",
      ...(site.policy && { "content-security-policy": site.policy }),
      ...(site.gzip && { "content-encoding": "gzip" }),
    });
    response.end(site.gzip ? gzipSync(body) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
