// The service worker's global object, and the addresses that it serves.

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The address of the app's folder. */
export const FOLDER = worker.registration.scope;
/** By its full name, since the folder's own address may give a listing or an error. */
export const PAGE = `${FOLDER}index.html`;
export const ONE_FILE = `${FOLDER}parity-lab.html`;

/** @param {string} address */
export const withoutParameters = (address) => address.split(/[?#]/)[0];

/** @param {string} address */
export const isPageAddress = (address) => [FOLDER, PAGE].includes(withoutParameters(address));

/** @param {string} address */
export const isLanguageAddress = (address) => address.startsWith(`${FOLDER}words/`);
