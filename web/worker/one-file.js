// Puts the one-file version together from the stored release, so that nobody downloads the app twice.
/* global HOME, stored, isLanguage, latestWords */
/* exported ONE_FILE, assembleOneFile */

const ONE_FILE = `${HOME}parity-lab.html`;
// scripts/lib/finish-site writes this recipe, and makes the host's copy from it.
const RECIPE = "one-file.txt";

/** @param {string} path */
async function storedFile(path) {
  const address = new URL(path, HOME).href;
  // Without a network the file is still worth having, with the languages that are here.
  if (isLanguage(address)) return (await latestWords(address).catch(() => undefined)) ?? (await stored(address)) ?? new Response("");
  const response = await stored(address);
  if (!response) throw new Error(`${path} is not stored`);
  return response;
}

/** @param {ArrayBuffer} bytes */
const toBase64 = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} line */
async function fillIn(line) {
  const placeholder = line.match(/^(.*)\{\{(text|base64) (\S+)\}\}(.*)$/);
  if (!placeholder) return line;
  const [, before, encoding, path, after] = placeholder;
  const file = await storedFile(path);
  return before + (encoding === "text" ? await file.text() : toBase64(await file.arrayBuffer())) + after;
}

async function assembleOneFile() {
  const recipe = await (await storedFile(RECIPE)).text();
  const lines = await Promise.all(recipe.split("\n").map(fillIn));
  return new Response(lines.join("\n"), { headers: { "content-type": "text/html; charset=utf-8" } });
}
