/** Describes a game's rules in plain sentences. */

import { JOKER, RANKS, rankOf } from "../cards.ts";
import type { Rules } from "../rules/declared.ts";
import { deepEqual, defaultCancel, differences, inFull, usualValues, valueAt } from "../rules/defaults.ts";
import { byNumber, canMatch, goingOutMatters, inOrder, isMatchPlay, layoutOf, openEnded } from "../rules/model.ts";
import { RULES } from "../rules/rulebook.ts";
import { clauses, listed, signed } from "../text.ts";
import type { DeclaredRule, Effect } from "../types.ts";
import { cardName, plural, theCard } from "./cards.ts";
import { _, N_, ngettext } from "./language.ts";
import { capitalised, countWord } from "./phrases.ts";
import {
  blockBonusSentences,
  cancelSentences,
  kindBonusSentences,
  matchedSentences,
  ownRankSentences,
} from "./sets.ts";

const TOPICS = ["cards", "sets", "hand", "hole", "game"];
const MULTIPLIED: Record<number, string> = {
  0: N_("has their score wiped to 0, if it is above zero"),
  2: N_("has their score doubled, if it is above zero"),
  3: N_("has their score tripled, if it is above zero"),
};

/** Rules whose sentences depend on other rules, or take more than one message with blanks. */
const OWN_WORDING: Record<string, (rules: Required<Rules>) => string[]> = {
  cards: (rules) => [layoutSentence(rules)],
  values: valueSentences,
  deck: deckSentences,
  decks: () => [],
  cancel: cancelSentences,
  matched: matchedSentences,
  kind_bonus: kindBonusSentences,
  block_bonus: blockBonusSentences,
  ranks: ownRankSentences,
  "going_out.tie_is_lowest": tieSentences,
  holes: (rules) => [lengthSentence(rules)],
  limit: () => [],
};

const DESCRIBED_UNDER: Record<string, string> = { decks: "cards", limit: "holes" };

/** The game's length in a few words: `nine holes` or `to 100 points`. */
export function lengthInBrief(rules: Rules) {
  const blanks = { limit: rules.limit ?? 0, holes: holesInWords(rules) };
  const toLimit = openEnded(rules) ? _("to {limit} points", blanks) : _("{holes} or to {limit} points", blanks);
  return rules.limit ? toLimit : blanks.holes;
}

/** The size of a hand and the length of the game: `Six cards · nine holes`. */
export const summary = (rules: Rules) =>
  capitalised(_("{cards} cards · {length}", { cards: countWord(rules.cards), length: lengthInBrief(rules) }));

/** The summary and any house rules: `Six cards · nine holes · jokers −2`. */
export const inBrief = (given: Rules) => [summary(given), ...houseRulesInBrief(given)].join(" · ");

/** A few words for each way in which the rules differ from the usual ones. */
export function houseRulesInBrief(given: Rules) {
  const rules = inFull((key) => valueAt(given, key));
  const { [JOKER]: joker, ...values } = rules.values;
  const usual = inFull(() => undefined).going_out;
  const doubled = deepEqual(rules.going_out, { ...usual, beaten: { ...usual.beaten, times: 2 } });
  const named = ["wild", "standings.by", "going_out.beaten", "going_out.lowest"];
  const others = RULES.filter(({ key }) => key === "ranks" || !(key in OWN_WORDING || named.includes(key)));
  const matches = canMatch(rules);
  const found = [
    rules.deck && _("number cards"),
    joker !== undefined && _("jokers {points}", { points: signed(joker) }),
    !deepEqual(values, usualValues(rules.deck)) && _("own card values"),
    rules.wild.length && _("wild cards"),
    !deepEqual(rules.cancel, defaultCancel(rules.cards)) &&
      (deepEqual(rules.cancel, ["column_pair"]) ? _("pairs in a column") : _("own matching")),
    matches &&
      !deepEqual(rules.matched, {}) &&
      (deepEqual(rules.matched, { 2: "keep" }) ? _("twos keep") : _("special sets")),
    matches && (rules.block_bonus || !deepEqual(rules.kind_bonus, {})) && _("bonuses"),
    goingOutMatters({ rules }) && (doubled ? _("doubled if beaten") : _("going out counts")),
    isMatchPlay(rules) && _("match play"),
    others.some((rule) => sentencesOf(rule, rules).length) && _("more house rules"),
  ];
  return found.flatMap((words) => words || []);
}

/** Describes every rule of the game, a sentence each. */
export function describe(given: Rules, topics: string[] = TOPICS) {
  const rules = inFull((key) => valueAt(given, key));
  return topics.flatMap((topic) => RULES.flatMap((rule) => (rule.topic === topic ? sentencesOf(rule, rules) : [])));
}

/** The sentences that describe each rule that is not at its default, by the rule's key. */
export function rulesInForce(given: Rules) {
  const [rules, changed] = [inFull((key) => valueAt(given, key)), differences(given)];
  const found = RULES.filter(({ key }) => valueAt(changed, key) !== undefined).map((rule) => {
    const said = sentencesOf(RULES.find(({ key }) => key === DESCRIBED_UNDER[rule.key]) ?? rule, rules);
    return [rule.key, said.length ? said : [_(rule.label)]] as const;
  });
  return Object.fromEntries(found);
}

/** The sentences that describe one rule's value. There are none if it has no effect. */
function sentencesOf({ key, topic, shape, sentence, default: usual }: DeclaredRule, rules: Required<Rules>) {
  const value = valueAt(rules, key);
  if (topic === "sets" && key !== "cancel" && !canMatch(rules)) return [];
  if (key in OWN_WORDING) return OWN_WORDING[key](rules);
  if (deepEqual(value, usual)) return [];
  const items = [value].flat().map(String);
  const choice = shape.kind === "Several" ? shape.of : shape;
  if (choice.kind === "Choice") return items.map((option) => _(choice.options[option]));
  if (shape.kind === "Several") {
    return [
      _(sentence, { value: listed(items.map((card) => (card === rankOf(card) ? plural(card) : theCard(card)))) }),
    ];
  }
  if (shape.kind === "Table") {
    return byNumber(Object(value)).map(([from, to]) => _(sentence, { key: signed(from), value: signed(to) }));
  }
  return [
    _(sentence, shape.kind === "Record" ? { effect: effectInWords(Object(value)) } : { value: signed(items[0]) }),
  ];
}

function layoutSentence(rules: Rules) {
  const [cards, rows, columns] = [rules.cards, ...layoutOf(rules)].map(countWord);
  if (!rules.decks) return _("Each player has {cards} cards, in {rows} rows of {columns}.", { cards, rows, columns });
  return ngettext(
    "Each player has {cards} cards, in {rows} rows of {columns}, from {count} deck.",
    "Each player has {cards} cards, in {rows} rows of {columns}, from {count} decks.",
    rules.decks,
    { cards, rows, columns, count: countWord(rules.decks) },
  );
}

/** Rows for a table of values: `["Ace", "1"]`, `["3 to 10", "face value"]`. */
export function cardValues(rules: Rules) {
  const worth = (card: string) => (card === String(rules.values[card]) ? null : rules.values[card]);
  return runsOfCards(rules.values, worth, rules).map((cards) => [
    runName(cards, rules),
    cards.length > 1 && worth(cards[0]) === null ? _("face value") : signed(rules.values[cards[0]]),
  ]);
}

/** Sorts the cards that are an object's keys, and groups neighbours for which `measure` gives the same value. */
function runsOfCards(byCard: object, measure: (card: string) => unknown, rules: Rules) {
  const found: string[][] = [];
  for (const card of inOrder(Object.keys(byCard), rules)) {
    const before = found.at(-1)?.at(-1) ?? "";
    const follows = rules.deck
      ? Number(card) === Number(before) + 1
      : card !== JOKER && RANKS.includes(card) === RANKS.includes(before);
    if (before && follows && measure(before) === measure(card)) found.at(-1)?.push(card);
    else found.push([card]);
  }
  return found;
}

/** Names a run of cards: `3 to 10`, or `Jack, Queen`. */
function runName(cards: string[], rules: Rules) {
  if (cards.length < 3 || cards[0] !== rankOf(cards[0])) return cards.map(rules.deck ? signed : cardName).join(", ");
  const [first, last] = [cards[0], cards[cards.length - 1]].map((card) => (/^\d+$/.test(card) ? card : cardName(card)));
  return _("{first} to {last}", { first, last });
}

/** Says what each card is worth, as a list of one sentence. */
export function valueSentences(rules: Rules) {
  if (rules.deck && deepEqual(rules.values, usualValues(rules.deck))) return [_("Each card is worth its number.")];
  const rows = cardValues(rules).map(([cards, points]) => _("{cards} {points}", { cards, points }));
  return [_("Points: {values}.", { values: clauses(rows) })];
}

/** Says which number cards the deck holds; an empty list for ordinary playing cards. */
function deckSentences(rules: Rules) {
  const { deck } = rules;
  if (!deck) return [];
  const parts = runsOfCards(deck, (number) => deck[number], rules).map((numbers) => {
    const blanks = { copies: countWord(deck[numbers[0]]), numbers: runName(numbers, rules) };
    return numbers.length > 1 ? _("{copies} each of {numbers}", blanks) : _("{copies} of the {numbers}", blanks);
  });
  return [_("The deck has number cards: {cards}.", { cards: clauses(parts) })];
}

/** Says whether a player who goes out and ties is beaten; an empty list if going out changes no score. */
function tieSentences(rules: Rules) {
  if (!goingOutMatters({ rules })) return [];
  return [rules.going_out.tie_is_lowest ? _("A tie counts as lowest.") : _("A tie counts as beaten.")];
}

/** Says when the game ends and, except in match play, that the lowest total wins. */
function lengthSentence(rules: Required<Rules>) {
  const blanks = { limit: rules.limit ?? 0, holes: holesInWords(rules) };
  if (isMatchPlay(rules)) {
    if (!rules.limit) return _("The game ends after {holes}.", blanks);
    return _("The game ends when a total reaches {limit}, or after {holes}.", blanks);
  }
  if (!rules.limit) return _("The lowest total after {holes} wins.", blanks);
  return _("The game ends when a total reaches {limit}, or after {holes}; the lowest total wins.", blanks);
}

const holesInWords = (rules: Rules) =>
  ngettext("{holes} hole", "{holes} holes", rules.holes, { holes: countWord(rules.holes) });

/** What an effect does, as the end of a sentence: `has their score doubled, and adds 5 points`. */
function effectInWords({ times = 1, plus = 0, plus_each = 0 }: Effect) {
  const parts = [];
  if (times === "worst") parts.push(_("takes the hole’s highest score"));
  else if (times !== 1) {
    parts.push(_(MULTIPLIED[times] ?? N_("has their score multiplied by {times}, if it is above zero"), { times }));
  }
  if (plus > 0) parts.push(ngettext("adds {count} point", "adds {count} points", plus));
  else if (plus) parts.push(ngettext("takes off {count} point", "takes off {count} points", -plus));
  if (plus_each) parts.push(_("adds {points} for each player who beat them", { points: signed(plus_each) }));
  return parts.reduce((first, second) => _("{first}, and {second}", { first, second }));
}
