/** Telling a double tap from two taps. */
import type { Keypad, Outcome, Tap } from "./types.ts";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 20;

interface Touch {
  time: number;
  x: number;
  y: number;
}

/** Whether two touches were close enough, in time and place, to be one finger bouncing. */
export const isDoubleTap = (first: Touch, second: Touch) =>
  second.time - first.time < DOUBLE_TAP_MS && Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PX;

/**
 * Whether a tap did more than edit the open hand, so that the same tap again would land on something else.
 * Erase is the exception: people tap it quickly to go a long way.
 */
export function changesScreen(
  { position: was }: Keypad,
  tap: Tap,
  { keypad: { position }, writes, withdraw, restore }: Outcome,
) {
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
