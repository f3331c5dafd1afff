// Caches a language's file once it has been used. A release lists none, since most visitors need none.
import { CACHE, readCached } from "./cache.js";
import { isLanguageAddress } from "./scope.js";
import { RESPONSE_TIMEOUT_MS, withTimeout } from "./timeout.js";

/**
 * A web filter's block page has a status of 200 too.
 * @param {Response} response
 */
const isLanguageFile = (response) => response.ok && !response.headers.get("content-type")?.includes("html");

/**
 * Resolves to `undefined` if the host sends anything but a language's file.
 * @param {string} address
 * @param {Promise<Response>} fetching
 */
export async function fetchAndCacheLanguage(address, fetching = fetch(address, { cache: "no-cache" })) {
  const response = await fetching;
  if (!isLanguageFile(response)) return undefined;
  const copy = new Response(await response.clone().arrayBuffer(), { headers: response.headers });
  // On a full disk the file cannot be cached, but can still be used.
  await caches.open(CACHE).then((cache) => cache.put(address, copy)).catch(console.warn);
  return response;
}

/**
 * Tries the host before the cache, since the app rejects a file from another release.
 * @param {FetchEvent} event
 */
export async function respondWithLanguage(event) {
  const { url } = event.request;
  const fetching = fetch(url, { cache: "no-cache" });
  const caching = fetchAndCacheLanguage(url, fetching).catch(() => undefined);
  event.waitUntil(caching);

  const cached = await readCached(url);
  if (cached) return (await withTimeout(RESPONSE_TIMEOUT_MS, caching)) ?? cached;
  return (await caching) ?? fetching;
}

/** A new release may first be opened without a network, and then needs its own language files. */
export async function updateCachedLanguages() {
  const cached = (await (await caches.open(CACHE)).keys()).filter(({ url }) => isLanguageAddress(url));
  await Promise.allSettled(cached.map(({ url }) => fetchAndCacheLanguage(url)));
}
