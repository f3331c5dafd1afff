// Starts the WebAssembly app, and shows a way back, in the reader's language, if it fails to load or stops. It also keeps
// the app for use without a network: in a service worker, or as the one-file download.
(() => {
  const ONE_FILE = "parity-lab.html";
  const { glue = "", wasm = "" } = document.getElementById("app-files")?.dataset ?? {};
  const isOneFile = glue.startsWith("data:");

  const page = document.documentElement;
  const languages = /** @type {HTMLTemplateElement[]} */ ([...document.querySelectorAll("template[data-language]")]);

  /**
   * The listed language for a tag: "es-MX" is Spanish, but "zh-TW" is not in the script of "zh-Hans".
   * @param {string | null | undefined} tag
   */
  function languageFor(tag) {
    /** @param {string} tag */
    const written = (tag) => {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    };
    try {
      const own = languages.find(({ dataset }) => dataset.language === tag);
      return own ?? languages.find(({ dataset }) => written(dataset.language ?? "") === written(tag ?? ""));
    } catch {
      return undefined;
    }
  }

  function chosenBefore() {
    try {
      return localStorage.getItem("parity-lab.language");
    } catch {
      return null;
    }
  }

  /** Puts the notices that are showing into the page's language. They begin in English. */
  function translateNotices() {
    for (const notice of document.querySelectorAll("[data-notice]")) {
      const own = languageFor(page.lang)?.content.querySelector(`[data-notice="${notice.getAttribute("data-notice")}"]`);
      if (own) notice.replaceChildren(...own.cloneNode(true).childNodes);
    }
  }

  /** The app reads links more carefully, and has the last word. It takes the device's language from here. */
  function chooseLanguage() {
    const ofDevice = [chosenBefore(), ...navigator.languages].map(languageFor).find(Boolean);
    const ofLink = languageFor(`${location.hash}${location.search}`.match(/[#?&;]lang=([\w-]+)/)?.[1]);
    page.dataset.deviceLanguage = ofDevice?.dataset.language ?? "en";
    const language = ofLink ?? ofDevice;
    Object.assign(page, { lang: language?.dataset.language ?? "en", dir: language?.dir ?? "ltr" });
    translateNotices();
  }

  /** @param {"load" | "crash"} cause */
  function showFailure(cause) {
    const failure = document.querySelector("template#failure");
    if (!(failure instanceof HTMLTemplateElement)) return;
    document.body.replaceChildren(failure.content);
    translateNotices();
    document.querySelector(`[data-cause="${cause}"]`)?.removeAttribute("hidden");
    document.querySelector("button")?.addEventListener("click", () => location.reload());
    // Focusing inside a frame would scroll its host.
    if (window === window.top || document.hasFocus()) document.querySelector("main")?.focus();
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

  /** On a first visit the app fetches its language before there is a worker to keep it, so it is fetched again. */
  function keepLanguages() {
    const folder = new URL("words/", location.href).href;
    const seen = new Set();
    new PerformanceObserver((fetches) => {
      for (const { name } of fetches.getEntries()) {
        if (!name.startsWith(folder) || seen.has(name)) continue;
        seen.add(name);
        fetch(name).catch(console.warn);
      }
    }).observe({ type: "resource", buffered: true });
  }

  async function keepForOffline() {
    if (isOneFile) return;
    try {
      const workers = navigator.serviceWorker;
      if (!workers.controller) workers.addEventListener("controllerchange", keepLanguages, { once: true });
      await workers.register("service-worker.js");
    } catch {
      // Plain http, private windows and some frames have no service workers. The app still runs.
    }
  }

  /** A plain download link may pass the service worker by, fails in silence, and would save a block page. */
  async function saveOneFile() {
    const response = await fetch(ONE_FILE);
    const page = await response.text();
    const isWhole = /<template id="app-files"[^]*<\/html>/.test(page);
    if (!isWhole) throw new Error(`${ONE_FILE} did not arrive`);
    const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    Object.assign(document.createElement("a"), { href, download: ONE_FILE }).click();
  }

  function showDownloadFailure() {
    const template = document.querySelector("template#download-failure");
    const dialog = template instanceof HTMLTemplateElement && template.content.firstElementChild?.cloneNode(true);
    if (!(dialog instanceof HTMLDialogElement)) return;
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    translateNotices();
    dialog.showModal();
  }

  addEventListener("error", (event) => checkForCrash(event.error));
  // A browser refuses by rejecting a promise. Its stack names the wasm that asked, but that has long returned.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof WebAssembly.RuntimeError) showFailure("crash");
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(`a[href="${ONE_FILE}"][download]`);
    if (!link) return;
    event.preventDefault();
    saveOneFile().catch(showDownloadFailure);
  });
  chooseLanguage();
  start().then(keepForOffline, (error) => {
    // A sandboxed frame may not fetch even from its own site, but can run the one-file build.
    const isSandboxed = origin === "null" && location.protocol !== "file:";
    if (isSandboxed && !isOneFile) return location.replace(`${ONE_FILE}${location.search}${location.hash}`);
    console.error(error);
    showFailure("load");
  });
})();
