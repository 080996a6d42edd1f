/** Finds a family's rules from what it scores for a few hands. */
import { parseHand } from "../../golf/notation.ts";
import { readRules } from "../../golf/rules/checking.ts";
import { deepEqual } from "../../golf/rules/defaults.ts";
import { type RulesObject, settingsIn, withAnswer, withSetting } from "../../golf/rules/editing.ts";
import { scoringTable } from "../../golf/scoring/table.ts";
import { scoreText } from "../../golf/scoring.ts";
import { signed } from "../../golf/text.ts";
import { explain } from "../../golf/wording/hands.ts";
import { _ } from "../../golf/wording/language.ts";
import { all, one } from "../dom.ts";
import type { Setup } from "./types.ts";

/** As `Question` in `golf/offers.py`. It shows either a hand of playing cards, or the scores of a hole. */
interface Question {
  hand: string;
  hole: number[];
  answers: RulesObject[];
  needsMatching: boolean;
}

interface Answer {
  question: Question;
  rules: RulesObject;
}

const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PIXELS = 30;

/** Connects and draws the quiz. Returns a function that brings it up to date with the game that is chosen. */
export function setUpQuiz(setup: Setup) {
  const quiz = one(setup.root, "[data-quiz]") as HTMLDetailsElement;
  const pages = all(quiz, "[data-question]");
  const questions: Question[] = pages.map((page) => JSON.parse(page.dataset.question ?? ""));
  let given: Answer[] = [];

  /** A game with number cards is asked nothing about playing cards. */
  const suitsGame = (question: Question) => !(question.hand && setup.rules.deck);

  function nextQuestion() {
    const nothingCancels = given.some(({ rules }) => rules.cancel?.length === 0);
    const isAnswered = (question: Question) => given.some((answer) => answer.question === question);
    return questions.find((each) => suitsGame(each) && !isAnswered(each) && !(each.needsMatching && nothingCancels));
  }

  /** Shows the next question and connects its answers. If none is left, starts the quiz again. */
  function draw() {
    const question = nextQuestion();
    if (!question) return restart();
    const [page, asked] = [pages[questions.indexOf(question)], questions.filter(suitsGame)];
    for (const each of pages) each.hidden = each !== page;
    const step = { number: asked.indexOf(question) + 1, count: asked.length };
    one(quiz, "[data-step]").textContent = _("{number} of {count}", step);
    one(quiz, "[data-previous]").hidden = !given.length;
    for (const [at, button] of all(page, "button").entries()) {
      const answer = { question, rules: question.answers[at] };
      const rules = [...given, answer].flatMap((each) => settingsIn(each.rules)).reduce(withSetting, {});
      [one(button, "b").textContent, one(button, "small").textContent] = scoreAndWorking(question, rules);
      // The second tap of a double tap would answer the next question.
      button.onclick = (click) => click.detail < 2 && accept(answer, click);
    }
  }

  /** Forgets the answers, and shows the first question. */
  function restart() {
    given = [];
    draw();
  }

  /** Records an answer and shows the next question. After the last, closes the quiz and puts its rules in force. */
  function accept(answer: Answer, click: MouseEvent) {
    given.push(answer);
    if (nextQuestion()) return showQuestion();
    const found = given.reduce((rules, each) => withAnswer(rules, each.rules, each.question.answers), setup.rules);
    const heading = deepEqual(found, setup.rules)
      ? _("Your rules are set that way already.")
      : _("The rules now match your answers.");
    quiz.open = false;
    setup.change(found, { heading });
    one(quiz, "summary").focus({ preventScroll: true });
    setup.root.scrollIntoView({ block: "start" });
    ignoreSecondTap(click);
  }

  function showQuestion() {
    draw();
    one(quiz, "h2").focus({ preventScroll: true });
  }

  one(quiz, "[data-previous]").addEventListener("click", () => {
    given.pop();
    showQuestion();
  });
  quiz.addEventListener("toggle", () => {
    if (!quiz.open) return;
    given = [];
    showQuestion();
    quiz.scrollIntoView({ block: "start" });
  });
  draw();
  return () => {
    given = given.filter(({ question }) => suitsGame(question));
    if (quiz.open) draw();
  };
}

/** Cancels the next click if it completes a double tap, since the page has scrolled another control under it. */
function ignoreSecondTap(first: MouseEvent) {
  const began = performance.now();
  function ignoreIfNear(second: MouseEvent) {
    const isNear = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;
    if (!second.detail || !isNear || second.timeStamp - began > DOUBLE_TAP_MS) return;
    second.preventDefault();
    second.stopPropagation();
  }
  addEventListener("click", ignoreIfNear, { capture: true, once: true });
}

/** What an answer's button says: the score under these rules, and how it is reached. */
function scoreAndWorking({ hand, hole: [own] }: Question, rules: RulesObject): [string, string] {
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
