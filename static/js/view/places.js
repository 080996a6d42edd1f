/** What the page may say about who is where. `web/board.py` says the same with no scripts. No DOM. */
import { goingOutMatters } from "../golf/rules/model.js";
import { ordinal, signed } from "../golf/text.js";
import { _, ngettext } from "../golf/wording/language.js";

/** Whether a complete hole's scores still hang on “Who went out?”. @param {ScoredHole} hole @param {State} state */
export const awaitsGoingOut = ({ complete, went_out }, state) =>
  complete && !went_out.player && !went_out.nobody && goingOutMatters(state);

/** Whether every hand is in, but the last hole's answer could change the winner. @param {Scorecard} scorecard */
export function isUndecided({ finished, holes, state }) {
  const last = finished && holes.findLast((hole) => hole.counted || hole.playoff);
  return Boolean(last && awaitsGoingOut(last, state));
}

/** @param {Scorecard} scorecard */
export const isDecided = (scorecard) => scorecard.finished && !isUndecided(scorecard);

/** Match play, where holes won decide the places. @param {Scorecard} scorecard */
export const byHoles = ({ state }) => (state.rules.standings?.by ?? "total") !== "total";

/** @param {Standing} standing */
export const placeWords = ({ left, place }) => (left ? _("left") : place ? ordinal(place) : "");

/** What a player's place comes from: `31`, or `4 holes`. @param {Standing} standing @param {Scorecard} scorecard */
export const figureOf = (standing, scorecard) =>
  byHoles(scorecard) ? ngettext("{count} hole", "{count} holes", standing.holesWon) : signed(standing.settledTotal);

/** @param {Scorecard} scorecard */
export function playedWords({ holes, finished }) {
  const played = holes.filter((hole) => hole.counted && hole.complete).length;
  return finished
    ? ngettext("{count} hole played", "{count} holes played", played)
    : ngettext("{count} hole complete", "{count} holes complete", played);
}
