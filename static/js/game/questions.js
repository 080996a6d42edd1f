/** What needs a person's answer: a conflict, a refused write, an unsaved change, or who went out. */
import { paintHand } from "./cards.js";
import { byId, children, mark, one, say } from "./dom.js";
import { fitted, handOf } from "./draft.js";
import { valueIn } from "./outbox.js";
import { goingOutMatters, scoreText } from "./scorecard.js";
import { fits } from "./scoring.js";
import { brief, cellName, explainAdjustment, isolated, signed } from "./words.js";

/** @typedef {{label: string, detail?: string, cards?: HandScore | null, choose: () => void}} Answer */
/** @typedef {{text: string, answers: Answer[]}} Question */

/** @param {import("./keypad.js").Keypad} keypad @returns {Question | undefined} */
export function nextQuestion(keypad) {
  const [write] = keypad.outbox.problems;
  return write ? aboutWrite(write, keypad) : (aboutUnsavedChange(keypad) ?? whoWentOut(keypad));
}

/** @param {Hand} hand @param {ScoringTable} table */
function shownHand(hand, table) {
  const cards = typeof hand === "string" && fits(hand, table) ? scoreText(hand, table) : null;
  return { cards, detail: hand === null ? "No hand" : signed(cards?.points ?? hand) };
}

/**
 * A whole hand was typed over a stored one, and left without Save. It may be a correction, or a stray tap.
 * @param {import("./keypad.js").Keypad} keypad @returns {Question | undefined}
 */
function aboutUnsavedChange(keypad) {
  const { card, table } = keypad;
  for (const draft of keypad.shelf.list("draft:")) {
    const [cell, hand] = [card.cells.get(draft.cell), handOf(fitted(draft, table), table)];
    if (!cell || cell === keypad.cell || draft.seen === null || hand === null || hand === cell.entry.hand) continue;
    const answers = [
      { label: "Save it", ...shownHand(hand, table), choose: () => keypad.settle(draft, hand) },
      { label: "As it was", ...shownHand(cell.entry.hand, table), choose: () => keypad.settle(draft, null) },
    ];
    return { text: `Your change to ${cellName(cell)} is not saved yet.`, answers };
  }
}

/** @param {Write} write @param {import("./keypad.js").Keypad} keypad @returns {Question} */
function aboutWrite(write, keypad) {
  const { changes, card, table } = keypad;
  const [hole, who] = write.cell.split(":");
  /** @param {string | null | undefined} id */
  const name = (id) => isolated(card.state.players.find((player) => player.id === id)?.label ?? "Nobody");
  /** @param {Value} value */
  const shown = ({ hand = null, player, ...extras }) => {
    const { cards, detail } = shownHand(hand, table);
    return {
      cards,
      detail: [who === "out" ? name(player) : detail, explainAdjustment(extras)].filter(Boolean).join(". "),
    };
  };
  const what = who === "out" ? `who went out in hole ${hole}` : `${name(who)}’s hand in hole ${hole}`;
  const [discard, insist] = [() => changes.discard(write.id), () => changes.insist(write)];
  if (write.problem === "conflict") {
    const theirs = valueIn(card.state, write.cell);
    const answers = [
      { label: "Keep theirs", ...shown(theirs), choose: discard },
      { label: "Use mine", ...shown({ ...theirs, ...write.value }), choose: insist },
    ];
    return { text: `Two entries for ${what}. Which is right?`, answers };
  }
  const mend = card.cells.has(write.cell)
    ? { label: "Edit it", choose: () => keypad.rework(write) }
    : { label: "Try again", choose: insist };
  return {
    text: `Not saved: ${what}. ${write.reason}`,
    answers: [
      { ...mend, ...shown(write.value) },
      { label: "Discard it", choose: discard },
    ],
  };
}

/** @param {import("./keypad.js").Keypad} keypad @returns {Question | undefined} */
function whoWentOut({ card, changes, shelf, last }) {
  /** @type {number[]} */
  const answered = shelf.get("nobody-out") ?? [];
  // A version above 0 means that some phone has answered, unless this one marked a player and took it back.
  const hole = card.holes.findLast(
    ({ number, complete, counted, went_out }) =>
      complete &&
      counted &&
      !went_out.player &&
      !answered.includes(number) &&
      (!went_out.version || number === last?.hole),
  );
  if (!hole || !goingOutMatters(card.state)) return undefined;
  /** @param {string | null} player */
  const answer = (player) => () => {
    if (!player) shelf.set("nobody-out", [...answered, hole.number]);
    changes.make(`${hole.number}:out`, { player });
  };
  const players = hole.cells.map(({ player }) => ({ label: brief(player), choose: answer(player.id) }));
  return {
    text: `Who went out in hole ${hole.number}?`,
    answers: [...players, { label: "Nobody", choose: answer(null) }],
  };
}

/** @param {Question | undefined} question @param {number} columns */
export function paintQuestion(question, columns) {
  mark(byId("question"), "hidden", !question);
  say(byId("question-text"), question?.text ?? "");
  const answers = question?.answers ?? [];
  for (const [at, button] of children(byId("answers"), answers.length, ".answer").entries()) {
    say(one(button, "b"), answers[at].label);
    say(one(button, "small"), answers[at].detail ?? "");
    paintHand(one(button, ".hand"), answers[at].cards ?? null, columns);
  }
}
