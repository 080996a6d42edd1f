/** Guards the ways out of the game page. On plain HTTP, a page that fails to load would leave no way back. */

import { _, N_ } from "../golf/wording/language.ts";
import { offlinePage, worksOffline } from "../keeping/addresses.ts";
import { SERVER_TIMEOUT_MS } from "../keeping/api.ts";
import type { Keeper } from "../keeping/types.ts";
import type { State } from "../types.ts";
import { exportedFile } from "../wire/game-file.ts";
import { all, rematchDate } from "./dom.ts";
import { saveFile } from "./files.ts";
import { closePanels } from "./menus.ts";

const OUT_OF_REACH = N_("That needs the server, which is out of reach. You can go on scoring here.");

/** Makes the page's links and forms send the waiting hands first, and stay put if the server can't be reached. */
export function guardLeaving(keeper: Keeper, showNotice: (message: string) => void) {
  const { outbox } = keeper;
  /** Another of the app's pages will send what is waiting. */
  let stayingInApp = false;
  /** Goes to another of the app's pages, with no warning about unsent hands if storage holds them. */
  function leaveFor(address: string) {
    stayingInApp = !outbox.storage.failing;
    location.assign(address);
  }

  /** Sends the waiting hands, and calls `go`. If the server is slow or away, calls the fallback or shows a notice. */
  async function afterSending(go: () => void, offlineFallback?: () => void) {
    const slow = setTimeout(() => showNotice(_("Trying to reach the server…")), 600);
    const timeout = new Promise((resolve) => offlineFallback && setTimeout(resolve, SERVER_TIMEOUT_MS, true));
    const late = await Promise.race([keeper.restart(), timeout]);
    clearTimeout(slow);
    if (offlineFallback && (late || keeper.trouble)) {
      showNotice("");
      return offlineFallback();
    }
    // A server that answers, even with a refusal, can still show a page and export what it has.
    const stuck = keeper.offline || (keeper.trouble && !keeper.gone && outbox.waiting.length > 0);
    showNotice(stuck ? _(OUT_OF_REACH) : "");
    if (!stuck) go();
  }

  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.defaultPrevented) return;
    const onPhone = Boolean(document.documentElement.dataset.onPhone);
    if (link.dataset.action === "export" && (onPhone || keeper.trouble || outbox.writes.length)) {
      event.preventDefault();
      closePanels();
      return saveFile(exportedFile(outbox.view()));
    }
    if (onPhone) return;
    const newTab = link.target || event.ctrlKey || event.metaKey;
    if (newTab && !outbox.waiting.length) return;
    event.preventDefault();
    closePanels();
    const go = () => {
      if (!newTab) location.assign(link.href);
      else if (!window.open(link.href)) showNotice(_("Everything is saved now. Tap it again."));
    };
    const offlineAddress = worksOffline() && offlineAddressOf(link, outbox.state);
    afterSending(go, offlineAddress ? () => leaveFor(offlineAddress) : undefined);
  });

  for (const form of all(document, "form[method=post]") as HTMLFormElement[]) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const onPhone = () => leaveFor(keeper.rematchOnPhone());
      const isRematch = Boolean(form.querySelector("[data-action=rematch]"));
      if (isRematch) form.today.value = rematchDate(outbox.state);
      if (document.documentElement.dataset.onPhone) onPhone();
      else afterSending(() => form.submit(), isRematch && worksOffline() ? onPhone : undefined);
    });
  }

  const hasUnsent = () =>
    outbox.waiting.length > 0 ||
    (outbox.storage.failing && outbox.problems.length + outbox.storage.list("draft:").length > 0);
  // iOS never fires this. There, waiting hands rely on the browser's storage, and are sent at the next visit.
  addEventListener("beforeunload", (event) => hasUnsent() && !stayingInApp && event.preventDefault());
  stopPullToRefresh(() => keeper.offline || hasUnsent());
}

/** Where a link can lead with no server, if anywhere. */
function offlineAddressOf({ pathname }: HTMLAnchorElement, { rules }: State) {
  if (pathname.endsWith("/rules")) return offlinePage("rules", { rules: JSON.stringify(rules) });
  return pathname === "/" && "/";
}

/** Stops a downward pull from reloading the page. `overscroll-behavior` would do, but iOS lacks it before 16. */
function stopPullToRefresh(wouldLoseWork: () => boolean) {
  let start = { clientX: 0, clientY: 0 };
  addEventListener("touchstart", ({ touches: [{ clientX, clientY }] }) => {
    start = { clientX, clientY };
  });
  function preventPull(event: TouchEvent) {
    const [{ clientX, clientY }] = event.touches;
    const pullingDown = event.touches.length === 1 && clientY - start.clientY > Math.abs(clientX - start.clientX);
    const scrolling = event.composedPath().some((box) => box instanceof Element && box.scrollTop > 0);
    // A finger that wobbles on a key must still press it.
    const onKey = (event.target as Element).closest("button, a") && clientY - start.clientY < 10;
    if (pullingDown && !scrolling && !onKey && event.cancelable && wouldLoseWork()) event.preventDefault();
  }
  addEventListener("touchmove", preventPull, { passive: false });
}
