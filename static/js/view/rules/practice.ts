/** The practice hole on the rules page. Nothing of it is stored. */

import type { Rules } from "../../golf/rules/declared.ts";
import { turnStyle } from "../../golf/rules/model.ts";
import { scoreHand } from "../../golf/scoring/hand.ts";
import { signed } from "../../golf/text.ts";
import type { ScoredCell } from "../../golf/types.ts";
import { spoken } from "../../golf/wording/cards.ts";
import { _ } from "../../golf/wording/language.ts";
import { explainExtras } from "../../golf/wording/scorecard.ts";
import { describeComputersTurn, describeYourMove, hint, prompt, refusal, verdict } from "../../practice/coach.ts";
import type { Move, Position } from "../../practice/hole.ts";
import { deal, faceUp, isAllowed, play, playerView, result } from "../../practice/hole.ts";
import { advise } from "../../practice/player.ts";
import { paintCard } from "../cards.ts";
import { all, byId, children, mark, one, say } from "../dom.ts";
import { example, paragraph } from "./example.ts";

/** The computer waits this long, so that you see your own discard before it is covered. */
const THINKING_MS = 1400;
const root = byId("practice");
let position: Position;
let thinking: number | undefined;
/** The place in the computer's hand that it changed last, which is highlighted. */
let changed = -1;

/** Deals a new hole. It hides the section for a game such as Skyjo, whose turns differ from Golf's. */
export function startPractice(rules: Rules) {
  clearTimeout(thinking);
  mark(root, "hidden", turnStyle(rules) !== "golf");
  if (root.hidden) return;
  position = deal(rules, Math.random);
  changed = -1;
  mark(one(root, ".practice-table"), "data-wide", position.table.columns > 3);
  paint("");
}

root.addEventListener("click", (event) => {
  const button = (event.target as Element).closest("button");
  const action = button?.dataset.practice;
  if (action === "again") {
    startPractice(position.table.rules);
    one(root, "#your-cards button").focus();
  } else if (!button || position.seat !== 0 || position.phase === "over") return;
  else if (action === "hint") {
    const { words, move } = hint(position);
    paint(words, move);
    byId("your-news").scrollIntoView({ block: "nearest" });
  } else playYourMove(moveFor(button));
});

/** The move that tapping this pile or card would make now. */
function moveFor(button: HTMLElement): Move {
  const { practice, at } = button.dataset;
  if (practice === "stock") return { kind: "stock" };
  if (practice === "discards") return { kind: position.held ? "throw" : "discards" };
  return { kind: position.held ? "swap" : "turn", at: Number(at) };
}

/** Plays the learner's move, or says why not. If that ends their turn, starts a timer for the computer's. */
function playYourMove(move: Move) {
  if (!isAllowed(position, move)) return paint(refusal(position, move));
  const before = position;
  position = play(before, move, Math.random);
  const news = describeYourMove(before, move, position);
  paint(news);
  if (position.seat === 1 && position.phase !== "over") thinking = setTimeout(() => computersTurn(news), THINKING_MS);
}

/** Plays the computer's whole turn. `earlier` is the message about the learner's move, which stays on the screen. */
function computersTurn(earlier: string) {
  const before = position;
  const moves = [];
  while (position.seat === 1 && position.phase !== "over") {
    const { move } = advise(playerView(position));
    moves.push(move);
    position = play(position, move, Math.random);
    if ("at" in move && before.phase !== "open") changed = move.at;
  }
  paint(earlier, undefined, describeComputersTurn(before, moves, position));
}

/** Draws the table, both players' news and any hinted move. At the hole's end, shows and focuses the scores. */
function paint(news: string, hinted: Move | undefined = undefined, computers = "") {
  const { phase, seat, held, discards, table } = position;
  const scores = phase === "over" ? result(position, [_("Your hand"), _("The computer")]) : [];
  mark(root, "data-phase", seat === 1 && phase !== "over" ? "waiting" : phase);
  say(byId("your-news"), news);
  say(byId("computers-news"), computers);
  say(
    byId("prompt"),
    scores.length ? verdict(scores[0].score ?? 0, scores[1].score ?? 0) : hinted ? "" : prompt(position),
  );

  paintHand(byId("computers-cards"), 1, ".practice-card[role=img]");
  paintHand(byId("your-cards"), 0, "button.practice-card");
  for (const [at, card] of [...byId("computers-cards").children].entries()) mark(card, "data-changed", at === changed);
  const pile = one(root, "[data-practice=discards]");
  const top = discards.at(-1);
  paintSingleCard(pile, top);
  mark(pile, "aria-label", top ? _("Discards: {card}", { card: spoken(top) }) : _("Discards: empty"));
  paintSingleCard(byId("held"), held?.card);
  mark(byId("held"), "data-empty", !held);

  for (const button of all(root, ".practice-table button:not([data-practice=hint])")) {
    const move = moveFor(button);
    mark(button, "aria-disabled", String(seat !== 0 || !isAllowed(position, move)));
    mark(button, "data-hinted", JSON.stringify(move) === JSON.stringify(hinted));
  }
  const hadFocus = root.contains(document.activeElement);
  byId("practice-working").replaceChildren(...scores.flatMap((cell) => scoreFigure(cell, table.columns)));
  mark(byId("practice-end"), "hidden", !scores.length);
  if (scores.length && hadFocus) byId("practice-end").focus({ preventScroll: true });
}

function paintHand(holder: HTMLElement, seat: number, part: string) {
  const cards = faceUp(position, seat);
  const scored = scoreHand(cards, position.table);
  mark(holder, "data-columns", String(position.table.columns));
  for (const [at, place] of children(holder, cards.length, part).entries()) {
    const card = cards[at];
    paintCard(place.children[0], scored, at);
    if (!card) mark(place.children[0], "data-state", "down");
    const blanks = { number: at + 1, column: (at % position.table.columns) + 1, card: card ? spoken(card) : "" };
    const up = scored.cancelled.includes(at)
      ? _("Card {number}, column {column}: {card}, cancelled", blanks)
      : _("Card {number}, column {column}: {card}", blanks);
    mark(place, "data-at", String(at));
    mark(place, "aria-label", card ? up : _("Card {number}, column {column}: face down", blanks));
  }
}

const paintSingleCard = (holder: HTMLElement, card: string | undefined) =>
  paintCard(one(holder, ".card"), { ranks: [card ?? null], cancelled: [], kept: [] }, 0);

/** An element that shows a finished hand with its score and working; an empty list if it has no cards. */
function scoreFigure(cell: ScoredCell, columns: number) {
  if (!cell.cards) return [];
  const figure = example(
    cell.cards,
    columns,
    _("{title}: {points}", { title: cell.player.label, points: signed(cell.score ?? 0) }),
  );
  const extras = explainExtras(cell);
  if (extras) one(figure, "figcaption").append(paragraph(extras, "hint"));
  return figure;
}
