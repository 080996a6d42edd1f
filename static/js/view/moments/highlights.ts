/** The highlights of a finished game, in words. No DOM. */

import { holdsOnlyTotals } from "../../golf/standings.ts";
import { isolated, listed, signed } from "../../golf/text.ts";
import type { Scorecard, ScoredCell } from "../../golf/types.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import type { Player } from "../../types.ts";
import { bestHands, biggestComeback, mostHolesWon } from "./story.ts";

export interface Highlight {
  title: string;
  players: Player[];
  names: string;
  detail: string;
  cell?: ScoredCell;
}

const namesOf = (players: Player[]) => listed(players.map((player) => isolated(player.label)));

/** The best hand, biggest comeback and most holes won. Empty before two holes, or for a game known by its totals. */
export function highlights(scorecard: Scorecard): Highlight[] {
  const played = scorecard.holes.filter((hole) => hole.counted && hole.complete).length;
  if (played < 2 || scorecard.byTotals) return [];
  if (scorecard.holes.some((hole) => hole.counted && holdsOnlyTotals(hole))) return [];
  const found = [bestHandHighlight(scorecard), comebackHighlight(scorecard), holesWonHighlight(scorecard, played)];
  return found.flatMap((one) => (one?.players.length ? { ...one, names: namesOf(one.players) } : []));
}

function bestHandHighlight(scorecard: Scorecard) {
  const cells = bestHands(scorecard);
  const holes = [...new Set(cells.map((cell) => cell.hole))];
  const blanks = { points: signed(cells[0]?.points ?? 0), holes: listed(holes.map(String)) };
  return {
    title: _("Best hand"),
    players: [...new Set(cells.map((cell) => cell.player))],
    detail:
      holes.length > 2
        ? ngettext("{points}, made {count} time", "{points}, made {count} times", cells.length, blanks)
        : ngettext("{points} on hole {holes}", "{points} on holes {holes}", holes.length, blanks),
    cell: cells.length === 1 ? cells[0] : undefined,
  };
}

function comebackHighlight(scorecard: Scorecard) {
  const found = biggestComeback(scorecard);
  if (!found) return;
  const { seat, behind, from, to } = found;
  return {
    title: _("Biggest comeback"),
    players: [scorecard.state.players[seat]],
    detail: _("{behind} behind after hole {from}, on top after hole {to}", { behind, from, to }),
  };
}

function holesWonHighlight(scorecard: Scorecard, played: number) {
  const standings = mostHolesWon(scorecard);
  const blanks = { won: standings[0]?.holesWon ?? 0, played };
  return {
    title: _("Most holes won"),
    players: standings.map((standing) => standing.player),
    detail: standings.length > 1 ? _("{won} of {played} each", blanks) : _("{won} of {played}", blanks),
  };
}
