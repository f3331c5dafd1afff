// Starts the WebAssembly app, and shows a way back if it fails to load or stops.
(() => {
  const { glue = "", wasm = "" } = document.getElementById("app-files")?.dataset ?? {};
  const isOneFile = glue.startsWith("data:");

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
    const [app, response] = await Promise.all([import(new URL(glue, location.href).href), fetch(wasm)]);
    // Compiling while it downloads needs the right MIME type, which some hosts do not send.
    const streams = response.headers.get("content-type") === "application/wasm";
    await app.default({ module_or_path: streams ? response : await response.arrayBuffer() });
  }

  async function keepForOffline() {
    try {
      if (!isOneFile) await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // Plain http, private windows and some frames have no service workers. The app still runs.
    }
  }

  addEventListener("error", (event) => checkForCrash(event.error));
  addEventListener("unhandledrejection", (event) => checkForCrash(event.reason));
  start().then(keepForOffline, (error) => {
    // A sandboxed frame may not fetch even from its own site, but can run the one-file build.
    const isSandboxed = origin === "null" && location.protocol !== "file:";
    if (isSandboxed && !isOneFile) return location.replace(`parity-lab.html${location.search}${location.hash}`);
    console.error(error);
    showFailure("load");
  });
})();
