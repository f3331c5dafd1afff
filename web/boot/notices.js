// Shows the messages of notices.ftl, which the build has put into index.html.
// Browsers that are too old for the app run this too, so it uses only long-standing DOM APIs.
import { templateFor } from "./language.js";

/** Replaces the English of each notice on the page with the page's language. */
export function translateNotices() {
  const translations = templateFor(document.documentElement.lang)?.content;
  for (const notice of document.querySelectorAll("[data-notice]")) {
    const translation = translations?.querySelector(`[data-notice="${notice.getAttribute("data-notice")}"]`);
    if (translation) notice.innerHTML = translation.innerHTML;
  }
}

/**
 * Replaces the whole page with a template. Returns false if an earlier call has already replaced it.
 * @param {string} id
 */
export function showNoticePage(id) {
  const template = document.querySelector(`template#${id}`);
  if (!template) return false;
  document.body.innerHTML = template.innerHTML;
  translateNotices();
  // Focusing inside a frame would scroll its host.
  if (window === window.top || document.hasFocus()) document.querySelector("main")?.focus();
  return true;
}

/** @param {string} id A template that holds a `<dialog>`. */
export function showNoticeDialog(id) {
  const template = document.getElementById(id);
  const dialog = template instanceof HTMLTemplateElement && template.content.firstElementChild?.cloneNode(true);
  if (!(dialog instanceof HTMLDialogElement)) return;
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  translateNotices();
  dialog.showModal();
}
