// Keeps one whole release for offline use. The page itself is asked of the network first, so a
// new release arrives on the next load. A running page needs no more files, and is never reloaded.

// The build fills these two in.
const RELEASE = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other copies of the app may share this origin.
const CACHE_PREFIX = `parity-lab ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE;
const NETWORK_PATIENCE_MS = 2500;

/** Stores all of the release or none of it, so the stored page always has its files. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([HOME, ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request */
async function freshestPage(request) {
  const kept = await stored(HOME);
  if (!kept) return fetch(request);
  const fresh = fetch(HOME, { cache: "no-cache", redirect: "error" }).then(
    (response) => (response.ok ? response : kept),
    () => kept,
  );
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, kept));
  return Promise.race([fresh, tooSlow]);
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address.slice(HOME.length);
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(freshestPage(event.request));
  else if (FILES.includes(file)) event.respondWith(stored(address).then((kept) => kept ?? fetch(event.request)));
});
