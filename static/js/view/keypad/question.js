/** Draws a question and its answers. */
import { paintHand } from "../cards.js";
import { byId, children, mark, one, say } from "../dom.js";

/** @param {import("../../keypad/questions.js").Question | undefined} question @param {number} columns */
export function paintQuestion(question, columns) {
  mark(byId("question"), "hidden", !question);
  mark(byId("dock"), "data-asking", Boolean(question));
  say(byId("question-text"), question?.text ?? "");
  const answers = question?.answers ?? [];
  for (const [at, button] of children(byId("answers"), answers.length, ".answer").entries()) {
    const { label, detail = "", cards = null } = answers[at];
    mark(button, "data-answer", String(at));
    say(one(button, "b"), label);
    say(one(button, "small"), detail);
    paintHand(one(button, ".hand"), cards, columns);
  }
}
