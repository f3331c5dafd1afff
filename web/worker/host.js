// Asks the host for the app's page, and works out what its answer means.
/* global HOME, PAGE, isOurs, isWholePage */
/* exported askHost */

/**
 * The app's page, or an address at which the host sends visitors elsewhere. With neither,
 * the host is down, blocked or half-way through an upload.
 * @typedef {{ page?: Page, movedFrom?: string }} Answer
 */

/** @param {string} address */
const withoutParameters = (address) => address.split(/[?#]/)[0];

/** @param {string} address */
const isPageAddress = (address) => [HOME, PAGE].includes(withoutParameters(address));

/** A filter answers for the worker's script too, while a site that has left says that it is gone. */
async function workerIsGone() {
  const { status } = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  return status === 404 || status === 410;
}

/**
 * @param {string} address
 * @returns {Promise<Answer>}
 */
async function askAt(address) {
  let response = await fetch(address, { cache: "no-cache", redirect: "manual" });
  if (response.type === "opaqueredirect") {
    try {
      response = await fetch(address, { cache: "no-cache", mode: "same-origin" });
    } catch {
      // What lies on another origin cannot be read, so the host is taken at its word.
      return { movedFrom: address };
    }
  }
  if (!response.ok) return {};
  const text = await response.text();
  if (isWholePage(text)) return isPageAddress(response.url) ? { page: { text, headers: response.headers } } : { movedFrom: address };
  // Another page has taken the app's place, such as a notice of its new address. A folder's listing has not.
  const isReplaced = withoutParameters(address) === PAGE && text !== "" && !isOurs(text) && (await workerIsGone());
  return isReplaced ? { movedFrom: address } : {};
}

/**
 * Hosts differ in which of the page's two addresses they serve, so both are tried.
 * @param {string} address The one to try first. Its parameters may be the host's, so they go to both.
 * @returns {Promise<Answer>}
 */
async function askHost(address) {
  const first = withoutParameters(address);
  // With the fragment, which WebKit would otherwise lose in a redirect.
  const parameters = address.slice(first.length);
  for (const candidate of [first, first === PAGE ? HOME : PAGE]) {
    const answer = await askAt(candidate + parameters).catch(() => /** @type {Answer} */ ({}));
    if (answer.page || answer.movedFrom) return answer;
  }
  return {};
}
