/** Being at home on a phone. Plain HTTP has none of these APIs, and play goes on without them. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** The browser releases the lock whenever the page is hidden. @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted && !document.hidden) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    wakeLock?.then((lock) => lock?.release()).catch(() => {});
    wakeLock = null;
  }
}

/** Has the service worker keep this page, so that it reloads with no network. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("/sw.js");
    (await navigator.serviceWorker.ready).active?.postMessage(location.pathname);
  } catch {}
}

/**
 * Hands a link to the phone's share sheet or the clipboard, or else selects it for copying.
 * @param {HTMLInputElement} field @returns {Promise<string>} What happened, for the button to say.
 */
export async function shareLink(field) {
  field.select();
  try {
    if (navigator.share) await navigator.share({ url: field.value });
    else await navigator.clipboard.writeText(field.value);
    return "share" in navigator ? "Send the link" : "Copied";
  } catch {
    return document.execCommand("copy") ? "Copied" : "Copy the link above";
  }
}
