// Downloads and starts the WebAssembly module.

export const ONE_FILE = "parity-lab.html";

/** The addresses of the module and of wasm-bindgen's script for it. In the one-file version they are `data:` URLs. */
const { glue = "", wasm = "" } = document.getElementById("app-files")?.dataset ?? {};

export const isOneFile = glue.startsWith("data:");

export async function loadApp() {
  const [app, response] = await Promise.all([import(new URL(glue, location.href).href), fetch(wasm)]);
  // Compiling while it downloads needs the right MIME type, which some hosts do not send.
  // From a `data:` URL it would put the whole module into each line of a stack trace.
  const canStream = !isOneFile && response.headers.get("content-type") === "application/wasm";
  await app.default({ module_or_path: canStream ? response : await response.arrayBuffer() });
}
