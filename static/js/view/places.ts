/** Words for players' places and figures. `web/views/board.py` gives the same for pages without scripts. */

import { isMatchPlay } from "../golf/rules/model.ts";
import { lengthKnown } from "../golf/scorecard.ts";
import { ordinal, signed } from "../golf/text.ts";
import type { Scorecard, Standing } from "../golf/types.ts";
import { _, ngettext } from "../golf/wording/language.ts";

/** Whether this is match play, where holes won decide the places. */
export const byHoles = ({ state }: Scorecard) => isMatchPlay(state.rules);

/** A player's place, such as `2nd`, or that they left. */
export const placeWords = ({ left, place }: Standing) => (left ? _("left") : place ? ordinal(place) : "");

/** What a player's place comes from: `31`, or `4 holes`. */
export const figureOf = (standing: Standing, scorecard: Scorecard) =>
  byHoles(scorecard) ? ngettext("{count} hole", "{count} holes", standing.holesWon) : signed(standing.settledTotal);

/** How many holes have been played, in words. */
export function playedWords(scorecard: Scorecard) {
  if (!lengthKnown(scorecard)) return _("final totals");
  const { holes, finished } = scorecard;
  const played = holes.filter((hole) => hole.counted && (hole.complete || finished)).length;
  return finished
    ? ngettext("{count} hole played", "{count} holes played", played)
    : ngettext("{count} hole complete", "{count} holes complete", played);
}
