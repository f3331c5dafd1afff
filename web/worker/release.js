// Fetches a release from the host, checks that all of it has arrived, and keeps it.
/* exported PAGE, isLanguage, stored, isOurs, isWholePage, keepRelease, dropOlderReleases */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// By its full name, since the folder's own address may give a listing or a refusal.
const PAGE = `${HOME}index.html`;
// Other copies of the app may share this origin.
const CACHE_PREFIX = `parity-lab ${HOME} `;
const CACHE = `${CACHE_PREFIX}files`;

/** A page as the host sent it. @typedef {{ text: string, headers: Headers }} Page */

/** @param {string} address */
const isLanguage = (address) => address.startsWith(`${HOME}words/`);

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

/**
 * The build writes a release's files into its page, each as `path=digest`.
 * @param {string} page
 */
const listIn = (page) => page.match(/<meta name="parity-lab-files" content="([^"]*)"/)?.[1] ?? "";

/** @param {string} page */
const isOurs = (page) => listIn(page) !== "";

/** @param {string} page */
const isWholePage = (page) => isOurs(page) && page.includes("</html>");

/** @param {string} page */
function filesOf(page) {
  const entries = listIn(page).match(/\S+/g) ?? [];
  return entries.map((entry) => {
    const [path, digest] = entry.split("=");
    return { address: new URL(path, HOME).href, digest };
  });
}

const storedPageText = async () => (await (await stored(PAGE))?.text()) ?? "";

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A status of 200 proves nothing: a block page has one, and so has a file that is still being uploaded.
 * @param {{ address: string, digest: string }} file
 */
async function fetchChecked({ address, digest }) {
  // The browser's own cache saves a second download, unless it holds the very copy that is wrong.
  for (const cache of /** @type {const} */ (["no-cache", "reload"])) {
    const response = await fetch(address, { cache });
    const bytes = await response.arrayBuffer();
    const isRight = (await digestOf(bytes)).startsWith(digest);
    if (isRight) return { address, response: new Response(bytes, { headers: response.headers }) };
  }
  throw new Error(`${address} is not the file that this release lists`);
}

/**
 * Keeps the release that a page belongs to. Fails, and changes nothing, unless all of it arrives.
 * @param {Page} page
 */
async function keepRelease({ text, headers }) {
  const hasFiles = listIn(text) === listIn(await storedPageText());
  const files = hasFiles ? [] : await Promise.all(filesOf(text).map(fetchChecked));
  const store = async () => {
    const cache = await caches.open(CACHE);
    await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
    // Last, so that the stored page always has its files. A new response forgets any redirect,
    // which would bar it from answering a navigation.
    await cache.put(PAGE, new Response(text, { headers }));
  };
  // On a full disk the release cannot be kept, but it is whole and can still be shown.
  await navigator.locks.request(CACHE, store).catch(console.warn);
}

async function dropOlderReleases() {
  const olderCaches = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(olderCaches.map((name) => caches.delete(name)));
  // The lock spares the files of a release that is being stored just now.
  await navigator.locks.request(CACHE, async () => {
    const wanted = [PAGE, ...filesOf(await storedPageText()).map(({ address }) => address)];
    const cache = await caches.open(CACHE);
    const unwanted = (await cache.keys()).filter(({ url }) => !wanted.includes(url) && !isLanguage(url));
    await Promise.all(unwanted.map((request) => cache.delete(request)));
  });
}
