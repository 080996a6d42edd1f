/** Reduces a game to each player's outcome, as `golf/group/results.py` does. */

import { isDefaultName, nameKey } from "../names.ts";
import type { Rules } from "../rules/declared.ts";
import { inFull, valueAt } from "../rules/defaults.ts";
import { openEnded } from "../rules/model.ts";
import { lengthKnown } from "../scorecard.ts";
import type { HandScore, Scorecard } from "../types.ts";

/** How one player did in one game. */
export interface Outcome {
  /** On a phone, people are known by name. Null for a player with none. */
  person: string | null;
  name: string;
  place: number | null;
  won: boolean;
  total: number;
  /** The scores of the holes that they played, without a starting total. */
  points: number;
  holes: number;
  /** Whether they played every hole of a game of the full length. */
  whole: boolean;
  /** Their lowest hand of cards. A typed total doesn't count. */
  bestHand: HandScore | null;
}

/** A decided game. */
export interface Result {
  /** The game's id on this phone. */
  game: string;
  /** Null if it is unknown. Such a game counts in all-time figures, but in no period or streak. */
  date: string | null;
  /** Without any holes that were added to settle a tie. */
  rules: Rules;
  outcomes: Outcome[];
}

/** Reduces a decided game to what the records need. */
export function resultOf(scorecard: Scorecard, game: string): Result {
  const { date, rules, extra_holes } = scorecard.state;
  const planned = { ...rules, holes: rules.holes - (extra_holes ?? 0) };
  return { game, date: date ?? null, rules: planned, outcomes: outcomes(scorecard) };
}

/** Each player's outcome, by seat. */
export function outcomes(scorecard: Scorecard): Outcome[] {
  const fullLength = !scorecard.state.extra_holes && !endedEarly(scorecard);
  const counted = scorecard.holes.filter((hole) => hole.counted);
  const [cells, known] = [counted, counted.filter((hole) => hole.complete)].map((holes) =>
    holes.flatMap((hole) => hole.cells),
  );
  return scorecard.players.map(({ player, place, winner, total }) => {
    const seated = cells.filter((cell) => cell.player.id === player.id);
    const played = known.filter((cell) => cell.player.id === player.id && !cell.away);
    const [points, holes] = scorecard.byTotals
      ? [total - player.start_total, seated.length]
      : [played.reduce((sum, cell) => sum + (cell.score ?? 0), 0), played.length];
    return {
      person: isDefaultName(player.name) ? null : nameKey(player.label),
      name: player.label,
      place,
      won: winner && scorecard.decided,
      total,
      points: lengthKnown(scorecard) ? points : 0,
      holes: lengthKnown(scorecard) ? holes : 0,
      whole: fullLength && holes === scorecard.lastHole && !player.start_total && !seated.some((cell) => cell.away),
      bestHand: played.flatMap((cell) => cell.cards ?? []).sort((a, b) => a.points - b.points)[0] ?? null,
    };
  });
}

/** Whether the players chose to stop, rather than running out of holes or reaching a limit. */
function endedEarly({ lastHole, players, state: { ended_after, rules } }: Scorecard) {
  const reachedLimit = players.some(({ left, total }) => rules.limit && !left && total >= rules.limit);
  return lastHole === ended_after && lastHole < rules.holes && !reachedLimit;
}

/** The rules without the game's length or way of winning. Games of one kind score a hole in the same way. */
export const kindOf = (rules: Rules) =>
  inFull((key) =>
    ["holes", "limit", "decks", "standings"].includes(key.split(".")[0]) ? undefined : valueAt(rules, key),
  );

/** A game's holes and points limit. Totals are compared only between games of one kind and one length. */
export const lengthOf = (rules: Rules) => ({ holes: openEnded(rules) ? 0 : rules.holes, limit: rules.limit });
