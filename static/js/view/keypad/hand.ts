/** Draws the felt: whose hand is being entered, its cards or total, and its arithmetic. */

import { AWAY } from "../../golf/cards.ts";
import { goingOutMatters } from "../../golf/scorecard.ts";
import type { Scorecard, ScoredCell } from "../../golf/types.ts";
import { _ } from "../../golf/wording/language.ts";
import { brief, explain, explainExtras, isolated, signed, surplusWarning } from "../../golf/words.ts";
import { handInBrief, lastStored } from "../../keypad/cells.ts";
import { handOf, isEmpty } from "../../keypad/draft.ts";
import { wentOutCell } from "../../keypad/position.ts";
import { sumText, totalOf } from "../../keypad/sum.ts";
import type { Draft, Keypad, KnownGame } from "../../keypad/types.ts";
import { colourOf } from "../colours.ts";
import { afterPaint, animate, byId, mark, say } from "../dom.ts";
import { paintWentOut } from "./keys.ts";
import { paintSlots, scoreIfKnown } from "./slots.ts";

const LONG_NAME = 14;
const LONG_SUM = 7;

/** Draws the open hand. The line under it has a warning, its arithmetic, or the hand entered just before. */
export function paintOpenHand(keypad: Keypad, game: KnownGame, draft: Draft, cell: ScoredCell) {
  const { position, warning, justStored } = keypad;
  const { scorecard } = game;
  const { scoring } = scorecard.state;
  paintNameplate(draft, cell, scorecard);
  const wentOut = goingOutMatters(scorecard.state) ? wentOutCell(position, game) : undefined;
  mark(byId("nameplate"), "data-going-out", Boolean(wentOut));
  paintWentOut("out", wentOut, scorecard, wentOut !== cell);

  const scored = scoreIfKnown(draft.cards, scorecard);
  const cursor = draft.retyping && !isEmpty(draft) ? -1 : draft.cursor;
  const sideways = Boolean(position.sideways) && scoring.rows !== scoring.columns;
  paintSlots(byId("cards"), { cards: draft.cards, cursor }, scored, scoring, sideways);
  say(byId("digits"), sumText(draft.digits));
  mark(byId("digits"), "data-long", draft.digits.length > LONG_SUM);

  const byCards = draft.mode === "cards";
  const sumOfDigits = /\d[-+]/.test(draft.digits) ? totalOf(draft.digits) : null;
  const points =
    (byCards ? !isEmpty(draft) && scored && signed(scored.points) : sumOfDigits !== null && signed(sumOfDigits)) || "";
  say(byId("so-far"), points);
  say(byId("so-far-label"), points && (handOf(draft, scoring) === null ? _("so far") : _("scores")));

  const { hand } = cell.entry;
  const alert =
    warning ??
    (hand !== draft.seen && _("Another phone has entered this hand: {hand}.", { hand: handInBrief(hand, scorecard) }));
  const arithmetic = byCards && scored && draft.cards.filter(Boolean).length > 1 ? explain(scored) : "";
  const extras = draft.touched && hand !== null ? "" : explainExtras(cell);
  const working = alert || [arithmetic, extras].filter(Boolean).join("\n");
  say(byId("working"), working);
  mark(byId("working"), "data-alert", Boolean(alert));

  // A hand leaves the felt as soon as it is stored, so the line shows that hand until the open one is begun or changed.
  const showsLast = !alert && (justStored || (!working && !draft.touched && hand === null));
  paintLastHand(showsLast ? lastStored(keypad.past, scorecard) : undefined, scorecard);
}

/** Names the hand's owner, and gives the nameplate and the keys their colour. A new name swells for a moment. */
function paintNameplate(draft: Draft, cell: ScoredCell, scorecard: Scorecard) {
  const { player, hole, key } = cell;
  const nameplate = byId("nameplate");
  const colour = colourOf(player);
  mark(nameplate, "data-colour", colour);
  const previous = nameplate.dataset.hand;
  mark(nameplate, "data-hand", key);
  // Recolouring every key would double the time that a hand's last tap takes to show.
  if (!previous) mark(byId("keys"), "data-colour", colour);
  else if (previous !== key)
    afterPaint(() => {
      mark(byId("keys"), "data-colour", colour);
      animate(nameplate, { transform: ["none", "scale(1.25)", "none"] });
    });
  const name = player.label.length > LONG_NAME ? brief(player) : isolated(player.label);
  say(byId("owner"), draft.mode === "cards" ? _("{name}’s cards", { name }) : _("{name}’s score this hole", { name }));
  say(byId("owner-hole"), _("Hole {hole}", { hole }));
  // The header already names the hole being played.
  mark(byId("owner-hole"), "hidden", hole === scorecard.current?.number);
  say(byId("prompt"), promptFor(draft, scorecard));
}

/** The prompt that tells the person what to do next with the open hand. */
function promptFor(draft: Draft, { state }: Scorecard) {
  if (draft.seen === AWAY && isEmpty(draft)) return _("Sat out. Enter a hand to change that.");
  if (draft.mode === "total")
    return goingOutMatters(state) ? _("The hand’s own total, before going out.") : _("Type it, then press Save");
  if (isEmpty(draft)) return _("Press the first card on the keypad");
  if (draft.retyping) return _("Tap a wrong card to change it");
  return draft.cards[draft.cursor] ? _("Press the correct card. That saves it") : _("Press the next card");
}

/** Shows the score and arithmetic of the hand just entered or corrected. A new hand goes once its hole is over. */
function paintLastHand(last: ReturnType<typeof lastStored>, scorecard: Scorecard) {
  const corrected = last?.change.before.hand !== null;
  const cell = last && (corrected || last.cell.hole >= (scorecard.current?.number ?? 0)) ? last.cell : undefined;
  mark(byId("last"), "hidden", !cell);
  mark(byId("working"), "hidden", Boolean(cell));
  if (!cell) return;
  const score = cell.score === null ? _("sat out") : signed(cell.score);
  const blanks = { name: brief(cell.player), hole: cell.hole, score };
  mark(byId("last"), "data-opens", `${cell.hole}:${cell.seat}`);
  say(byId("last-score"), corrected ? _("{name}’s hole {hole} is now {score}", blanks) : _("{name}: {score}", blanks));
  say(byId("last-working"), [cell.cards && explain(cell.cards), explainExtras(cell)].filter(Boolean).join("\n"));
  say(byId("last-warning"), surplusWarning(scorecard.holes[cell.hole - 1]));
}
