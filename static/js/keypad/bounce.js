/** Telling a double tap from two taps. */

const BOUNCE_MS = 300;
const BOUNCE_PX = 20;

/** @typedef {{time: number, x: number, y: number}} Touch */

/** @param {Touch} first @param {Touch} second */
export const isDoubleTap = (first, second) =>
  second.time - first.time < BOUNCE_MS && Math.hypot(second.x - first.x, second.y - first.y) < BOUNCE_PX;

/**
 * Whether a tap did more than edit the open hand, so that the same tap again would land on something else.
 * Back is the exception: people tap it quickly to go a long way.
 * @param {Keypad} before @param {Tap} tap @param {Outcome} outcome
 */
export function movesOn({ position: was }, tap, { keypad: { position }, writes, withdraw, restore }) {
  if (tap === "back") return false;
  return (
    typeof tap !== "string" ||
    writes.length + withdraw.length + restore.length > 0 ||
    tap === "retype" ||
    tap === "revert" ||
    position.draft?.cell !== was.draft?.cell ||
    position.draft?.mode !== was.draft?.mode ||
    (position.draft?.queried !== was.draft?.queried && tap === "next") ||
    (position.recap?.shown !== was.recap?.shown && !position.draft?.touched)
  );
}
