/** Final totals that were copied from a sheet, with or without the holes that led to them. As in `paper_scores.py`. */
import { endAfter, setTotals } from "./changes.ts";
import { GolfError } from "./errors.ts";
import type { Game, Seat } from "./game.ts";
import { plays } from "./game.ts";
import type { Rules } from "./rules/declared.ts";
import { openEnded } from "./rules/model.ts";
import { scoreGame } from "./scorecard.ts";
import { scoringTable } from "./scoring/table.ts";
import { stateOf } from "./state-of.ts";
import { signed } from "./text.ts";
import type { Scorecard } from "./types.ts";
import { _ } from "./wording/language.ts";

type Totals = Record<string, number>;

const scoreHolesOnly = (game: Game) => scoreGame(stateOf({ ...game, totals: undefined }));

/**
 * The game ended after `lastHole`, with these totals by player id in place of any that it had. If every hole is in,
 * the totals are only checked. A player whose own holes are all in needs no total.
 */
export function withFinalTotals(given: Game, totals: Totals, lastHole: number) {
  const end = lastHole < given.rules.holes ? lastHole : null;
  const game = lastHole === scoreHolesOnly(given).lastHole ? given : endAfter(given, end);
  const byHoles = scoreHolesOnly(game);
  const missing = byHoles.holes.filter((hole) => hole.counted && !hole.complete);
  if (!missing.length) {
    checkTotalsAgree(byHoles, totals);
    return setTotals(game, {});
  }
  const known = byHoles.players.filter(({ player }) => !missing.some((hole) => plays(player, hole.number)));
  return setTotals(game, { ...Object.fromEntries(known.map(({ player, total }) => [player.id, total])), ...totals });
}

/** How many holes these totals are for, if nobody has said. Null if someone has to say. */
export function holesCovered(game: Game, totals: Totals) {
  const { holes, lastHole, players } = scoreHolesOnly(game);
  const counted = holes.slice(0, lastHole);
  const typed = counted.findLast((hole) => hole.started)?.number ?? 0;
  if (typed === lastHole) return lastHole;
  if (typed && counted.slice(0, typed).every((hole) => hole.complete)) {
    const stillPlaying = players.filter(({ player }) => player.id in totals && plays(player, typed + 1));
    const agree = stillPlaying.map(({ player, total }) => totals[player.id] === total);
    if (agree.includes(true)) return agree.includes(false) ? null : typed;
  }
  return openEnded(game.rules) && game.ended_after === null ? null : lastHole;
}

/** Throws an error that names the first player whose holes don't add up to their total. */
export function checkTotalsAgree({ players }: Scorecard, totals: Totals) {
  for (const { player, total: sum } of players) {
    const total = totals[player.id] ?? sum;
    if (total === sum) continue;
    const blanks = { name: player.label, sum: signed(sum), total: signed(total) };
    throw new GolfError(_("{name}’s holes add up to {sum}, not {total}. Correct one, or clear the total.", blanks));
  }
}

/** A question to ask before saving a final total that is probably mistyped, or "" for a likely total. */
export function totalDoubt({ rules }: Game, player: Seat, total: number, lastHole: number) {
  const holes = Math.min(lastHole, player.until_hole ?? lastHole) - player.from_hole + 1;
  const [[least, most], points] = [likelyPoints(rules, holes), total - player.start_total];
  if (points >= least && points <= most) return "";
  return _("Is {total} right? That is an unusual total for this game.", { total: signed(total) });
}

/** The least and the most points that a player can be expected to score in this many holes. */
function likelyPoints(rules: Rules, holes: number) {
  const values = Object.values(scoringTable(rules).values);
  const mean = Math.max(Math.floor(values.reduce((sum, value) => sum + value) / values.length), 1);
  const others = Math.max(holes - 1, 0);
  return [
    rules.cards * Math.min(...values, -2) - Math.floor((rules.cards * others) / 2),
    rules.cards * (2 * Math.max(...values, 1) + mean * others),
  ];
}
