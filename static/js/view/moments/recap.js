/** The end of a hole: who won it, everyone's cards, how the standings moved, and who deals next. */

import { isolated, signed } from "../../golf/text.js";
import { _, ngettext } from "../../golf/wording/language.js";
import { explainExtras, headline } from "../../golf/wording/scorecard.js";
import { paintHand } from "../cards.js";
import { colourOf } from "../colours.js";
import { byId, children, mark, one, say } from "../dom.js";
import { awaitsGoingOut, byHoles, placeWords } from "../places.js";
import { placesGained } from "./story.js";
import { holeHeadline } from "./story-words.js";

/** A hand in the recap opens just as its score in the table does. */
export function setUpRecap() {
  document.addEventListener("click", (event) => {
    const opens = /** @type {Element} */ (event.target).closest("[data-opens]")?.getAttribute("data-opens");
    if (opens && !event.defaultPrevented) one(document, `[data-cell="${opens}"]`).click();
  });
}

/** @param {ScoredHole} hole @param {Scorecard} scorecard */
export function paintRecap(hole, scorecard) {
  const { state, current } = scorecard;
  const dealer = state.players.find((player) => player.id === current?.dealer);
  const unanswered = awaitsGoingOut(hole, state);
  say(byId("recap-headline"), unanswered ? _("Who went out? That may change these scores") : holeHeadline(hole));
  const playoffBegins = current?.playoff && !hole.playoff;
  const next = [
    playoffBegins && headline(scorecard),
    dealer && _("{name} deals next", { name: isolated(dealer.label) }),
  ];
  say(byId("recap-next"), next.filter(Boolean).join("\n"));
  say(byId("recap-measure"), byHoles(scorecard) ? _("Won") : _("Total"));
  mark(byId("recap"), "data-rows", String(state.scoring.rows));

  const gained = placesGained(scorecard, hole.number);
  const lines = scorecard.ranking.flatMap((standing) => {
    const cell = hole.cells.find((other) => other.player.id === standing.player.id);
    return cell ? { standing, cell } : [];
  });
  mark(byId("recap"), "data-crowded", lines.length > 4);
  for (const [at, item] of children(byId("recap-lines"), lines.length, ".recap-line").entries()) {
    const { standing, cell } = lines[at];
    mark(item, "data-colour", colourOf(cell.player));
    mark(item, "data-best", cell.best && !unanswered);
    mark(one(item, "button"), "data-opens", `${cell.hole}:${cell.seat}`);
    say(one(item, ".disc"), placeWords(standing));
    say(one(item, "bdi"), cell.player.label);
    paintMove(one(item, ".move"), gained[cell.seat]);
    paintHand(one(item, ".hand"), cell.cards, state.scoring.columns);
    say(one(item, ".scored"), cell.score === null ? "" : signed(cell.score));
    say(one(item, ".standing"), signed(byHoles(scorecard) ? standing.holesWon : standing.settledTotal));
    say(one(item, ".why"), explainExtras(cell));
  }
}

/** @param {HTMLElement} move @param {number} gained */
function paintMove(move, gained) {
  const count = Math.abs(gained);
  const up = ngettext("up {count} place", "up {count} places", count);
  mark(move, "hidden", !gained);
  mark(move, "data-up", gained > 0);
  mark(move, "aria-label", gained > 0 ? up : ngettext("down {count} place", "down {count} places", count));
  say(move, `${gained > 0 ? "▲" : "▼"}${count}`);
}
