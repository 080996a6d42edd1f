/** A hand with its score and working, as `example` in `templates/cards.html` draws it. */
import { signed } from "../../golf/text.js";
import { arithmetic, leadIn } from "../../golf/wording/hands.js";
import { _ } from "../../golf/wording/language.js";
import { paintHand } from "../cards.js";
import { clone, one, say } from "../dom.js";

/** @param {HandScore} scored @param {number} columns */
export function example(scored, columns, title = _("Scores {points}", { points: signed(scored.points) })) {
  const figure = clone("figure.example");
  paintHand(one(figure, ".hand"), scored, columns);
  say(one(figure, "strong"), title);
  say(one(figure, ".arithmetic"), arithmetic(scored));
  one(figure, ".arithmetic").before(leadIn(scored));
  return figure;
}

/** @param {string} text @param {string} kind A class. */
export function paragraph(text, kind = "") {
  return Object.assign(document.createElement("p"), { textContent: text, className: kind });
}
