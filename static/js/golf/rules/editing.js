/** Changes to a rules object as the set-up holds it: only what differs from the defaults, and not yet checked. */
import { isObject, same } from "./defaults.js";

/** @typedef {Record<string, any>} RulesObject */

/** With one value set, or taken out if it is undefined. @param {RulesObject} rules @param {string} path @param {unknown} value @returns {RulesObject} */
export function withValue(rules, path, value) {
  const [name, ...rest] = path.split(".");
  const { [name]: old, ...others } = rules;
  const part = rest.length ? withValue(old ?? {}, rest.join("."), value) : value;
  return part === undefined || (isObject(part) && !Object.keys(part).length) ? others : { ...others, [name]: part };
}

/** Both objects' rules; where they differ, the second's. @param {RulesObject} rules @param {RulesObject} added @returns {RulesObject} */
export function merged(rules, added) {
  const parts = Object.entries(added).map(([name, value]) => [
    name,
    isObject(value) && isObject(rules[name]) ? merged(rules[name], value) : value,
  ]);
  return { ...rules, ...Object.fromEntries(parts) };
}

/** Whether every rule of `part` is in force already. @param {any} rules @param {any} part @returns {boolean} */
export const includes = (rules, part) =>
  isObject(part) ? Object.entries(part).every(([name, value]) => includes(rules?.[name], value)) : same(rules, part);

/** Another game, with none of this one's rules but a chosen number of holes. @param {RulesObject} rules @param {RulesObject} game */
export const withGame = (rules, game) =>
  rules.holes && !rules.limit && !game.limit ? { ...game, holes: rules.holes } : game;

/** So many holes, or to a limit: never one left over from the other. @param {RulesObject} rules @param {"holes" | "limit"} kind @param {unknown} amount */
export function withLength(rules, kind, amount) {
  const { holes: _holes, limit: _limit, ...scoring } = rules;
  if (kind === "holes") return withValue({ ...scoring, holes: amount }, "standings.draw_at_limit", undefined);
  return { ...(rules.limit ? rules : scoring), limit: amount };
}
