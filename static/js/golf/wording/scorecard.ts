/** Describes a game in words: who leads, how far it has got, what is odd, and what changed a hand's score. */
import type { Player, State, Value } from "../../types.ts";
import { isMatchPlay, openEnded } from "../rules/model.ts";
import { disagreeing, isUndecided } from "../scorecard.ts";
import { isolated, listed, signed } from "../text.ts";
import type { Effect, OutResult, ScoreChange, Scorecard, ScoredCell, ScoredHole } from "../types.ts";
import { plural } from "./cards.ts";
import { _, N_, ngettext } from "./language.ts";
import { withSign } from "./phrases.ts";

const MULTIPLIED: Record<number, string> = {
  0: N_("wiped to {points}"),
  2: N_("doubled to {points}"),
  3: N_("tripled to {points}"),
};
const EACH_HOLE: Record<string, string> = {
  "each_hole.lowest": N_("{working}: the lowest of the hole"),
  "each_hole.tied": N_("{working}: tied with another player"),
};

const namesOf = (people: { player: Player }[]) => listed(people.map(({ player }) => isolated(player.label)));

/** A name short enough for a button. */
export const brief = (player: Player) => isolated(player.brief);

/** Says who leads or has won: `Ana wins with 110`. Empty before any hole is complete. */
export function headline(scorecard: Scorecard) {
  const leaders = scorecard.players.filter((standing) => standing.place === 1);
  const { rules } = scorecard.state;
  const count = leaders.length;
  if (!count) return "";
  if (isUndecided(scorecard)) return _("Who went out? That decides it");
  if (scorecard.drawn) return _("A draw: everyone has reached {limit}", { limit: rules.limit ?? 0 });
  const [{ settledTotal, holesWon }] = leaders;
  const score = isMatchPlay(rules) ? ngettext("{count} hole", "{count} holes", holesWon) : signed(settledTotal);
  const blanks = { names: namesOf(leaders), score };
  if (scorecard.current?.playoff) return _("{names} are level with {score}, and play off", blanks);
  if (!scorecard.finished) return ngettext("{names} leads with {score}", "{names} lead with {score}", count, blanks);
  if (scorecard.tieBreak === "playoff") {
    return ngettext(
      "{names} wins with {score}, after a playoff",
      "{names} win with {score}, after a playoff",
      count,
      blanks,
    );
  }
  if (scorecard.tieBreak === "last_hole") {
    return ngettext(
      "{names} wins with {score}, by the last hole",
      "{names} win with {score}, by the last hole",
      count,
      blanks,
    );
  }
  return ngettext("{names} wins with {score}", "{names} win with {score}", count, blanks);
}

/** Says how far the game has got: `Hole 3 of 9` or `Hole 3, to 100`. */
export function progress({ current, lastHole, state, decided }: Scorecard) {
  if (!current) return decided ? _("Game over") : _("Not decided yet");
  const [hole, limit] = [current.number, state.rules.limit];
  if (current.playoff) return _("Hole {hole}, playoff", { hole });
  if (!limit) return _("Hole {hole} of {holes}", { hole, holes: lastHole });
  if (openEnded(state.rules)) return _("Hole {hole}, to {limit}", { hole, limit });
  return _("Hole {hole} of {holes}, to {limit}", { hole, holes: lastHole, limit });
}

/** A sentence for each thing in the game that is missing or looks wrong, hole by hole. */
export function remarks(scorecard: Scorecard) {
  const latest = scorecard.holes.findLast((hole) => (hole.counted || hole.playoff) && hole.started)?.number ?? 0;
  const found = totalsRemarks(scorecard);
  for (const scored of scorecard.holes) {
    const hole = scored.number;
    const missing = scored.cells.filter((cell) => cell.entry.hand === null);
    if (hole <= latest && missing.length && !scorecard.byTotals)
      found.push(_("Hole {hole} is waiting for {names}.", { hole, names: namesOf(missing) }));
    if (scored.started && !scored.counted && !scored.playoff) {
      found.push(_("Hole {hole} is after the end of the game, and is not counted.", { hole }));
    }
    for (const { player, hand } of scored.playoff ? scored.entries : []) {
      if (hand === null || scorecard.cells.has(`${hole}:${player}`)) continue;
      const name = namesOf(scorecard.players.filter((standing) => standing.player.id === player));
      found.push(_("{name} is not in the playoff at hole {hole}, so that hand is not counted.", { name, hole }));
    }
    if (scored.surplus.length) found.push(surplusWarning(scored));
  }
  return isUndecided(scorecard) ? [...found, openQuestionsSentence(scorecard)] : found;
}

/** Says that the result comes from typed totals, or that the holes are all in and don't add up to them. */
function totalsRemarks(scorecard: Scorecard) {
  if (scorecard.byTotals) {
    return scorecard.holes.some((hole) => hole.started)
      ? [_("Some scores are not known. The totals are for the whole game.")]
      : [_("Only the totals are known.")];
  }
  return disagreeing(scorecard).map((standing) =>
    _("{name}’s holes add up to {sum}, not the {total} that was typed. The holes count.", {
      name: namesOf([standing]),
      sum: signed(standing.total),
      total: signed(scorecard.state.totals?.[standing.player.id] ?? 0),
    }),
  );
}

const openQuestionsSentence = ({ openQuestions }: Scorecard) =>
  ngettext(
    "Nobody has said who went out in hole {holes}.",
    "Nobody has said who went out in holes {holes}.",
    openQuestions.length,
    { holes: listed(openQuestions.map(String)) },
  );

/** Warns that a hole has more of some cards than its decks hold. Empty if it doesn't. */
export function surplusWarning({ number, surplus, decks }: ScoredHole) {
  if (!surplus.length) return "";
  const cards = listed(surplus.map(([card, count]) => _("{count} {ranks}", { count, ranks: plural(card) })));
  return ngettext(
    "Hole {hole} has {cards}: too many for {count} deck.",
    "Hole {hole} has {cards}: too many for {count} decks.",
    decks,
    { hole: number, cards },
  );
}

/** Explains what changed a hand's score: `12, doubled to 24: East had 9`. Empty if nothing did. */
export function explainExtras(cell: ScoredCell) {
  const exact = cell.changes.filter((change) => change.key === "exactly.hand");
  return [
    ...exact.map(explainChange),
    cell.outResult && explainGoingOut(exact[0]?.after ?? cell.points ?? 0, cell.outResult),
    ...cell.changes.slice(exact.length).map(explainChange),
    explainAway(cell),
    explainAdjustment(cell.entry),
    explainDrop(cell),
  ]
    .filter(Boolean)
    .join(". ");
}

/** Puts an entry's adjustment and note into words: `Adjusted by +5 (misdeal)`. Empty if it has neither. */
export function explainAdjustment({ adjust, note }: Value) {
  if (adjust && note) return _("Adjusted by {points} ({note})", { points: withSign(adjust), note });
  if (adjust) return _("Adjusted by {points}", { points: withSign(adjust) });
  return note ? _("Note: {note}", { note }) : "";
}

/** Explains how a total changed by landing on an exact number in this hole. Empty if it didn't. */
export function explainDrop({ drop, running }: ScoredCell) {
  if (!drop || running === null) return "";
  return _("A total of exactly {before} becomes {after}", { before: signed(running - drop), after: signed(running) });
}

/** Says that the player sat the hole out, and what they score for it. Empty if they played. */
function explainAway({ away, score, entry }: ScoredCell) {
  if (!away) return "";
  if (score === null) return _("Sat out, and will take the hole’s highest score");
  return _("Sat out, and takes the hole’s highest score, {points}", { points: signed(score - entry.adjust) });
}

/** Says what one house rule did to a score: `Exactly 50 becomes 0`. */
function explainChange({ key, before, after, effect }: ScoreChange) {
  if (effect && key in EACH_HOLE) return _(EACH_HOLE[key], { working: effectArithmetic(before, effect, after) });
  const blanks = { before: signed(before), after: signed(after) };
  if (key === "exactly.hand") return _("Exactly {before} becomes {after}", blanks);
  return _("By a house rule, {before} becomes {after}", blanks);
}

function explainGoingOut(before: number, { effect, points, beaten, rival, rivalPoints = 0, chargedFor }: OutResult) {
  const blanks = { working: effectArithmetic(before, effect, points) };
  if (!beaten || !rival) return _("{working}: went out lowest", blanks);
  if (chargedFor > 1) {
    return ngettext("{working}: beaten by {count} player", "{working}: beaten by {count} players", chargedFor, blanks);
  }
  return _("{working}: {name} had {points}", { ...blanks, name: namesOf([rival]), points: signed(rivalPoints) });
}

/** Spells out an effect's arithmetic: `12, doubled to 24, plus 5 is 29`. */
function effectArithmetic(before: number, { times = 1, plus = 0 }: Effect, after: number) {
  const steps = [signed(before)];
  const points = signed(after - plus);
  if (times === "worst") {
    steps.push(
      after - plus === before ? _("already the hole’s worst") : _("replaced by the hole’s worst, {points}", { points }),
    );
  } else if (times !== 1 && before <= 0) steps.push(_("not multiplied, as it isn’t above zero"));
  else if (times !== 1) steps.push(_(MULTIPLIED[times] ?? N_("times {times} is {points}"), { times, points }));
  const added = { added: Math.abs(plus), points: signed(after) };
  if (plus) steps.push(plus > 0 ? _("plus {added} is {points}", added) : _("minus {added} is {points}", added));
  return steps.join(", ");
}

/** The game's title, or else the name of the game being played. */
export const titleOf = (state: State) => state.title || state.boxed_game || _("Golf");
