/** Reads whole numbers and sums in digits, as `golf/notation/numbers.py` does. Only Python reads numbers in words. */
import { tidy } from "./characters.ts";

// 12.0 is twelve, but 12.000 is twelve thousand in half the world.
const DIGITS = "\\d{1,15}(?:[.,]00?)?";
const NUMBER = new RegExp(`^[+-]? ?${DIGITS}$`);
const SUM = new RegExp(`^[+-]? ?${DIGITS}(?: ?[+-] ?(?:- ?)?${DIGITS})*$`);
const TERM = new RegExp(`([ +-]*)(${DIGITS})`, "g");

const tidyLine = (text: string) => tidy(text).replace(/\s+/g, " ").trim();

/** The value of a sum in digits, such as `10 + 4 - 2`. */
function addUp(sum: string) {
  let total = 0;
  for (const [, signs, digits] of sum.matchAll(TERM)) {
    const isNegative = signs.split("-").length % 2 === 0;
    total += (isNegative ? -1 : 1) * Number.parseInt(digits, 10);
  }
  return total;
}

/** A whole number, given as JSON or as text; null for anything else. */
export function parseNumber(value: unknown) {
  if (typeof value !== "string") return Number.isInteger(value) ? Number(value) + 0 : null;
  return NUMBER.test(tidyLine(value)) ? addUp(tidyLine(value)) : null;
}

/** Works out a whole number or a sum, which may end with its answer, as in `10 + 4 = 14`; null for anything else. */
export function parsePoints(text: string) {
  const sides = tidyLine(text)
    .replace(/^[= ]+|[= ]+$/g, "")
    .split(/ ?= ?/);
  const answers = new Set(sides.map((side) => (SUM.test(side) ? addUp(side) : null)));
  return answers.size === 1 ? [...answers][0] : null;
}

/** Whether text such as `2345678` or `2-3-4-5-6` is a hand with a card too many or too few, and not a number or sum. */
export function isMiscountedHand(text: string, cards: number) {
  const digits = tidyLine(text).replaceAll(" ", "").replaceAll("10", "T");
  const terms = digits.split("-");
  const isCard = (term: string) => /^([0-9T]|1[1-3])$/.test(term);
  return /^[1-9T]{4,}$/.test(digits) || (terms.length >= Math.max(4, cards - 1) && terms.every(isCard));
}
