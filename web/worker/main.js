// The service worker. It stores one complete release for offline use. Each load tries the host first,
// so a new release arrives on the next load. A running page is never reloaded.
import { readCached } from "./cache.js";
import { fetchPage } from "./host.js";
import { respondWithLanguage, updateCachedLanguages } from "./languages.js";
import { buildOneFile } from "./one-file.js";
import { deleteUnlistedFiles, storeRelease } from "./release.js";
import { FOLDER, ONE_FILE, PAGE, isLanguageAddress, isPageAddress, withoutParameters, worker } from "./scope.js";
import { RELEASE_TIMEOUT_MS, RESPONSE_TIMEOUT_MS, withTimeout } from "./timeout.js";

/** @param {FetchEvent} event */
async function respondWithPage(event) {
  const fetching = fetchPage(event.request.url);
  const storing = fetching.then(async ({ page }) => {
    if (page) await storeRelease(page);
    return page;
  });
  // A release that is too slow for this load goes on downloading, for the next.
  event.waitUntil(storing.catch(console.warn));

  const cached = await readCached(PAGE);
  const result = await (cached ? withTimeout(RESPONSE_TIMEOUT_MS, fetching) : fetching);
  if (result?.movedFrom) return fetch(result.movedFrom, { cache: "no-cache", redirect: "manual" });
  const page = cached && result?.page ? await withTimeout(RELEASE_TIMEOUT_MS, storing) : result?.page;
  if (page) return new Response(page.text, { headers: page.headers });
  return cached ?? fetch(event.request);
}

/** @param {Request} request */
async function respondWithFile(request) {
  if (withoutParameters(request.url) === ONE_FILE) return buildOneFile().catch(() => fetch(request));
  return (await readCached(request.url)) ?? fetch(request);
}

/** If this rejects, the previous worker and its release stay in use. */
async function install() {
  const { page } = await fetchPage(PAGE);
  if (!page) throw new Error("The host did not give the app's page");
  await storeRelease(page);
  if (!(await readCached(PAGE))) throw new Error("The release could not be stored");
  await updateCachedLanguages();
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteUnlistedFiles().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(FOLDER)) return;
  if (isLanguageAddress(url)) event.respondWith(respondWithLanguage(event));
  else if (mode !== "navigate") event.respondWith(respondWithFile(event.request));
  else if (isPageAddress(url)) event.respondWith(respondWithPage(event));
});
