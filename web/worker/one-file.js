// Builds the one-file version from the stored release, so that nobody downloads the app twice.
import { readCached } from "./cache.js";
import { fetchAndCacheLanguage } from "./languages.js";
import { RECIPE_FILE, fillRecipe } from "./recipe.js";
import { FOLDER, isLanguageAddress } from "./scope.js";

/**
 * Without a network, a language that is not cached is left empty.
 * @param {string} address
 */
const readLanguage = async (address) =>
  (await fetchAndCacheLanguage(address).catch(() => undefined)) ?? (await readCached(address)) ?? new Response("");

/** @param {string} path */
async function readFile(path) {
  const address = new URL(path, FOLDER).href;
  const response = await (isLanguageAddress(address) ? readLanguage(address) : readCached(address));
  if (!response) throw new Error(`${path} is not stored`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function buildOneFile() {
  const recipe = new TextDecoder().decode(await readFile(RECIPE_FILE));
  return new Response(await fillRecipe(recipe, readFile), { headers: { "content-type": "text/html; charset=utf-8" } });
}
