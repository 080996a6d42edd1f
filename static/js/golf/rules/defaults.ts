/** Rules by their dotted keys, and the defaults of those that a stored rules object leaves out. */
import type { Rules } from "./declared.ts";
import { LIMIT_HOLES } from "./model.ts";
import { RULES } from "./rulebook.ts";

/** The value at a dotted key, such as `going_out.beaten`. */
export const valueAt = (rules: object, key: string): unknown =>
  key.split(".").reduce((group, name) => group && Reflect.get(group, name), rules);

const defaultOf = (key: string) => RULES.find((rule) => rule.key === key)?.default;

export const defaultCancel = (cards: number) => (cards === 9 ? ["column", "row"] : ["column"]);

/** Each rank's default points: its number in a deck of number cards, and otherwise the standard value. */
export const usualValues = (deck: Rules["deck"]): Record<string, number> =>
  deck ? Object.fromEntries(Object.keys(deck).map((rank) => [rank, Number(rank)])) : Object(defaultOf("values"));

/** Whether two JSON values are equal, whatever the order of their keys. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((name) => deepEqual(Reflect.get(a, name), Reflect.get(b, name)));
}

/** Builds a rules object with every key. `given` returns a key's value, or undefined for its default. */
export function inFull(given: (key: string) => unknown): Required<Rules> {
  const rules = Object();
  for (const { key, shape, default: usual } of RULES) {
    const [name, group] = key.split(".").reverse();
    const value = given(key) ?? usual;
    if (group) rules[group] ??= {};
    (group ? rules[group] : rules)[name] = shape.kind === "Record" ? { ...Object(usual), ...Object(value) } : value;
  }
  return rules;
}

/** The shortest rules object that means the same: only the keys that differ from their defaults. */
export function differences(rules: Rules): Partial<Rules> {
  const usual = { ...inFull(() => undefined), values: usualValues(rules.deck), cancel: defaultCancel(rules.cards) };
  if (rules.limit) usual.holes = LIMIT_HOLES;
  return pruned(
    inFull((key) => valueAt(rules, key)),
    usual,
    () => false,
  );
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `values` without the keys that are at their defaults, apart from those that are `always` written. */
export function pruned(values: object, defaults: object, always: (key: string) => boolean, prefix = ""): object {
  const kept = Object.entries(values).flatMap(([name, value]) => {
    const usual = Reflect.get(defaults, name);
    if (deepEqual(value, usual) && !always(prefix + name)) return [];
    return [[name, isObject(value) && isObject(usual) ? pruned(value, usual, always, `${prefix}${name}.`) : value]];
  });
  return Object.fromEntries(kept);
}
