/** The edits that the set-up makes to the rules. Each returns a rules object that `readRules` must still check. */
import type { Unchecked } from "../../types.ts";
import { GolfError } from "../errors.ts";
import { readRules, without } from "./checking.ts";
import type { Rules } from "./declared.ts";
import { deepEqual, differences, inFull, isObject, valueAt } from "./defaults.ts";
import { canMatch, goingOutMatters } from "./model.ts";
import { RULES } from "./rulebook.ts";

/** Rules as JSON, with only the keys that differ from their defaults. */
export type RulesObject = Record<string, Unchecked>;

/** The smallest thing that a person chooses: a whole rule, one entry of a table, or one item of a list. */
export interface Setting {
  /** The declared rule, such as `values`. */
  key: string;
  /** Where the value is in a rules object, such as `values.J`. */
  path: string;
  value: unknown;
}

/** Lists whose items are independent, so that a second one joins the first. The kinds in `cancel` are not. */
const GROWING_LISTS = ["wild", "standings.ties"];
/** Rules that name cards, and so mean something else with another deck. */
const ABOUT_CARDS = ["values", "matched", "wild", "ranks"];
const DEFAULTS = inFull(() => undefined);

/** A copy of the rules with the value at a dotted path set, or removed if it is undefined. */
export function withValue(rules: RulesObject, path: string, value: unknown): RulesObject {
  const [name, ...rest] = path.split(".");
  const { [name]: old, ...others } = rules;
  const part = rest.length ? withValue(old ?? {}, rest.join("."), value) : value;
  return part === undefined || (isObject(part) && !Object.keys(part).length) ? others : { ...others, [name]: part };
}

/** Splits a rules object into its settings. */
export function settingsIn(rules: RulesObject): Setting[] {
  return RULES.flatMap(({ key }): Setting[] => {
    const value = valueAt(rules, key);
    if (value === undefined) return [];
    if (GROWING_LISTS.includes(key)) return (value as string[]).map((item) => ({ key, path: key, value: item }));
    if (!isObject(value) || key === "deck") return [{ key, path: key, value }];
    return Object.entries(value).map(([name, entry]) => ({ key, path: `${key}.${name}`, value: entry }));
  });
}

/** Whether the rules have this setting, if only by default. */
export function isInForce({ key, path, value }: Setting, rules: Rules) {
  const present = valueAt(rules, path) ?? valueAt(DEFAULTS, path);
  return GROWING_LISTS.includes(key) ? (present as unknown[]).includes(value) : deepEqual(present, value);
}

/** Adds a setting to a rules object, in place of any other value at its path. */
export function withSetting(rules: RulesObject, { key, path, value }: Setting) {
  if (!GROWING_LISTS.includes(key)) return withValue(rules, path, value);
  // Tie-breaks must be in their declared order, which is also alphabetical.
  return withValue(rules, path, [...((valueAt(rules, path) as string[]) ?? []), value].sort());
}

/** Adds settings, and leaves every other rule as it is. */
export const withSettings = (rules: Rules, added: Setting[]) => added.reduce(withSetting, withExplicitCancel(rules));

/** The settings of `rules` that `other` lacks. */
export const settingsNotIn = (rules: Rules, other: Rules) =>
  settingsIn(withExplicitCancel(rules)).filter((setting) => !isInForce(setting, other));

/**
 * Splits a rule's example into the rule itself, and whatever else it needs that `rules` don't have yet.
 * For instance, "a tie counts as beaten" does nothing unless being beaten costs something.
 */
export function splitExample(key: string, example: RulesObject, rules: Rules) {
  const isMissing = (other: string) =>
    other.startsWith("going_out.") ? !goingOutMatters({ rules }) : valueAt(differences(rules), other) === undefined;
  const settings = settingsIn(example);
  return {
    own: settings.filter((setting) => setting.key === key),
    needed: settings.filter((setting) => setting.key !== key && isMissing(setting.key)),
  };
}

/** The rules of `game`, with each of the table's own house rules that still applies to it. */
export function withGame(rules: Rules, game: RulesObject, houseRules: Setting[]) {
  const gameRules = readRules(game);
  function applies({ key }: Setting) {
    if (key === "cards" || key === "deck") return false;
    if (key === "holes" && !rules.limit) return !gameRules.limit;
    if (ABOUT_CARDS.includes(key) && Boolean(rules.deck) !== Boolean(gameRules.deck)) return false;
    return key === "cancel" || RULES.find((rule) => rule.key === key)?.topic !== "sets" || canMatch(gameRules);
  }
  return houseRules.filter(applies).reduce((kept, setting) => {
    const withIt = withSetting(kept, setting);
    return canBePlayed(withIt) ? withIt : kept;
  }, game);
}

/** Applies one answer of the quiz. It replaces only the rules that the question's answers mention. */
export function withAnswer(rules: Rules, answer: RulesObject, allAnswers: RulesObject[]): Rules {
  const chosen = settingsIn(answer);
  // Cancelling a column is the plain answer. It agrees with rules in which rows cancel too, so those stay.
  const agrees = (path: string) =>
    chosen.some((setting) => setting.path === path) ||
    (path === "cancel" && rules.cancel.some((kind) => kind.startsWith("column")));
  const contradicted = allAnswers.flatMap(settingsIn).filter(({ path }) => !agrees(path));
  const cleared = contradicted.reduce((rest, { path }) => without(rest, path), rules);
  return readRules(withSettings(cleared, chosen));
}

/** Plays for a number of holes, or to a limit. Choosing one removes the other. */
export function withLength(rules: RulesObject, kind: "holes" | "limit", amount: unknown) {
  const { holes: _holes, limit: _limit, ...scoring } = rules;
  if (kind === "holes") return withValue({ ...scoring, holes: amount }, "standings.draw_at_limit", undefined);
  return { ...(rules.limit ? rules : scoring), limit: amount };
}

/** Whether `readRules` accepts this rules object. */
export function canBePlayed(rules: RulesObject) {
  try {
    return Boolean(readRules(rules));
  } catch (error) {
    if (error instanceof GolfError) return false;
    throw error;
  }
}

/** The rules that differ from their defaults, plus `cancel`, whose default changes with the number of cards. */
const withExplicitCancel = (rules: Rules): RulesObject => ({ ...differences(rules), cancel: rules.cancel });
