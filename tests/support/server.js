import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.PARITY_LAB_SITE ?? fileURLToPath(new URL("../../dist", import.meta.url));
// scripts/test writes these. They are served as if the site held them.
const TEST_LANGUAGES = fileURLToPath(new URL("../../target/test-languages", import.meta.url));
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const SUB_PATH = "/school/maths/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

function readSiteFile(folder, name) {
  const testLanguage = name.match(/^words\/(en-XA\.txt|ar-XB\.txt)$/)?.[1];
  return readFile(testLanguage ? join(TEST_LANGUAGES, testLanguage) : join(folder, name)).catch(() => null);
}

/**
 * Serves a folder on loopback under a sub-path. The returned `site` can be changed while it runs.
 * `answer(name, search)` may give `{ status, headers, body }` in place of a file, whose name is "" for the folder.
 * `edit(name, body)` gives a file's contents.
 */
export async function serve(options = {}) {
  const site = { folder: DIST, path: SUB_PATH, policy: STRICT_POLICY, types: {}, gzip: false, down: false, requests: [], ...options };
  const server = createServer(async (request, response) => {
    if (site.down) return request.socket.destroy();
    site.requests.push(request.url);
    const { pathname, search } = new URL(request.url, site.url);
    const answer = pathname.startsWith(SUB_PATH) && (await site.answer?.(pathname.slice(SUB_PATH.length), search));
    if (answer) return response.writeHead(answer.status ?? 200, { "content-type": TYPES[".html"], ...answer.headers }).end(answer.body);
    const name = pathname.slice(site.path.length) || "index.html";
    const file = pathname.startsWith(site.path) && (await readSiteFile(site.folder, name));
    if (!file) return response.writeHead(404).end();
    const body = site.edit?.(name, file) ?? file;
    response.writeHead(200, {
      "content-type": site.types[extname(name)] ?? TYPES[extname(name)] ?? "application/octet-stream",
      ...(site.policy && { "content-security-policy": site.policy }),
      ...(site.gzip && { "content-encoding": "gzip" }),
    });
    response.end(site.gzip ? gzipSync(body) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${site.path}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
