/** Redraws How to play for any rules. With no server, the page that a phone has kept is the standard game's. */
import { handText } from "../../golf/cards.js";
import { exampleHand, goingOutExamples, workedExamples } from "../../golf/examples.js";
import { cardsTurnedUp, inOrder } from "../../golf/rules/model.js";
import { scoringTable } from "../../golf/scoring/table.js";
import { face } from "../../golf/wording/cards.js";
import { cardValues, describe } from "../../golf/wording/describe.js";
import { howToPlay } from "../../golf/wording/how-to-play.js";
import { _ } from "../../golf/wording/language.js";
import { capitalised, countWord } from "../../golf/wording/phrases.js";
import { paintCard } from "../cards.js";
import { all, byId, children, mark, one, say } from "../dom.js";
import { example, paragraph } from "./example.js";

/** @param {Rules} rules @param {string} whose Begins the notice that describes them. */
export function showRules(rules, whose) {
  const [text, table] = [howToPlay(rules), scoringTable(rules)];
  document.title = `${text.title} · Scorekeeper`;
  say(one(document, "h1"), text.title);
  const notice = paragraph(` ${describe(rules).join(" ")}`, "notice");
  notice.prepend(element("strong", whose));
  byId("in-force").replaceChildren(notice, ...(text.credit ? [paragraph(text.credit, "hint")] : []));
  for (const [part, words] of Object.entries(text)) {
    const tag = part === "advice" ? "li" : "p";
    if (Array.isArray(words))
      one(document, `[data-part=${part}]`).replaceChildren(...words.map((said) => element(tag, said)));
  }
  one(document, ".values tbody").replaceChildren(...cardValues(rules).map(valuesRow));
  byId("examples").replaceChildren(
    ...workedExamples(table).map((scored) => example(scored, table.columns)),
    ...goingOutExamples(table).map((working) => paragraph(_("North goes out with {working}.", { working }))),
  );
  drawDiagrams(table);
  say(
    one(byId("calculator"), "label"),
    _("{cards} cards, top row first", { cards: capitalised(countWord(rules.cards)) }),
  );
  mark(
    byId("hand"),
    "placeholder",
    handText(
      exampleHand(rules).map((card) => face(card) || card),
      table.columns,
    ),
  );
  for (const answer of all(document, "[data-as-drawn]")) answer.hidden = true;
  mark(byId("other-tables"), "hidden", Boolean(rules.deck));
  mark(byId("practice"), "data-rules", JSON.stringify(rules));
  document.dispatchEvent(new Event("rules-shown"));
}

/** @param {string} tag @param {string} text */
const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @param {string[]} cells */
function valuesRow([cards, points]) {
  const row = element("tr", "");
  row.append(Object.assign(element("th", cards), { scope: "row" }), element("td", points));
  return row;
}

/** @param {ScoringTable} table */
function drawDiagrams({ rules, columns, values }) {
  const byWorth = inOrder(Object.keys(rules.values), rules).sort((a, b) => values[a] - values[b]);
  const [lowest, turned] = [byWorth[0], cardsTurnedUp(rules)];
  const faceUp = [0, rules.cards - 1, columns + 1].slice(0, turned);
  const dealt = exampleHand(rules).map((card, at) => (faceUp.includes(at) ? card : null));
  const [setUp, turn] = all(document, ".diagram .hand");
  /** @param {HTMLElement} hand @param {(string | null)[]} ranks @param {number[]} kept */
  function draw(hand, ranks, kept) {
    mark(hand, "data-columns", String(columns));
    for (const [at, card] of children(hand, ranks.length, ".small-card").entries()) {
      paintCard(card, { ranks, cancelled: [], kept }, at);
      if (!ranks[at]) mark(card, "data-state", "down");
    }
  }
  draw(setUp, dealt, []);
  draw(
    turn,
    dealt.map((card, at) => (at === 1 ? lowest : card)),
    [1],
  );
  mark(setUp, "aria-label", _("{cards} cards, {turned} of them face up", { cards: rules.cards, turned }));
  const piles = { ranks: [lowest, lowest, byWorth[byWorth.length - 1]], cancelled: [], kept: [] };
  for (const [at, card] of all(document, ".pile .card[data-state=up]").entries()) paintCard(card, piles, at);
}
