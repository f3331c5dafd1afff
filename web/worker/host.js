// Fetches the app's page from the host, and tells a move to a new address from an outage.
import { isAppPage, isCompleteAppPage } from "./release.js";
import { FOLDER, PAGE, isPageAddress, withoutParameters } from "./scope.js";

/**
 * The app's page, or an address from which the host sends visitors elsewhere. With neither,
 * the host is down, blocked or half-way through an upload.
 * @typedef {{ page?: import("./release.js").Page, movedFrom?: string }} HostResult
 */

/** A web filter sends its block page for the worker's script too. A site that has moved sends 404 or 410. */
async function isWorkerScriptGone() {
  const { status } = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  return status === 404 || status === 410;
}

/**
 * @param {string} address
 * @returns {Promise<HostResult>}
 */
async function fetchPageAt(address) {
  let response = await fetch(address, { cache: "no-cache", redirect: "manual" });
  if (response.type === "opaqueredirect") {
    try {
      response = await fetch(address, { cache: "no-cache", mode: "same-origin" });
    } catch {
      // A redirect to another origin cannot be read, so it counts as a move.
      return { movedFrom: address };
    }
  }
  if (!response.ok) return {};
  const text = await response.text();
  if (isCompleteAppPage(text)) return isPageAddress(response.url) ? { page: { text, headers: response.headers } } : { movedFrom: address };
  // Another index.html, such as a notice of a new address, counts as a move. A folder's listing does not.
  const isReplaced = withoutParameters(address) === PAGE && text !== "" && !isAppPage(text) && (await isWorkerScriptGone());
  return isReplaced ? { movedFrom: address } : {};
}

/**
 * Tries both the folder's address and index.html, since some hosts serve only one.
 * @param {string} address The one to try first. The host may need its parameters, so both tries have them.
 * @returns {Promise<HostResult>}
 */
export async function fetchPage(address) {
  const first = withoutParameters(address);
  // With the fragment, which WebKit would otherwise lose in a redirect.
  const parameters = address.slice(first.length);
  for (const candidate of [first, first === PAGE ? FOLDER : PAGE]) {
    const result = await fetchPageAt(candidate + parameters).catch(() => /** @type {HostResult} */ ({}));
    if (result.page || result.movedFrom) return result;
  }
  return {};
}
