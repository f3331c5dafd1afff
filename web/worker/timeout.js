// How long a visitor waits for the host before the cached copy is used.

export const RESPONSE_TIMEOUT_MS = 2500;
/** For all the files of a new release. It is longer, since the host has already answered once. */
export const RELEASE_TIMEOUT_MS = 10_000;

/**
 * Resolves to `undefined` if the work fails or takes too long.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export const withTimeout = (milliseconds, work) =>
  Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
