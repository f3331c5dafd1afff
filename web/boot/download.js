// Saves the one-file version when its link is clicked.
import { ONE_FILE } from "./load.js";
import { showNoticeDialog } from "./notices.js";

async function saveOneFile() {
  const response = await fetch(ONE_FILE);
  const page = await response.text();
  const isComplete = /<template id="app-files"[^]*<\/html>/.test(page);
  if (!isComplete) throw new Error(`${ONE_FILE} did not arrive`);
  const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: ONE_FILE }).click();
}

/** The browser's own download may bypass the service worker, reports no failure, and would save a web filter's block page. */
export function handleOneFileDownloads() {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(`a[href="${ONE_FILE}"][download]`);
    if (!link) return;
    event.preventDefault();
    saveOneFile().catch(() => showNoticeDialog("download-failure"));
  });
}
