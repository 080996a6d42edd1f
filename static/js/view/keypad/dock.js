/** Draws all that enters hands, touching only what has changed. */
import { AWAY } from "../../golf/cards.js";
import { goingOutMatters } from "../../golf/scorecard.js";
import { _ } from "../../golf/wording/language.js";
import { brief } from "../../golf/words.js";
import { lastStored } from "../../keypad/cells.js";
import { nextHand } from "../../keypad/order.js";
import { openCell, viewOf } from "../../keypad/position.js";
import { byId, mark, say } from "../dom.js";
import { keyNamed, paintOpenHand } from "./hand.js";
import { paintKeys } from "./keys.js";
import { paintLast } from "./last.js";
import { canBeRead } from "./photo.js";
import { paintQuestion } from "./question.js";

/** @param {Keypad} keypad @param {KnownGame} game @param {import("../../keypad/questions.js").Question | undefined} question */
export function paintDock(keypad, game, question) {
  const { position, past, future } = keypad;
  const { scorecard } = game;
  const { draft } = position;
  const [dock, cell, view] = [byId("dock"), openCell(position, game), viewOf(position, scorecard)];
  const mode = draft?.mode ?? position.mode;
  mark(dock, "data-shows", view);
  mark(dock, "data-mode", mode);
  mark(dock, "data-begun", Boolean(draft && (draft.touched || draft.seen !== null)));
  mark(dock, "data-overtaken", Boolean(position.recap?.overtaken));
  mark(byId("keys"), "hidden", !draft);
  mark(byId("next-photo"), "hidden", view !== "recap" || !draft || !canBeRead(scorecard.state.scoring));
  mark(byId("history"), "hidden", !draft && !past.length && !future.length);
  mark(keyNamed("undo"), "data-idle", !past.length);
  mark(keyNamed("redo"), "data-idle", !future.length);
  mark(keyNamed("cards"), "aria-pressed", String(mode === "cards"));
  mark(keyNamed("total"), "aria-pressed", String(mode === "total"));
  paintKeys(byId("card-keys"), scorecard.state.scoring.keys);
  if (draft && cell) paintOpenHand(keypad, draft, cell, scorecard);
  paintQuestion(question, scorecard.state.scoring.columns);
  paintWentOut("out", cell, scorecard);
  const waiting = view === "scorecard" && nextHand(game, position.parked);
  if (waiting) say(byId("resume"), _("Enter {name}’s cards", { name: brief(waiting.player) }));
}

/** The rest of the dock, which can follow a frame later. @param {Keypad} keypad @param {KnownGame} game */
export function paintLastHand({ position, past }, game) {
  const { scorecard } = game;
  const [cell, view, last] = [openCell(position, game), viewOf(position, scorecard), lastStored(past, scorecard)?.cell];
  paintLast(last, scorecard);
  // Beside a hand that was opened out of turn, a second such button could be taken for that hand's.
  const inTurn = !position.draft?.opened && last?.key !== cell?.key && (view === "recap" || last?.hole === cell?.hole);
  // A recap says who went out, and a button with another name would seem to contradict it.
  const settled = view === "recap" && last && scorecard.holes[last.hole - 1].cells.some((c) => c.wentOut && c !== last);
  paintWentOut("out-last", inTurn && !settled && last?.entry.hand !== AWAY ? last : undefined, scorecard, true);
}

/** @param {string} key @param {ScoredCell | undefined} cell @param {Scorecard} scorecard @param {boolean} holeIsShown */
function paintWentOut(key, cell, scorecard, holeIsShown = false) {
  const button = keyNamed(key);
  mark(button, "hidden", !cell || !goingOutMatters(scorecard.state));
  if (!cell) return;
  const before = scorecard.holes[cell.hole - 2]?.went_out;
  const plain = holeIsShown || (cell.hole === scorecard.current?.number && (!before || before.player || before.nobody));
  const blanks = { name: brief(cell.player), hole: cell.hole };
  say(button, plain ? _("{name} went out", blanks) : _("{name} went out in hole {hole}", blanks));
  mark(button, "aria-pressed", String(cell.wentOut));
}
