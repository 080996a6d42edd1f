/** The current language, and gettext in it. A message is a whole sentence, with blanks such as `{name}`. */

type Blanks = Record<string, string | number>;
interface Catalogue {
  code: string;
  messages: Record<string, string | Record<string, string>>;
}

/** The page's translations, which a script sets before any other runs. Undefined in English. */
const loadedCatalogue = () => (globalThis as { catalogue?: Catalogue }).catalogue;

/** The code to give to `Intl`, such as `en` or `pt-BR`. */
export const currentLanguage = () => loadedCatalogue()?.code ?? "en";

const fillBlanks = (text: string, blanks: Blanks = {}) =>
  text.replace(/\{(\w+)\}/g, (_blank, name) => String(blanks[name]));

/** The catalogue's text for `key`, in the plural form for `count`, or else the English. */
function translated(key: string, english: string, count: number = 1) {
  const found = loadedCatalogue()?.messages[key] ?? english;
  if (typeof found === "string") return found;
  return found[new Intl.PluralRules(currentLanguage()).select(count)] ?? found.other;
}

/** Translates a message, and fills its blanks. */
export const _ = (message: string, blanks?: Blanks) => fillBlanks(translated(message, message), blanks);

/** Translates the plural form that suits `count`, which also fills the blank `{count}` unless that is given. */
export const ngettext = (one: string, many: string, count: number, blanks?: Blanks) =>
  fillBlanks(translated(one, Math.abs(count) === 1 ? one : many, Math.abs(count)), { count, ...blanks });

/** Translates a message whose English has several meanings. The context tells them apart. */
export const pgettext = (context: string, message: string, blanks?: Blanks) =>
  fillBlanks(translated(`${context}\x04${message}`, message), blanks);

/** Marks a constant for the catalogue. Pass it to `_` when it is shown. */
export const N_ = (message: string) => message;
