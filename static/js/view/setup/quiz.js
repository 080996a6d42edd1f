/** Finds a family's rules from what it scores for a few hands. */
import { parseHand } from "../../golf/notation.js";
import { readRules } from "../../golf/rules/checking.js";
import { merged, withGame } from "../../golf/rules/editing.js";
import { scoringTable } from "../../golf/scoring/table.js";
import { scoreText } from "../../golf/scoring.js";
import { signed } from "../../golf/text.js";
import { explain } from "../../golf/wording/hands.js";
import { _ } from "../../golf/wording/language.js";
import { all, one } from "../dom.js";

/** @typedef {{hand: string, hole: number[], answers: RulesObject[], needsMatching: boolean}} Question */

/** An answer's score and how it is reached. @param {Question} question @param {RulesObject} rules @returns {[string, string]} */
function answerText({ hand, hole: [own] }, rules) {
  if (!hand) {
    const { times = 1, plus = 0 } = rules.going_out?.beaten ?? {};
    const how =
      times > 1 ? _("It is doubled") : plus ? _("{points} is added", { points: plus }) : _("It stays as it is");
    return [signed(own * times + plus), how];
  }
  if (hand.includes("Joker") && !rules.values?.Joker) return [_("No jokers"), _("We take them out")];
  const checked = readRules(rules);
  const scored = scoreText(parseHand(hand, checked), scoringTable(checked));
  return [signed(scored.points), explain(scored)];
}

/** @param {Setup} setup */
export function setUpQuiz(setup) {
  const quiz = /** @type {HTMLDetailsElement} */ (one(setup.root, "[data-quiz]"));
  const pages = all(quiz, "[data-question]");
  /** @type {Question[]} */
  const questions = pages.map((page) => JSON.parse(page.dataset.question ?? ""));
  /** The answers so far, each with the place of its question. @type {{at: number, rules: RulesObject}[]} */
  let given = [];
  const found = () => given.reduce((rules, answer) => merged(rules, answer.rules), /** @type {RulesObject} */ ({}));

  function finish() {
    // The questions are about scoring, so the number of playing cards and the length stay as chosen.
    const { cards, deck, limit, holes } = setup.rules;
    setup.change(
      deck ? withGame(setup.rules, found()) : JSON.parse(JSON.stringify({ ...found(), cards, limit, holes })),
    );
    quiz.open = false;
    setup.root.scrollIntoView({ block: "start" });
  }

  function ask() {
    const [rules, last] = [found(), given.at(-1)?.at ?? -1];
    const at = questions.findIndex(
      (question, place) => place > last && !(question.needsMatching && rules.cancel?.length === 0),
    );
    if (at < 0) return finish();
    for (const page of pages) page.hidden = page !== pages[at];
    one(quiz, "[data-step]").textContent = _("{number} of {count}", { number: at + 1, count: pages.length });
    one(quiz, "[data-previous]").hidden = !given.length;
    for (const [place, button] of all(pages[at], "button").entries()) {
      const answer = questions[at].answers[place];
      [one(button, "b").textContent, one(button, "small").textContent] = answerText(
        questions[at],
        merged(rules, answer),
      );
      // The second tap of a double tap would answer the next question.
      button.onclick = ({ detail }) => detail < 2 && answerWith([...given, { at, rules: answer }]);
    }
  }

  /** @param {typeof given} answers */
  function answerWith(answers) {
    given = answers;
    one(quiz, "h2").focus({ preventScroll: true });
    ask();
  }

  one(quiz, "[data-previous]").addEventListener("click", () => answerWith(given.slice(0, -1)));
  quiz.addEventListener("toggle", () => {
    if (!quiz.open) return;
    answerWith([]);
    quiz.scrollIntoView({ block: "start" });
  });
  ask();
}
