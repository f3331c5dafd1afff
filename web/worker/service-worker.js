// Keeps one whole release for offline use. The host is asked first, so a new release arrives on
// the next load. A running page is never reloaded. The build joins this folder's files into one script.
/* global worker, HOME, PAGE, stored, keepRelease, dropOlderReleases */
/* global askHost, isPageAddress, withoutParameters, ONE_FILE, assembleOneFile, isLanguage, answerWithLanguage, renewLanguages */

const PAGE_PATIENCE_MS = 2500;
// A host that has answered is worth a longer wait.
const RELEASE_PATIENCE_MS = 10_000;

/**
 * Gives nothing if the work fails or is late.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
const within = (milliseconds, work) =>
  Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, milliseconds))]);

/** @param {FetchEvent} event */
async function answerWithPage(event) {
  const asking = askHost(event.request.url);
  const keeping = asking.then(async ({ page }) => {
    if (page) await keepRelease(page);
    return page;
  });
  // A release that is too slow for this load is ready for the next.
  event.waitUntil(keeping.catch(console.warn));

  const kept = await stored(PAGE);
  const answer = await (kept ? within(PAGE_PATIENCE_MS, asking) : asking);
  if (answer?.movedFrom) return fetch(answer.movedFrom, { cache: "no-cache", redirect: "manual" });
  const page = kept && answer?.page ? await within(RELEASE_PATIENCE_MS, keeping) : answer?.page;
  if (page) return new Response(page.text, { headers: page.headers });
  return kept ?? fetch(event.request);
}

/** @param {Request} request */
async function answerWithFile(request) {
  if (withoutParameters(request.url) === ONE_FILE) return assembleOneFile().catch(() => fetch(request));
  return (await stored(request.url)) ?? fetch(request);
}

/** Failing here leaves the worker before this one in charge, with its release. */
async function install() {
  const { page } = await askHost(PAGE);
  if (!page) throw new Error("The host did not give the app's page");
  await keepRelease(page);
  if (!(await stored(PAGE))) throw new Error("The release could not be stored");
  await renewLanguages();
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  if (isLanguage(url)) event.respondWith(answerWithLanguage(event));
  else if (mode !== "navigate") event.respondWith(answerWithFile(event.request));
  else if (isPageAddress(url)) event.respondWith(answerWithPage(event));
});
