/** A hand with its score and working, as `example` in `templates/cards.html` draws it. */

import { signed } from "../../golf/text.ts";
import type { HandScore } from "../../golf/types.ts";
import { arithmetic, leadIn } from "../../golf/wording/hands.ts";
import { _ } from "../../golf/wording/language.ts";
import { paintHand } from "../cards.ts";
import { clone, one, say } from "../dom.ts";

/** Makes a `<figure>` of the hand's cards, with its score and how that adds up. */
export function example(
  scored: HandScore,
  columns: number,
  title = _("Scores {points}", { points: signed(scored.points) }),
) {
  const figure = clone("figure.example");
  paintHand(one(figure, ".hand"), scored, columns);
  say(one(figure, "strong"), title);
  say(one(figure, ".arithmetic"), arithmetic(scored));
  one(figure, ".arithmetic").before(leadIn(scored));
  return figure;
}

export function paragraph(text: string, className = "") {
  return Object.assign(document.createElement("p"), { textContent: text, className });
}
