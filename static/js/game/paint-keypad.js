/** Draws the hand being entered, the keys, and the hand just scored. */
import { paintCard, paintHand } from "./cards.js";
import { byId, children, mark, one, say } from "./dom.js";
import { handOf, isEmpty } from "./draft.js";
import { goingOutMatters, scoreText } from "./scorecard.js";
import { scoreHand } from "./scoring.js";
import { brief, explain, explainExtras, isolated, signed, spoken, surplusWarning } from "./words.js";

/** @param {string} name */
const key = (name) => one(byId("dock"), `[data-key="${name}"]`);

/** @param {string} name @param {ScoredCell} cell */
function paintWentOut(name, cell, where = "") {
  say(key(name), `${brief(cell.player)} went out${where}`);
  mark(key(name), "aria-pressed", String(cell.wentOut));
}

/** Whether “went out” could be taken to mean another hole. @param {ScoredCell} cell @param {Scorecard} card */
function needsItsHole(cell, card) {
  const before = card.holes[cell.hole - 2];
  return cell.hole > (card.current?.number ?? 99) || (goingOutMatters(card.state) && before && !before.went_out.player);
}

/** @param {Draft} draft @param {Scorecard} card */
function advice(draft, card) {
  if (draft.mode === "total") return `The hand’s own total${goingOutMatters(card.state) ? ", before going out" : ""}.`;
  return isEmpty(draft) ? "Tap the cards as they lie, top row first." : draft.touched ? "" : "Tap a card to change it.";
}

/** @param {import("./keypad.js").Keypad} keypad */
export function paintKeypad({ draft, cell, card, table }) {
  const pad = byId("pad");
  mark(pad, "hidden", !draft);
  if (!draft || !cell) return;
  const byCards = draft.mode === "cards";
  const scored = scoreHand(draft.cards, table);
  const whole = handOf(draft, table) !== null;
  mark(pad, "data-mode", draft.mode);
  mark(pad, "data-begun", draft.touched || draft.seen !== null);
  mark(pad, "data-rows", String(table.rows));
  mark(pad, "data-jokers", "Joker" in table.values);
  mark(byId("owner"), "data-long", cell.player.label.length > 18);
  say(byId("owner"), `${isolated(cell.player.label)}’s ${byCards ? "cards" : "total"}`);
  say(byId("owner-hole"), `Hole ${cell.hole}`);
  say(byId("so-far-label"), whole ? "scores" : "so far");
  say(byId("so-far"), signed(scored.points));
  say(byId("digits"), signed(draft.digits));

  mark(byId("cards"), "data-columns", String(table.columns));
  for (const [at, slot] of children(byId("cards"), draft.cards.length, ".slot").entries()) {
    const rank = draft.cards[at];
    const cancelled = scored.cancelled.includes(at);
    paintCard(slot.children[0], scored, at);
    say(
      one(slot, ".worth"),
      rank && !cancelled && String(table.values[rank]) !== rank ? signed(table.values[rank]) : "",
    );
    mark(slot, "aria-current", String(at === draft.cursor));
    mark(slot, "aria-label", `Card ${at + 1}: ${rank ? spoken(rank) : "empty"}${cancelled ? ", cancelled" : ""}`);
  }

  const { hand } = cell.entry;
  const differs = hand !== null && (draft.touched || hand !== draft.seen || isEmpty(draft));
  const stored = signed(typeof hand === "string" ? scoreText(hand, table).points : (hand ?? ""));
  mark(byId("revert"), "hidden", !differs);
  say(byId("revert"), hand === draft.seen ? `Keep ${stored}` : `See the ${stored}`);

  let line = byCards && !isEmpty(draft) ? explain(scored) : "";
  if (hand !== draft.seen && hand !== null) line = `Another phone has entered this hand: ${stored}.`;
  else if (!differs) line = [line, explainExtras(cell) || advice(draft, card)].filter(Boolean).join(". ");
  say(byId("working"), draft.reason ?? (line || advice(draft, card)));
  mark(byId("working"), "data-alert", Boolean(draft.reason) || hand !== draft.seen);

  paintWentOut("out", cell, needsItsHole(cell, card) ? ` in hole ${cell.hole}` : "");
  mark(key("cards"), "aria-pressed", String(byCards));
  mark(key("total"), "aria-pressed", String(!byCards));
  say(key("next"), draft.touched && whole ? "Save" : draft.seen !== null && !draft.touched ? "Done" : "Next");
  mark(key("next"), "data-ready", draft.touched && whole);
}

/** @param {ScoredCell | undefined} cell @param {Scorecard} card @param {boolean} undoable */
export function paintLast(cell, card, undoable) {
  mark(byId("last"), "hidden", !cell && !undoable);
  paintHand(byId("last-hand"), cell?.cards ?? null, card.state.scoring.columns);
  const score = cell?.score ?? null;
  say(byId("last-score"), cell ? `${brief(cell.player)}: ${score === null ? "not in yet" : signed(score)}` : "");
  say(byId("last-hole"), cell ? `hole ${cell.hole}` : "");
  const working = cell?.cards ? explain(cell.cards) : score === null ? "" : "Typed total";
  const whole = [working, cell && explainExtras(cell)].filter(Boolean).join(". ");
  // Beside a wide hand, a phone would have room for only a word or two to a line.
  const below = cell?.cards && (card.state.scoring.columns > 3 || whole.length > 60);
  say(byId("last-working"), below ? "" : cell?.cards ? whole.replace(/: (?=[^:]*=)/, ":\n") : whole);
  say(byId("last-below"), below ? `${whole}.` : "");
  // The hand that completes a hole can change someone else's score, or show up a slip in theirs.
  const hole = cell && card.holes[cell.hole - 1];
  const out = hole?.cells.find((other) => other.outResult && other !== cell);
  say(byId("last-out"), out ? `${brief(out.player)} went out with ${explainExtras(out)}.` : "");
  say(byId("last-warning"), hole ? surplusWarning(hole) : "");
  if (!document.getElementById("pad")) return;
  mark(key("out-last"), "hidden", !cell);
  if (cell) paintWentOut("out-last", cell);
}
