/** Formats numbers, lists and names for people to read. */
import { _, pgettext } from "./wording/language.ts";

/** The number as text, with a typographic minus (−) if it is negative. It adds no plus. */
export const signed = (number: number | string) => String(number).replace("-", "−");

/** The number to one decimal place, such as `−2.5`. */
export const tenths = (number: number) => signed(number.toFixed(1)).replace(".", pgettext("decimal mark", "."));

/** Joins clauses with semicolons. French puts a space before each. */
export const clauses = (parts: string[]) => parts.join(`${pgettext("between clauses", ";")} `);

/** The terms written as a sum, such as `0 + 10 − 2`. */
export const sumText = (terms: number[]) =>
  terms.map((term, at) => (at ? ` ${term < 0 ? "−" : "+"} ${Math.abs(term)}` : signed(term))).join("");

/** A place in a game, from `1st` to `12th`. */
export function ordinal(number: number) {
  if (number === 1) return pgettext("place", "{number}st", { number });
  if (number === 2) return pgettext("place", "{number}nd", { number });
  return number === 3 ? pgettext("place", "{number}rd", { number }) : pgettext("place", "{number}th", { number });
}

// Spanish changes “y” to “e” before the sound of i, and “o” to “u” before the sound of o.
const STARTS_WITH_I = /^[\u2068“«]?h?[ií](?![aeoáéó])/i;
const STARTS_WITH_O = /^[\u2068“«]?(h?[oó]|8|11\b)/i;

/** A list such as `Ana, Ben and Cleo`, or with `or` a choice. */
export function listed(words: string[], conjunction: "and" | "or" = "and") {
  if (words.length < 2) return words[0];
  const last = words[words.length - 1];
  const blanks = { others: words.slice(0, -1).join(", "), last };
  if (conjunction === "or")
    return STARTS_WITH_O.test(last)
      ? pgettext("before the sound of o", "{others} or {last}", blanks)
      : _("{others} or {last}", blanks);
  return STARTS_WITH_I.test(last)
    ? pgettext("before the sound of i", "{others} and {last}", blanks)
    : _("{others} and {last}", blanks);
}

/** Puts a user's input in quotation marks, shortened for an error message. */
export function quoted(value: unknown) {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return _("“{text}”", { text: text.length > 24 ? `${text.slice(0, 24)}…` : text });
}

/** Wraps a right-to-left name in Unicode isolates, so that it can't reorder the sentence around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** Writes a date that is given as year-month-day in words, such as `6 March 2026`. */
export function longDate(date: string) {
  const [year, month, day] = date.split("-").map(Number);
  const months = [
    ...[_("January"), _("February"), _("March"), _("April"), _("May"), _("June")],
    ...[_("July"), _("August"), _("September"), _("October"), _("November"), _("December")],
  ];
  const dayWord = day === 1 ? pgettext("the first of a month", "1") : day;
  return pgettext("date", "{day} {month} {year}", { day: dayWord, month: months[month - 1], year });
}
