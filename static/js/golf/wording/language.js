/** The language being spoken, and gettext in it. A message is a whole sentence, with blanks such as `{name}`. */

/** @typedef {Record<string, string | number>} Blanks */
/** @typedef {{code: string, messages: Record<string, string | Record<string, string>>}} Catalogue */

/** A page in another language than English loads a script that sets `catalogue`, before any other. */
const spoken = () => /** @type {{catalogue?: Catalogue}} */ (globalThis).catalogue;

/** The code to give to `Intl`, such as `en` or `pt-BR`. */
export const currentLanguage = () => spoken()?.code ?? "en";

/** @param {string} text @param {Blanks} blanks */
const fill = (text, blanks = {}) => text.replace(/\{(\w+)\}/g, (_blank, name) => String(blanks[name]));

/** @param {string} key @param {string} english @param {number} count */
function translated(key, english, count = 1) {
  const found = spoken()?.messages[key] ?? english;
  if (typeof found === "string") return found;
  return found[new Intl.PluralRules(currentLanguage()).select(count)] ?? found.other;
}

/** @param {string} message @param {Blanks} [blanks] */
export const _ = (message, blanks) => fill(translated(message, message), blanks);

/**
 * The form that suits `count`, which also fills the blank `{count}` unless that is given.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks]
 */
export const ngettext = (one, many, count, blanks) =>
  fill(translated(one, Math.abs(count) === 1 ? one : many, Math.abs(count)), { count, ...blanks });

/** For English words that have several meanings. @param {string} context @param {string} message @param {Blanks} [blanks] */
export const pgettext = (context, message, blanks) => fill(translated(`${context}\x04${message}`, message), blanks);

/** Marks a constant for the catalogue. Pass it to `_` when it is shown. @param {string} message */
export const N_ = (message) => message;
