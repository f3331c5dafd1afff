// Starts the WebAssembly app, and shows a way back if it fails to load or stops.
(() => {
  const { glue = "", wasm = "" } = document.currentScript?.dataset ?? {};

  /** @param {"load" | "crash"} cause */
  function showFailure(cause) {
    const failure = document.querySelector("template#failure");
    if (!(failure instanceof HTMLTemplateElement)) return;
    document.body.replaceChildren(failure.content);
    document.querySelector(`[data-cause="${cause}"]`)?.removeAttribute("hidden");
    document.querySelector("button")?.addEventListener("click", () => location.reload());
    document.querySelector("main")?.focus();
  }

  /**
   * A panic traps, and any other error that passes through the wasm leaves it unusable too.
   * Errors from browser extensions are not ours.
   * @param {unknown} error
   */
  function checkForCrash(error) {
    const passedThroughWasm = error instanceof Error && /wasm/.test(error.stack ?? "");
    if (passedThroughWasm || error instanceof WebAssembly.RuntimeError) showFailure("crash");
  }

  async function start() {
    const app = await import(new URL(glue, location.href).href);
    // As bytes, so that the host's MIME type for wasm does not matter.
    const bytes = await (await fetch(wasm)).arrayBuffer();
    await app.default({ module_or_path: bytes });
  }

  addEventListener("error", (event) => checkForCrash(event.error));
  addEventListener("unhandledrejection", (event) => checkForCrash(event.reason));
  start().catch((error) => {
    console.error(error);
    showFailure("load");
  });
})();
