// The page's first script. It chooses the language, checks the browser and starts the WebAssembly app.
import { isBrowserSupported } from "./browser.js";
import { handleOneFileDownloads } from "./download.js";
import { showFailure, watchForCrashes } from "./failure.js";
import { chooseLanguage } from "./language.js";
import { ONE_FILE, loadApp } from "./load.js";
import { isOneFile } from "./modules.js";
import { showNoticePage, translateNotices } from "./notices.js";
import { registerServiceWorker } from "./offline.js";

/** @param {unknown} error */
function handleLoadError(error) {
  // A sandboxed frame may not fetch even from its own site, but can run the one-file version.
  const isSandboxed = origin === "null" && location.protocol !== "file:";
  if (isSandboxed && !isOneFile) return location.replace(`${ONE_FILE}${location.search}${location.hash}`);
  console.error(error);
  showFailure("load", error);
}

chooseLanguage();
translateNotices();
if (isBrowserSupported()) {
  watchForCrashes();
  handleOneFileDownloads();
  loadApp().then(registerServiceWorker, handleLoadError);
} else {
  showNoticePage("old-browser");
}
