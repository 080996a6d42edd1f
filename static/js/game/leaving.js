/** Leaving the page: the outbox goes first, and on plain HTTP a page that fails to load would be a dead end. */
import { all, today } from "./dom.js";

export const OUT_OF_REACH = "That needs the server, which is out of reach. You can go on scoring here.";

/** @param {import("./sync.js").Sync} sync @param {(message: string) => void} tell */
export function guardLeaving(sync, tell) {
  /** @param {() => void} go */
  async function whenSent(go) {
    const slow = setTimeout(() => tell("Trying to reach the server…"), 600);
    await sync.restart();
    clearTimeout(slow);
    const stuck = sync.trouble && !sync.gone;
    tell(stuck ? OUT_OF_REACH : "");
    if (!stuck) go();
  }

  // A home-screen app has no Back button, so a file opened in its place would hide the game for good.
  if (matchMedia("(display-mode: standalone)").matches) {
    for (const link of all(document, "a[data-file]")) link.setAttribute("target", "_blank");
  }

  document.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.defaultPrevented) return;
    const newTab = link.target || event.ctrlKey || event.metaKey;
    if (newTab && !sync.outbox.waiting.length) return;
    event.preventDefault();
    for (const popover of all(document, "[popover]")) popover.hidePopover?.();
    whenSent(() => {
      if (!newTab) location.assign(link.href);
      else if (!window.open(link.href)) tell("Everything is saved now. Tap it again.");
    });
  });

  for (const form of /** @type {HTMLFormElement[]} */ (all(document, "form[method=post]"))) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      form.today.value = today();
      whenSent(() => form.submit());
    });
  }

  addEventListener("beforeunload", (event) => {
    const { waiting, problems, shelf } = sync.outbox;
    if (waiting.length || (shelf.failing && (problems.length || shelf.list("draft:").length))) event.preventDefault();
  });
}
