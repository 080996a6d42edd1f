/** Numbers, lists and names as people read them. */
import { _, pgettext } from "./wording/language.js";

/** The number with a real minus sign. @param {number | string} number */
export const signed = (number) => String(number).replace("-", "−");

/** To one decimal place, such as `−2.5`. @param {number} number */
export const tenths = (number) => signed(number.toFixed(1)).replace(".", pgettext("decimal mark", "."));

/** With semicolons between, which French sets off with a space. @param {string[]} parts */
export const clauses = (parts) => parts.join(`${pgettext("between clauses", ";")} `);

/** The terms written as a sum, such as `0 + 10 − 2`. @param {number[]} terms */
export const sumText = (terms) =>
  terms.map((term, at) => (at ? ` ${term < 0 ? "−" : "+"} ${Math.abs(term)}` : signed(term))).join("");

/** @param {number} number A place, from 1 to 12. */
export function ordinal(number) {
  if (number === 1) return pgettext("place", "{number}st", { number });
  if (number === 2) return pgettext("place", "{number}nd", { number });
  return number === 3 ? pgettext("place", "{number}rd", { number }) : pgettext("place", "{number}th", { number });
}

/** A list such as `Ana, Ben and Cleo`, or a choice. @param {string[]} words @param {"and" | "or"} joint */
export function listed(words, joint = "and") {
  if (words.length < 2) return words[0];
  const blanks = { others: words.slice(0, -1).join(", "), last: words[words.length - 1] };
  return joint === "or" ? _("{others} or {last}", blanks) : _("{others} and {last}", blanks);
}

/** Somebody's input, short enough for a one-line message. @param {unknown} value */
export function quoted(value) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return _("“{text}”", { text: text.length > 24 ? `${text.slice(0, 24)}…` : text });
}

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
