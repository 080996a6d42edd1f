/** A real keyboard as the keypad: the taps that a typed character stands for. */

import { face } from "../golf/wording/cards.ts";
import type { Draft, Keypad, Tap } from "./types.ts";

const COMMANDS: Record<string, string> = {
  BACKSPACE: "back",
  ENTER: "enter",
  ESCAPE: "revert",
  DELETE: "retype",
  ARROWLEFT: "left",
  ARROWRIGHT: "right",
  N: "skip",
  O: "out-latest",
  U: "undo",
};
const SHORT_FORMS: Record<string, string> = { 1: "A", T: "10", 0: "10", "*": "Joker" };
const SEPARATORS = /^[\s/,;]$/;

/** How each card of the deck is typed. */
function spellings(keys: string[]): Map<string, string> {
  const short = keys.includes("A") ? Object.entries(SHORT_FORMS).filter(([, key]) => keys.includes(key)) : [];
  const spelt = new Map(keys.filter((key) => key !== "Joker").map((key) => [key.toUpperCase(), key]));
  const local = ["A", "J", "Q", "K"].filter((key) => keys.includes(key));
  for (const key of local) spelt.set(face(key).toUpperCase(), key);
  return new Map([...spelt, ...short]);
}

/** The taps for characters that were held back in case more followed, as `1` may become `10`. */
export function flushPending(pending: string, keys: string[]): Tap[] {
  if (!pending || pending === ".") return [];
  return [spellings(keys).get(pending) ?? { kind: "unreadable", typed: pending }];
}

/**
 * Turns a key press into the keypad's taps, holding back a character that may begin a longer card.
 * @param key A `KeyboardEvent.key`.
 * @param pending What the last call held back.
 * @param keys The deck's.
 * @returns Undefined for a key that is none of the keypad's business.
 */
export function readKey(
  key: string,
  pending: string,
  keypad: Keypad,
  keys: string[],
): { taps: Tap[]; pending: string } | undefined {
  const typed = key.toUpperCase().replace(/[−–—]/, "-");
  const { draft } = keypad.position;
  if (keypad.halted && (typed in COMMANDS || [...key].length === 1))
    return { taps: typed === "BACKSPACE" || typed === "ESCAPE" ? ["go-on"] : [], pending: "" };
  if (typed in COMMANDS) return { taps: [...flushPending(pending, keys), COMMANDS[typed]], pending: "" };
  if (!draft || [...key].length > 1) return undefined;
  if (SEPARATORS.test(typed) && !(draft.mode === "total" && typed === ","))
    return { taps: flushPending(pending, keys), pending: "" };
  if (typed === "=")
    return { taps: [...flushPending(pending, keys), draft.mode === "total" ? "cards" : "total"], pending: "" };
  return draft.mode === "total" ? readSum(typed, pending, draft, keys) : readCard(typed, pending, keys);
}

/** Reads a character as a card, or holds it back if it may be the start of a longer one. */
function readCard(typed: string, pending: string, keys: string[]): { taps: Tap[]; pending: string } {
  const begun = [...spellings(keys).keys()].filter((spelling) => spelling.startsWith(pending + typed));
  if (begun.some((spelling) => spelling !== pending + typed)) return { taps: [], pending: pending + typed };
  if (begun.length || !pending) return { taps: flushPending(pending + typed, keys), pending: "" };
  const [held, rest] = [flushPending(pending, keys), readCard(typed, "", keys)];
  return held.some((tap) => typeof tap !== "string")
    ? { taps: held, pending: "" }
    : { ...rest, taps: [...held, ...rest.taps] };
}

/**
 * Turns a character into taps while a total is being typed. A card's letter switches to entering cards.
 * `pending` is "." after a decimal point, and `keys` are the deck's card keys.
 */
function readSum(typed: string, pending: string, draft: Draft, keys: string[]): { taps: Tap[]; pending: string } {
  // `12.0` is 12, but `12.5` is no total.
  if (typed === "." || typed === "," || (pending === "." && typed === "0")) return { taps: [], pending: "." };
  if (/\d/.test(typed))
    return { taps: [pending === "." ? { kind: "unreadable", typed: `.${typed}` } : `digit-${typed}`], pending: "" };
  if (typed === "-" || typed === "+") return { taps: [typed === "-" ? "minus" : "plus"], pending: "" };
  const card = readCard(typed, "", keys);
  if (!keys.includes("A") || card.taps.some((tap) => typeof tap !== "string"))
    return { taps: [{ kind: "unreadable", typed }], pending: "" };
  // A letter can only be a card, and so can the digits that were typed before it.
  const earlier = ((draft.touched && draft.digits.match(/10|[1-9]/g)) || []).flatMap((digits) =>
    flushPending(digits, keys),
  );
  return { ...card, taps: [...(earlier.length ? ["retype"] : []), "cards", ...earlier, ...card.taps] };
}
