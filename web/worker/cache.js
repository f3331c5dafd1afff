// The cache that holds the stored release and the languages that have been used.
import { FOLDER } from "./scope.js";

/** Named by the folder, since other copies of the app may share this origin. */
export const CACHE = `parity-lab ${FOLDER} files`;

/** @param {string} address */
export const readCached = (address) => caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
