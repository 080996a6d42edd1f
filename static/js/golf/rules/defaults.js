/** Rules by their dotted keys, and the defaults of those that a stored rules object leaves out. */
import { LIMIT_HOLES } from "./model.js";
import { RULES } from "./rulebook.js";

/** @param {object} rules @param {string} key @returns {unknown} */
export const valueAt = (rules, key) => key.split(".").reduce((group, name) => group && Reflect.get(group, name), rules);

/** @param {string} key */
export const defaultOf = (key) => RULES.find((rule) => rule.key === key)?.default;

/** @param {number} cards */
export const defaultCancel = (cards) => (cards === 9 ? ["column", "row"] : ["column"]);

/** @param {Rules["deck"]} deck @returns {Record<string, number>} */
export const usualValues = (deck) =>
  deck ? Object.fromEntries(Object.keys(deck).map((rank) => [rank, Number(rank)])) : Object(defaultOf("values"));

/** Whether two JSON values are equal, whatever the order of their keys. @param {unknown} a @param {unknown} b @returns {boolean} */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((name) => same(Reflect.get(a, name), Reflect.get(b, name)));
}

/** The rules object with every key. @param {(key: string) => unknown} given Undefined for a key at its default. @returns {Required<Rules>} */
export function inFull(given) {
  const rules = Object();
  for (const { key, shape, default: usual } of RULES) {
    const [name, group] = key.split(".").reverse();
    const value = given(key) ?? usual;
    if (group) rules[group] ??= {};
    (group ? rules[group] : rules)[name] = shape.kind === "Record" ? { ...Object(usual), ...Object(value) } : value;
  }
  return rules;
}

/** The shortest rules object that means the same. @param {Rules} rules @returns {Partial<Rules>} */
export function differences(rules) {
  const usual = { ...inFull(() => undefined), values: usualValues(rules.deck), cancel: defaultCancel(rules.cards) };
  if (rules.limit) usual.holes = LIMIT_HOLES;
  return pruned(
    inFull((key) => valueAt(rules, key)),
    usual,
    () => false,
  );
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * `values` without the keys that are at their defaults, apart from those that are `always` written.
 * @param {object} values @param {object} defaults @param {(key: string) => boolean} always @returns {object}
 */
export function pruned(values, defaults, always, prefix = "") {
  const kept = Object.entries(values).flatMap(([name, value]) => {
    const usual = Reflect.get(defaults, name);
    if (same(value, usual) && !always(prefix + name)) return [];
    return [[name, isObject(value) && isObject(usual) ? pruned(value, usual, always, `${prefix}${name}.`) : value]];
  });
  return Object.fromEntries(kept);
}
