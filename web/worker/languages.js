// Keeps a language's words once they have been used. Most visitors need none, so a release lists none.
/* global CACHE, stored, within, PAGE_PATIENCE_MS */
/* exported answerWithLanguage */

/**
 * A filter's block page has a status of 200 too.
 * @param {Response} response
 */
const isWords = (response) => response.ok && !response.headers.get("content-type")?.includes("html");

/**
 * The host is asked first, since the app refuses the words of another release.
 * @param {FetchEvent} event
 */
async function answerWithLanguage(event) {
  const { url } = event.request;
  const asking = fetch(url, { cache: "no-cache" });
  const keeping = asking.then(async (response) => {
    if (!isWords(response)) return undefined;
    const words = new Response(await response.clone().arrayBuffer(), { headers: response.headers });
    // On a full disk the words cannot be kept, but can still be shown.
    await caches.open(CACHE).then((cache) => cache.put(url, words)).catch(console.warn);
    return response;
  });
  const settled = keeping.catch(() => undefined);
  event.waitUntil(settled);

  const kept = await stored(url);
  if (kept) return (await within(PAGE_PATIENCE_MS, keeping)) ?? kept;
  return (await settled) ?? asking;
}
