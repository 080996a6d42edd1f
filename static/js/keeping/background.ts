/** What every page does in the background: cache the app for offline use, and send what is waiting. */
import { hasServer } from "./addresses.ts";
import { builtFile } from "./built-files.ts";
import { browserStorage } from "./storage.ts";

/**
 * Loads `pages/background.ts`. It holds the scoring engine, so a page loads it only when it has work for it.
 */
export const loadBackgroundScript = () => import(builtFile("background.js"));

/** Whether large files may be cached: true unless the browser asks to save data, as only Chromium can. */
export const allowsLargeFiles = () => !(navigator as { connection?: { saveData: boolean } }).connection?.saveData;

/** Registers the service worker and, if any game other than `openGame` has unsent scores, starts sending them. */
export function workInBackground(openGame: string = "") {
  registerServiceWorker();
  const isUnsent = (key: string) =>
    /^golf:(phone-.*:game|.*:write:.*)$/.test(key) && !key.startsWith(`golf:${openGame}:`);
  if (hasServer() && Object.keys(browserStorage() ?? {}).some(isUnsent)) loadBackgroundScript().catch(() => {});
}

/** Registers the service worker, and asks it to cache the app and this page. Ignores failure, as on plain HTTP. */
async function registerServiceWorker() {
  const script = document.documentElement.dataset.serviceWorker;
  if (!script) return;
  try {
    await navigator.serviceWorker.register(script);
    (await navigator.serviceWorker.ready).active?.postMessage({
      loaded: location.pathname,
      largeFiles: allowsLargeFiles(),
    });
  } catch {}
}
