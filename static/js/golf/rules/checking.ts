/** Reads a rules object: it checks each rule's value, and then refuses combinations that can't be played. */

import { JOKER, RANKS, rankOf } from "../cards.ts";
import { GolfError } from "../errors.ts";
import { listed, quoted } from "../text.ts";
import { _ } from "../wording/language.ts";
import type { Rules } from "./declared.ts";
import { deepEqual, defaultCancel, differences, inFull, pruned, usualValues, valueAt } from "./defaults.ts";
import { LIMIT_HOLES, layoutOf } from "./model.ts";
import { PRESETS, RULES } from "./rulebook.ts";
import { RulesError, readObject, readShape } from "./shapes.ts";

const [MOST_WILD_RANKS, MOST_CARDS_WITH_WILDS] = [2, 10];
const RELEASE_1_KEYS = "cards values cancel matched kind_bonus block_bonus going_out holes limit decks".split(" ");

/** Reads a rules object, a preset's name, or null for the standard game. Throws a `GolfError` if it is impossible. */
export function readRules(value: unknown): Rules {
  if (typeof value === "string" && !Object.hasOwn(PRESETS, value)) {
    const blanks = { name: quoted(value), presets: listed(Object.keys(PRESETS), "or") };
    throw new GolfError(_("There is no preset {name}; choose {presets}.", blanks));
  }
  const given = new Map(flattened(typeof value === "string" ? PRESETS[value] : (value ?? {}), ""));
  const known: Map<string, unknown> = new Map([["cards", 6]]);
  const deciding = RULES.filter(({ key }) => key === "cards" || key === "deck");
  for (const { key, shape } of new Set([...deciding, ...RULES])) {
    if (!given.has(key) || (given.get(key) === null && shape.nullable)) continue;
    known.set(key, readShape(shape, given.get(key), key, Object(Object.fromEntries(known))));
  }
  const rules = inFull((key) => known.get(key));
  rules.values = { ...usualValues(rules.deck), ...Object(known.get("values")) };
  if (!known.has("cancel")) rules.cancel = defaultCancel(rules.cards);
  if (!known.has("holes") && rules.limit) rules.holes = LIMIT_HOLES;
  for (const [key, problem] of impossibleCombinations(rules)) throw new RulesError(key, problem);
  return fitsRelease1(rules) ? rulesForFile(rules) : rules;
}

/** The rules object as it is stored. A key that release 1 didn't know is left out at its default. */
export const rulesForFile = (rules: Rules): Rules =>
  Object(
    pruned(
      inFull((key) => valueAt(rules, key)),
      inFull(() => undefined),
      knownToRelease1,
    ),
  );

/** Whether release 1 can read and score these rules. */
export const fitsRelease1 = (rules: Rules) =>
  Object.keys(rulesForFile(rules)).length === RELEASE_1_KEYS.length &&
  !rules.going_out.beaten.plus_each &&
  rules.cards <= 10 &&
  rules.holes <= 36 &&
  (rules.decks ?? 1) <= 4 &&
  Object.keys(rules.values).every((card) => RANKS.includes(card)) &&
  !rules.cancel.includes("column_two") &&
  rules.block_bonus !== "minus_value";

/** These rules with one key, such as `wild` or `values.J`, reset to its default. Rules that need it go too. */
export function without(rules: Rules, key: string): Rules {
  const data = JSON.parse(JSON.stringify(differences(rules)));
  for (let next = key; valueAt(data, next) !== undefined; ) {
    const [name, ...within] = next.split(".").reverse();
    Reflect.deleteProperty(within.length ? (valueAt(data, within.reverse().join(".")) ?? {}) : data, name);
    try {
      return readRules(data);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      next = error.key;
    }
  }
  return readRules(data);
}

/** Whether release 1 had the rule with this dotted key. */
const knownToRelease1 = (key: string) => RELEASE_1_KEYS.includes(key.split(".")[0]) && !key.endsWith(".plus_each");

/** The dotted key and the value of each rule that a JSON object sets. */
function flattened(data: unknown, prefix: string): [string, unknown][] {
  const within = RULES.filter(({ key }) => key.startsWith(prefix)).map(({ key }) => key.slice(prefix.length));
  const names = [...new Set(within.map((key) => key.split(".")[0]))];
  return Object.entries(readObject(data, prefix.slice(0, -1) || "rules", names)).flatMap(([name, value]) =>
    within.includes(name) ? [[prefix + name, value]] : flattened(value, `${prefix}${name}.`),
  );
}

/** Yields the key at fault and the problem, for each combination of rules that can't be played. */
function* impossibleCombinations(rules: Required<Rules>): Generator<[string, string]> {
  const { cards, wild, values } = rules;
  if (deepEqual(rules.deck, {})) yield ["deck", _("needs at least one number")];
  yield* impossibleSets("cancel", rules.cancel, rules);
  for (const [rank, own] of Object.entries(rules.ranks))
    yield* impossibleSets(`ranks.${rank}.cancel`, own.cancel ?? [], rules);
  const mentions = { "matched.Joker": Object.keys(rules.matched), "ranks.Joker": Object.keys(rules.ranks), wild };
  for (const [key, mentioned] of Object.entries(mentions)) {
    if (mentioned.includes(JOKER) && !(JOKER in values))
      yield [key, _("jokers are not in play until the Joker has a value")];
  }
  if (new Set(wild.map(rankOf)).size > MOST_WILD_RANKS)
    yield ["wild", _("at most {most} ranks can be wild", { most: MOST_WILD_RANKS })];
  if (wild.length && cards > MOST_CARDS_WITH_WILDS) {
    yield ["wild", _("needs a layout of up to {most} cards, not {cards}", { most: MOST_CARDS_WITH_WILDS, cards })];
  }
  if (Object.keys(values).every((card) => wild.includes(card)))
    yield ["wild", _("some cards of the deck must not be wild")];
  if (rules.standings.draw_at_limit && !rules.limit) yield ["standings.draw_at_limit", _("needs a points limit")];
}

/** Yields `key` and the problem, for each way in which these kinds of set clash with each other or the layout. */
function* impossibleSets(key: string, kinds: string[], rules: Rules): Generator<[string, string]> {
  for (const kind of ["any_pair", "any_set"]) {
    if (kinds.includes(kind) && kinds.length > 1)
      yield [key, _("{kind} cannot be combined with another kind of set", { kind })];
  }
  for (const other of ["column", "column_pair"]) {
    if (kinds.includes("column_two") && kinds.includes(other)) {
      yield [key, _("{kind} cannot be combined with {other}", { kind: "column_two", other })];
    }
  }
  const [rows, columns] = layoutOf(rules);
  if (kinds.includes("diagonal") && rows !== columns) {
    yield [key, _("a diagonal needs a square of 4, 9 or 16 cards, not {cards}", { cards: rules.cards })];
  }
}
