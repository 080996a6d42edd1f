/** A typed total, which may be a sum: `10+4-2`. A minus with no digits after it is the sign of the number before it. */

/** @param {string} digits */
const withSignApplied = (digits) =>
  digits.replace(/([-+]?)(\d+)-$/, (_all, sign, number) => (sign === "-" ? "+" : "-") + number);

/** Null until there is a digit. @param {string} digits */
export function totalOf(digits) {
  const terms = withSignApplied(digits).match(/[-+]?\d+/g);
  return terms?.reduce((sum, term) => sum + Number(term), 0) ?? null;
}

/** @param {string} digits @param {string} digit */
export const withDigit = (digits, digit) => (digits + digit).replace(/(^|\D)0(\d)$/, "$1$2");

/** A second minus takes the first away. @param {string} digits */
export const withMinus = (digits) => (digits.endsWith("-") ? digits.slice(0, -1) : `${digits.replace(/\+$/, "")}-`);

/** @param {string} digits */
export const withPlus = (digits) => (/\d-?$/.test(digits) ? `${withSignApplied(digits).replace(/^\+/, "")}+` : digits);

/** As it is shown: `10 + 4 − 2`. @param {string} digits */
export const sumText = (digits) =>
  digits
    .replace(/(\d)([-+])/g, "$1 $2 ")
    .replaceAll("-", "−")
    .trim();
