/** A real keyboard as the keypad: type `K7Q274`. */

/** @type {Record<string, string>} */
const ANYWHERE = { BACKSPACE: "back", ENTER: "next", O: "out", U: "undo" };
/** @type {Record<string, string>} */
const CARDS = { T: "10", 0: "10", "*": "Joker", "=": "total" };
const WAIT_FOR_ZERO_MS = 800;

/** @param {() => Draft["mode"] | undefined} mode @param {(key: string) => void} press */
export function listenToKeyboard(mode, press) {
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
    let key = ANYWHERE[typed];
    if (event.ctrlKey || event.metaKey) key = typed === "Z" ? "undo" : "";
    else if (mode() === "total")
      key ??= /^\d$/.test(typed) ? `digit-${typed}` : "-−".includes(typed) ? "minus" : typed === "=" ? "cards" : "";
    else if (mode() === "cards") key ??= CARDS[typed] ?? (/^[1-9AJQK/]$/.test(typed) ? typed : "");
    if (!key) return;
    event.preventDefault();
    settleAce(typed !== "0");
    if (key === "1") pendingAce = setTimeout(settleAce, WAIT_FOR_ZERO_MS);
    else if (key !== "/") press(key);
  });
}
