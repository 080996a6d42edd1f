/** Small things that many sentences need. */
import { signed } from "../text.js";
import { _ } from "./language.js";

/** @param {number} count */
export const countWord = (count) =>
  [
    _("no"),
    _("one"),
    _("two"),
    _("three"),
    _("four"),
    _("five"),
    _("six"),
    _("seven"),
    _("eight"),
    _("nine"),
    _("ten"),
  ][count] ?? String(count);

/** `+5`, `−5` @param {number} points */
export const withSign = (points) => (points > 0 ? "+" : "") + signed(points);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
