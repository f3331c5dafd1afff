// The page that is shown when the app fails to load or crashes, with details for a bug report.
import { showNoticePage } from "./notices.js";

/** @param {string} id A message in notices.ftl. */
const notice = (id) => /** @type {HTMLElement} */ (document.querySelector(`[data-notice="${id}"]`));

/** @param {unknown} error */
function bugReport(error) {
  // A panic may quote a JavaScript stack. In the one-file version, its addresses hold a whole script or the user's folders.
  const message = String(error).replace(/\b(data|file):\S+/g, "$1:…");
  return [message, `Link: ${location.search}${location.hash}`, `Browser: ${navigator.userAgent}`].join("\n");
}

/** @param {HTMLTextAreaElement} field */
async function copyReport(field) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard, and a frame may be refused it.
    copied = false;
    field.select();
  }
  notice("report-copied").hidden = !copied;
  notice("report-not-copied").hidden = copied;
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {"load" | "crash"} cause
 * @param {unknown} error
 */
export function showFailure(cause, error) {
  if (!showNoticePage("failure")) return;
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea"));
  field.value = bugReport(error);
  notice(cause === "load" ? "could-not-load" : "crashed").hidden = false;
  notice("reload").addEventListener("click", () => location.reload());
  // Back may lead to a screen that can be loaded.
  addEventListener("hashchange", () => location.reload());
  notice("copy-report").addEventListener("click", () => copyReport(field));
}

/** @param {unknown} error */
const isTrap = (error) => error instanceof WebAssembly.RuntimeError;

/**
 * The panic hook in platform/crash.rs reports an error of this name, just before the module traps.
 * @param {unknown} error
 */
const isPanic = (error) => error instanceof Error && error.name === "Panic";

/**
 * An exception that unwinds through the module leaves it unusable. Others, such as a browser extension's, do not.
 * @param {unknown} error
 */
const passedThroughWasm = (error) => error instanceof Error && /wasm/.test(error.stack ?? "");

export function watchForCrashes() {
  addEventListener("error", ({ error }) => {
    if (isPanic(error) || passedThroughWasm(error) || isTrap(error)) showFailure("crash", error);
  });
  // A browser API that rejects a promise also has the module in its stack, but has not interrupted it.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isTrap(reason)) showFailure("crash", reason);
  });
}
