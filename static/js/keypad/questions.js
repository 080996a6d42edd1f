/** What needs a person's answer: a doubtful total, a conflict, a refused write, an unsaved change, or who went out. */
import { AWAY, isCards } from "../golf/cards.js";
import { goingOutMatters } from "../golf/scorecard.js";
import { fits, scoreText } from "../golf/scoring.js";
import { _ } from "../golf/wording/language.js";
import { brief, explainAdjustment, isolated, signed } from "../golf/words.js";
import { valueIn } from "../golf/writes.js";
import { fitted, handOf } from "./draft.js";
import { handInBrief } from "./entry.js";
import { isPlayed } from "./order.js";
import { totalOf } from "./sum.js";

/** @typedef {{label: string, detail?: string, cards?: HandScore | null, tap?: Tap, choose?: () => void}} Answer */
/** @typedef {{text: string, answers: Answer[]}} Question */

/** @param {Position} position @param {KnownGame} game @returns {Question | undefined} */
export function nextQuestion(position, { scorecard, problems }) {
  if (position.draft?.queried) return aboutTotal(position.draft);
  if (problems.length) return aboutWrite(problems[0], scorecard);
  return aboutUnsavedChange(position.parked, scorecard) ?? whoWentOut(scorecard);
}

/** @param {Draft} draft @returns {Question} */
function aboutTotal(draft) {
  const total = signed(totalOf(draft.digits) ?? 0);
  return {
    text: _("Can a hand really score {total}?", { total }),
    answers: [
      { label: _("Type it again"), tap: "retype" },
      { label: _("Keep {total}", { total }), tap: "next" },
    ],
  };
}

/** @param {Hand} hand @param {Scorecard} scorecard */
function shownHand(hand, scorecard) {
  const table = scorecard.state.scoring;
  const byCards = isCards(hand);
  if (byCards && (scorecard.outdated || !fits(hand, table))) return { detail: hand };
  return { cards: byCards ? scoreText(hand, table) : null, detail: handInBrief(hand, scorecard) };
}

/** A whole hand was typed over a stored one, and left without Save. @param {Draft[]} parked @param {Scorecard} scorecard @returns {Question | undefined} */
function aboutUnsavedChange(parked, scorecard) {
  const table = scorecard.state.scoring;
  for (const draft of parked) {
    const [cell, hand] = [scorecard.cells.get(draft.cell), handOf(fitted(draft, table), table)];
    if (!cell || draft.seen === null || hand === null || hand === cell.entry.hand) continue;
    return {
      text: _("Your change to {name}’s hole {hole} is not saved yet.", { name: brief(cell.player), hole: cell.hole }),
      answers: [
        { label: _("Save it"), ...shownHand(hand, scorecard), tap: { kind: "keep-parked", cell: cell.key } },
        {
          label: _("As it was"),
          ...shownHand(cell.entry.hand, scorecard),
          tap: { kind: "drop-parked", cell: cell.key },
        },
      ],
    };
  }
}

/** @param {Write} write @param {Scorecard} scorecard @returns {Question} */
function aboutWrite(write, scorecard) {
  const [hole, who] = write.cell.split(":");
  const out = who === "out";
  /** @param {string | null | undefined} id */
  const nameOf = (id) => isolated(scorecard.state.players.find((player) => player.id === id)?.label ?? _("Nobody"));
  /** @param {Value} value */
  function shown({ hand = null, player, ...extras }) {
    const { cards, detail } = shownHand(hand, scorecard);
    return { cards, detail: [out ? nameOf(player) : detail, explainAdjustment(extras)].filter(Boolean).join(" · ") };
  }
  const blanks = { name: nameOf(who), hole, reason: write.reason ?? "" };
  if (write.problem === "conflict") {
    const theirs = valueIn(scorecard.state, write.cell);
    return {
      text: out
        ? _("Two entries for who went out in hole {hole}. Which is right?", blanks)
        : _("Two entries for {name}’s hand in hole {hole}. Which is right?", blanks),
      answers: [
        { label: _("Keep theirs"), ...shown(theirs), tap: { kind: "discard", write } },
        { label: _("Use mine"), ...shown({ ...theirs, ...write.value }), tap: { kind: "insist", write } },
      ],
    };
  }
  const editable = scorecard.cells.has(write.cell);
  return {
    text: out
      ? _("Not saved: who went out in hole {hole}. {reason}", blanks)
      : _("Not saved: {name}’s hand in hole {hole}. {reason}", blanks),
    answers: [
      {
        label: editable ? _("Edit it") : _("Try again"),
        ...shown(write.value),
        tap: { kind: editable ? "rework" : "insist", write },
      },
      { label: _("Discard it"), tap: { kind: "discard", write } },
    ],
  };
}

/** @param {Scorecard} scorecard @returns {Question | undefined} */
function whoWentOut(scorecard) {
  if (!goingOutMatters(scorecard.state)) return undefined;
  const hole = scorecard.holes.findLast(
    (other) => other.complete && isPlayed(other) && !other.went_out.player && !other.went_out.nobody,
  );
  if (!hole) return undefined;
  /** @param {string} label @param {string | null} player @returns {Answer} */
  const answer = (label, player) => ({ label, tap: { kind: "went-out", hole: hole.number, player } });
  const present = hole.cells.filter((cell) => cell.entry.hand !== AWAY);
  return {
    text: _("Who went out in hole {hole}?", { hole: hole.number }),
    answers: [...present.map(({ player }) => answer(brief(player), player.id)), answer(_("Nobody"), null)],
  };
}
