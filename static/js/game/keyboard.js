/** A real keyboard as the keypad: type `K7Q274`. */

/** @type {Record<string, string>} */
const ANYWHERE = { BACKSPACE: "back", ENTER: "next", O: "out-latest", U: "undo", ESCAPE: "revert" };
/** @type {Record<string, string>} */
const CARDS = { T: "10", 0: "10", "*": "Joker", "=": "total", ARROWLEFT: "left", ARROWRIGHT: "right" };
const WAIT_FOR_ZERO_MS = 800;

/** @param {() => Draft | null} draft @param {(key: string) => void} press */
export function listenToKeyboard(draft, press) {
  // A 1 is an Ace unless a 0 follows.
  let pendingAce = 0;
  const settleAce = (isAce = true) => {
    clearTimeout(pendingAce);
    if (pendingAce && isAce) press("A");
    pendingAce = 0;
  };

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const typed = event.key.toUpperCase();
    if (target.closest("input, select, dialog, [popover]") || event.altKey || event.repeat) return;
    if (typed === "ENTER" && target.closest("a, button, summary")) return;
    const shortcut = event.ctrlKey || event.metaKey;
    // A letter can only be a card, and so can the digits that were typed before it.
    const { mode, digits = "", touched } = draft() ?? {};
    if (mode === "total" && !shortcut && /^[AJQKT*]$/.test(typed)) {
      press("cards");
      for (const rank of (touched && digits.match(/10|[1-9]/g)) || []) press(rank === "1" ? "A" : rank);
    }
    let key = ANYWHERE[typed];
    if (shortcut) key = typed === "Z" ? "undo" : "";
    else if (draft()?.mode === "total")
      key ??= /^\d$/.test(typed) ? `digit-${typed}` : "-−".includes(typed) ? "minus" : typed === "=" ? "cards" : "";
    else if (draft()) key ??= CARDS[typed] ?? (/^[1-9AJQK/]$/.test(typed) ? typed : "");
    if (!key) return;
    event.preventDefault();
    settleAce(typed !== "0");
    if (key === "1") pendingAce = setTimeout(settleAce, WAIT_FOR_ZERO_MS);
    else if (key !== "/") press(key);
  });
}
