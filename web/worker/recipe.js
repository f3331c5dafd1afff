// The recipe is the one-file version with a placeholder for each file: `{{text PATH}}` or `{{base64 PATH}}`.
// The build and the service worker both fill it in with this module, so their results are the same.

export const RECIPE_FILE = "one-file.txt";
const PLACEHOLDER = /\{\{(text|base64) ([^\s}]+)\}\}/g;

/**
 * @param {"text" | "base64"} encoding
 * @param {string} path Relative to the site's folder.
 */
export const placeholder = (encoding, path) => `{{${encoding} ${path}}}`;

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/**
 * @param {string} recipe
 * @param {(path: string) => Promise<Uint8Array>} readFile
 */
export async function fillRecipe(recipe, readFile) {
  const contents = await Promise.all(
    Array.from(recipe.matchAll(PLACEHOLDER), async ([, encoding, path]) => {
      const bytes = await readFile(path);
      return encoding === "text" ? new TextDecoder().decode(bytes) : toBase64(bytes);
    }),
  );
  let next = 0;
  return recipe.replace(PLACEHOLDER, () => contents[next++]);
}
