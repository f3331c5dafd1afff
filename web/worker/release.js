// Downloads a release's files, checks each against its digest, and stores them.
import { CACHE, readCached } from "./cache.js";
import { FOLDER, PAGE, isLanguageAddress } from "./scope.js";

/** A page as the host sent it. @typedef {{ text: string, headers: Headers }} Page */

/**
 * The build writes a release's files into its page, each as `path=digest`.
 * @param {string} page
 */
const fileListOf = (page) => page.match(/<meta name="parity-lab-files" content="([^"]*)"/)?.[1] ?? "";

/** @param {string} page */
export const isAppPage = (page) => fileListOf(page) !== "";

/** @param {string} page */
export const isCompleteAppPage = (page) => isAppPage(page) && page.includes("</html>");

/** @param {string} page */
function filesOf(page) {
  const entries = fileListOf(page).match(/\S+/g) ?? [];
  return entries.map((entry) => {
    const [path, digest] = entry.split("=");
    return { address: new URL(path, FOLDER).href, digest };
  });
}

const cachedPageText = async () => (await (await readCached(PAGE))?.text()) ?? "";

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Checks the digest, since a block page or a half-uploaded file also has a status of 200.
 * @param {{ address: string, digest: string }} file
 */
async function fetchChecked({ address, digest }) {
  // The first try may use the browser's HTTP cache. The second bypasses it, in case it holds the bad copy.
  for (const cache of /** @type {const} */ (["no-cache", "reload"])) {
    const response = await fetch(address, { cache });
    const bytes = await response.arrayBuffer();
    const matches = (await digestOf(bytes)).startsWith(digest);
    if (matches) return { address, response: new Response(bytes, { headers: response.headers }) };
  }
  throw new Error(`${address} is not the file that this release lists`);
}

/**
 * Stores a page and the files that it lists. Rejects, and changes nothing, unless all of them arrive.
 * @param {Page} page
 */
export async function storeRelease({ text, headers }) {
  const isAlreadyStored = fileListOf(text) === fileListOf(await cachedPageText());
  const files = isAlreadyStored ? [] : await Promise.all(filesOf(text).map(fetchChecked));
  const store = async () => {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
    // The page goes last, so that a stored page always has its files. It is a new response,
    // since one that was redirected may not be used for a navigation.
    await cache.put(PAGE, new Response(text, { headers }));
  };
  // On a full disk the release cannot be stored, but it is complete and can still be shown.
  await navigator.locks.request(CACHE, store).catch(console.warn);
}

/** Deletes the cached files that the stored page does not list, except languages. */
export async function deleteUnlistedFiles() {
  // The lock protects the files of a release that is being stored at the same time.
  await navigator.locks.request(CACHE, async () => {
    const listed = [PAGE, ...filesOf(await cachedPageText()).map(({ address }) => address)];
    const cache = await caches.open(CACHE);
    const unlisted = (await cache.keys()).filter(({ url }) => !listed.includes(url) && !isLanguageAddress(url));
    await Promise.all(unlisted.map((request) => cache.delete(request)));
  });
}
