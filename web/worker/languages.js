// Keeps a language's words once they have been used. Most visitors need none, so a release lists none.
/* global CACHE, stored, within, isLanguage, PAGE_PATIENCE_MS */
/* exported answerWithLanguage, renewLanguages */

/**
 * A filter's block page has a status of 200 too.
 * @param {Response} response
 */
const isWords = (response) => response.ok && !response.headers.get("content-type")?.includes("html");

/**
 * Asks the host, and keeps its answer. Gives nothing unless that is words.
 * @param {string} address
 * @param {Promise<Response>} asking
 */
async function latestWords(address, asking = fetch(address, { cache: "no-cache" })) {
  const response = await asking;
  if (!isWords(response)) return undefined;
  const words = new Response(await response.clone().arrayBuffer(), { headers: response.headers });
  // On a full disk the words cannot be kept, but can still be shown.
  await caches.open(CACHE).then((cache) => cache.put(address, words)).catch(console.warn);
  return response;
}

/**
 * The host is asked first, since the app refuses the words of another release.
 * @param {FetchEvent} event
 */
async function answerWithLanguage(event) {
  const { url } = event.request;
  const asking = fetch(url, { cache: "no-cache" });
  const keeping = latestWords(url, asking);
  const settled = keeping.catch(() => undefined);
  event.waitUntil(settled);

  const kept = await stored(url);
  if (kept) return (await within(PAGE_PATIENCE_MS, keeping)) ?? kept;
  return (await settled) ?? asking;
}

/** A new release may first be opened without a network, and then needs its own words. */
async function renewLanguages() {
  const kept = (await (await caches.open(CACHE)).keys()).filter(({ url }) => isLanguage(url));
  await Promise.allSettled(kept.map(({ url }) => latestWords(url)));
}
