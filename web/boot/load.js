// Starts the app, with its link's modules and language on their way beside the first module.
import { templateFor } from "./language.js";
import { compile, compileForLink, glue, isOneFile, loader, wasm } from "./modules.js";

export const ONE_FILE = "parity-lab.html";

/** The app would ask for its language only once the first module runs. */
function preloadLanguage() {
  const href = templateFor(document.documentElement.lang)?.dataset.words;
  if (!href || isOneFile) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "anonymous", href }));
}

/** Rejects if the first screen cannot be shown. Resolves once the app has loaded all the others. */
export async function loadApp() {
  const module = compile(wasm);
  compileForLink(location.hash + location.search);
  preloadLanguage();
  const [app, compiled] = await Promise.all([import(new URL(glue, location.href).href), module]);
  await new Promise((reportFinished, reject) => {
    // crates/app/src/platform/boot.rs calls these.
    const reportFailure = () => reject(new Error("A part of the app could not be downloaded"));
    Object.assign(globalThis, { parityLabBoot: { ...loader, reportFinished, reportFailure } });
    app.default({ module_or_path: compiled }).catch(reject);
  });
  document.documentElement.dataset.loaded = "";
}
