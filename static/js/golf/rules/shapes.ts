/** Reads a rule's JSON by its shape, and refuses what is out of range. */

import { RANKS, rankOf } from "../cards.ts";
import { GolfError } from "../errors.ts";
import { playingCards } from "../notation.ts";
import { parseNumber } from "../numbers.ts";
import { listed, quoted, signed } from "../text.ts";
import type { RuleShape } from "../types.ts";
import { _ } from "../wording/language.ts";
import type { Rules } from "./declared.ts";
import { isObject } from "./defaults.ts";
import { inOrder } from "./model.ts";

/** A set of rules is not possible. `key` is the dotted path of the rule at fault, such as `values.J`. */
export class RulesError extends GolfError {
  key: string;
  problem: string;

  constructor(key: string, problem: string) {
    super(_("Rule “{key}”: {problem}.", { key, problem }));
    this.key = key;
    this.problem = problem;
  }
}

/** The rules that are read first, because other rules' ranges depend on them. */
type Known = Pick<Rules, "cards" | "deck">;

/** Checks a JSON value against a rule's shape, and returns it in its plain form. `key` names the rule in any error. */
export function readShape(shape: RuleShape, given: unknown, key: string, known: Known): unknown {
  const refuse = (problem: string): never => {
    throw new RulesError(key, problem);
  };
  const value = quoted(given);
  const number = parseNumber(given);
  const word = typeof given === "string" ? given.trim().toLowerCase() : "";
  switch (shape.kind) {
    case "Number":
    case "NumberCard": {
      const words = Object.keys(shape.words);
      if (words.includes(word)) return word;
      if (number !== null && number >= shape.least && number <= shape.most) return number;
      const blanks = { least: signed(shape.least), most: shape.most, value, words: listed(words.map(quoted), "or") };
      if (words.length) refuse(_("must be a whole number from {least} to {most} or {words}, not {value}", blanks));
      return refuse(_("must be a whole number from {least} to {most}, not {value}", blanks));
    }
    case "Count":
      if (number !== null && number >= 2 && number <= known.cards) return number;
      return refuse(_("a step is a count of cards from 2 to {cards}, not {value}", { cards: known.cards, value }));
    case "Among":
      if (number !== null && shape.numbers.includes(number)) return number;
      return refuse(_("must be {choices}, not {value}", { choices: listed(shape.numbers.map(String), "or"), value }));
    case "Flag":
      return typeof given === "boolean" ? given : refuse(_("must be true or false, not {value}", { value }));
    case "Choice": {
      const blanks = { choices: listed(Object.keys(shape.options), "or"), value };
      if (Object.hasOwn(shape.options, word)) return word;
      return refuse(shape.refusal ? _(shape.refusal, blanks) : _("must be {choices}, not {value}", blanks));
    }
    case "Card": {
      if (known.deck && Object.keys(known.deck).length) {
        return String(number) in known.deck
          ? String(number)
          : refuse(_("{value} is not a number in the deck", { value }));
      }
      const [card = "", another] = playingCards(number === null ? word : String(number));
      const fine = !another && RANKS.includes(shape.suits ? rankOf(card) : card);
      return fine ? card : refuse(_("{value} is not a rank", { value }));
    }
    case "Several": {
      if (!Array.isArray(given)) return refuse(_("must be a list, not {value}", { value }));
      const items = [...new Set(given.map((item) => String(readShape(shape.of, item, key, known))))];
      const options = shape.of.kind === "Choice" && Object.keys(shape.of.options);
      const sorted = options ? options.filter((option) => items.includes(option)) : inOrder(items, known);
      const inTurn = !shape.in_order || String(sorted) === String(items);
      return inTurn ? sorted : refuse(_("must be in the order {order}", { order: sorted.join(", ") }));
    }
    case "Table": {
      const entries: Record<string, unknown> = {};
      for (const [text, item] of Object.entries(readObject(given, key))) {
        const name = String(readShape(shape.keys, text, key, known));
        if (name in entries) refuse(_("{name} is given twice", { name }));
        entries[name] = readShape(shape.values, item, `${key}.${name}`, known);
      }
      return entries;
    }
    case "Record": {
      const parts = Object.entries(readObject(given, key, Object.keys(shape.parts)));
      return Object.fromEntries(
        parts.map(([name, part]) => [name, readShape(shape.parts[name], part, `${key}.${name}`, known)]),
      );
    }
  }
}

/** Checks that a value is a JSON object and, if `names` are given, that it has no other keys. */
export function readObject(given: unknown, key: string, names?: string[]) {
  if (!isObject(given)) throw new RulesError(key, _("must be an object, not {value}", { value: quoted(given) }));
  const unknown = Object.keys(given).find((name) => names && !names.includes(name));
  if (!names || unknown === undefined) return given;
  throw new RulesError(
    key,
    _("{value} is not a known key; use {choices}", { value: quoted(unknown), choices: listed(names, "or") }),
  );
}
