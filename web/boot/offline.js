// Registers the service worker, which stores the app for use without a network.
import { isOneFile } from "./modules.js";

/** On a first visit the app fetches its language before the worker runs. Fetching it again lets the worker store it. */
function refetchLanguages() {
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

export async function registerServiceWorker() {
  if (isOneFile) return;
  try {
    const workers = navigator.serviceWorker;
    if (!workers.controller) workers.addEventListener("controllerchange", refetchLanguages, { once: true });
    await workers.register("service-worker.js");
  } catch {
    // Plain http, private windows and some frames have no service workers. The app still runs.
  }
}
