/** How to play under given rules, for the rules page where there is no server. */

import { JOKER, rankOf } from "../cards.ts";
import type { Rules } from "../rules/declared.ts";
import { deepEqual } from "../rules/defaults.ts";
import { cardsTurnedUp, copiesOf, decksFor, inOrder, layoutOf, turnStyle } from "../rules/model.ts";
import { PRESETS } from "../rules/rulebook.ts";
import { listed, signed, tenths } from "../text.ts";
import { plural } from "./cards.ts";
import { describe } from "./describe.ts";
import { _, ngettext } from "./language.ts";
import { capitalised, countWord } from "./phrases.ts";

const BOXED_NAMES = { "play-nine": "Play Nine", skyjo: "Skyjo", cabo: "Cabo" };
const [FEWEST_PLAYERS, MOST_PLAYERS] = [2, 12];

/** The text of How to play: its title, a notice for a published game's name, and each section's paragraphs. */
export function howToPlay(rules: Rules) {
  const game = boxedGame(rules);
  const credit = _(
    "The name {game} belongs to its makers, who have no connection with " +
      "Scorekeeper. The leaflet in the box has the full rules.",
    { game },
  );
  return {
    title: game ? _("{game} in brief", { game }) : _("How to play Golf"),
    credit: game && credit,
    set_up: [`${decksText(rules)} ${jokersText(rules)}`.trim(), dealText(rules), firstTurnText(game)],
    turn: turnParagraphs(rules, game),
    ending: [endingText(rules, game), describe(rules, ["game"]).join(" ")],
    scoring: scoringParagraphs(rules),
    advice: adviceParagraphs(rules),
  };
}

/** The name of the published game that has this deck and layout; empty if there is none. */
export function boxedGame({ deck, cards }: Rules) {
  const found = Object.entries(BOXED_NAMES).find(([key]) => {
    const preset = PRESETS[key] as Partial<Rules>;
    return preset.cards === cards && deepEqual(preset.deck, deck);
  });
  return found?.[1] ?? "";
}

/** Says how many decks to use for each number of players. */
function decksText(rules: Rules) {
  const spans: Map<number, { least: number; most: number }> = new Map();
  for (let players = FEWEST_PLAYERS; players <= MOST_PLAYERS; players++) {
    const count = decksFor(rules, players);
    spans.set(count, { least: spans.get(count)?.least ?? players, most: players });
  }
  const sentences = [...spans].map(([count, span]) => {
    const blanks = { ...span, count: countWord(count) };
    if (spans.size === 1) return ngettext("Play with {count} deck.", "Play with {count} decks.", count, blanks);
    return ngettext(
      "For {least} to {most} players, use {count} deck.",
      "For {least} to {most} players, use {count} decks.",
      count,
      blanks,
    );
  });
  return sentences.join(" ");
}

const jokersText = (rules: Rules) =>
  rules.deck ? "" : JOKER in rules.values ? _("Leave the jokers in.") : _("Take the jokers out.");

function dealText(rules: Rules) {
  if (turnStyle(rules) === "memory") {
    return _("Deal four cards to each player, face down. Everyone looks once at two of theirs, and remembers them.");
  }
  const [cards, rows, columns, turned] = [rules.cards, ...layoutOf(rules), cardsTurnedUp(rules)].map(countWord);
  return _(
    "Deal {cards} cards to each player, face down, in {rows} rows of {columns}. Without " +
      "looking first, everyone turns {turned} of theirs face up.",
    { cards, rows, columns, turned },
  );
}

const firstTurnText = (boxed: string) =>
  [
    _("The other cards are the stock; turn its top card over to start the discard pile."),
    boxed
      ? _("The game’s leaflet says who begins.")
      : _("The player on the dealer’s left begins, and play goes to the left."),
  ].join(" ");

function turnParagraphs(rules: Rules, boxed: string) {
  const emptyStock = _("If the stock runs out, shuffle the discards, all but the top one, to make a new stock.");
  if (turnStyle(rules) === "memory") {
    return [
      _(
        "Draw from the stock, or take the top discard. Put it in place of one of your cards, and discard the card " +
          "that it replaces. One from the stock that you don’t want can be thrown straight away.",
      ),
      _(
        "Some cards, when thrown away like that, let you look at a card or swap one with another " +
          "player. Matching cards can be shed, which leaves empty places.",
      ),
      emptyStock,
    ];
  }
  const swap = _(
    "Draw from the stock, or take the top discard. Put it face up in place of any one of " +
      "your cards, seen or unseen, and discard the card that it replaces.",
  );
  const unwanted = [
    _(
      "A card from the discard pile has to go into your hand. One from the stock that you don’t want " +
        "can be thrown straight away; you then turn up one of your face-down cards.",
    ),
    ...(boxed ? [] : [_("Some tables insist on that, and some leave it to you.")]),
  ];
  const clearing = _("When a whole column is face up and alike, discard it. Its places stay empty.");
  return [swap, unwanted.join(" "), ...(turnStyle(rules) === "clearing" ? [clearing] : []), emptyStock];
}

/** Says how a hole ends. `boxed` is the published game's name, or empty for Golf. */
const endingText = (rules: Rules, boxed: string) =>
  [
    turnStyle(rules) === "memory"
      ? _("When you think that your hand is the lowest, call the end instead of drawing: you have gone out.")
      : _("When your last card is face up, you have gone out."),
    _("Everyone else gets one more turn, then all cards are shown and scored."),
    boxed ? _("Scorekeeper calls each round a hole.") : _("That is one hole, and the deal passes to the left."),
  ].join(" ");

function scoringParagraphs(rules: Rules) {
  const sentences = describe(rules, ["sets", "hand", "hole"]);
  if (rules.cancel.length && !rules.deck)
    sentences.push(_("Cards match by rank alone, and a Jack doesn’t match a Queen."));
  return [sentences.join(" "), _("In Scorekeeper, whoever sits a hole out takes its highest score.")];
}

/** Tips on playing well under these rules. */
function adviceParagraphs(rules: Rules) {
  const { values } = rules;
  const ranks = inOrder(Object.keys(values), rules).filter((card) => card === rankOf(card));
  const overDeck = (each: (rank: string) => number) =>
    ranks.reduce((sum, rank) => sum + each(rank) * copiesOf(rank, rules), 0);
  const mean = overDeck((rank) => values[rank]) / overDeck(() => 1);
  const cheapest = ranks.sort((a, b) => values[a] - values[b]).slice(0, JOKER in values ? 3 : 2);
  const matching = [
    _("Matching high cards is better than putting a low card beside a high one."),
    _("Look at the next player’s cards before you discard, and don’t hand them their match."),
  ];
  return [
    capitalised(_("{ranks} are the cards to take.", { ranks: listed(cheapest.map(plural)) })),
    _(
      "Treat a face-down card as about {points}; a deck’s cards average " +
        "{mean}. Replace what you know to be worse first.",
      { points: signed(Math.ceil(mean)), mean: tenths(mean) },
    ),
    ...(rules.cancel.length ? matching : []),
    _("Go out only when one more turn is unlikely to let anyone pass you."),
  ];
}
