/** Every change to a game other than writing a cell, as in `golf/changes.py`. Each returns a new game. */

import type { State } from "../types.ts";
import { isCards, rankOf } from "./cards.ts";
import { GolfError } from "./errors.ts";
import type { Game, Seat } from "./game.ts";
import {
  checked,
  checkHole,
  checkPlaying,
  cleanName,
  cleanTitle,
  dealersOf,
  entriesOf,
  located,
  MOST_PLAYERS,
  newGame,
  newPlayer,
  playerOf,
  plays,
} from "./game.ts";
import { portableNames } from "./names.ts";
import type { Rules } from "./rules/declared.ts";
import { deepEqual } from "./rules/defaults.ts";
import { keysOf, mostHoles, plannedRules } from "./rules/model.ts";
import { disagreeing, lengthKnown, scoreGame } from "./scorecard.ts";
import { stateOf } from "./state-of.ts";
import type { Scorecard } from "./types.ts";
import { _ } from "./wording/language.ts";

/** Sets the game's title and date. With no date, its date is unknown. */
export const retitle = (game: Game, title: string, date: string | null) =>
  nextVersion({ ...game, title: cleanTitle(title), date, date_unknown: !date || undefined });

/** Gives the game these final totals, by player id, in place of any that it had. Empty totals remove them. */
export function setTotals(game: Game, totals: Record<string, number>) {
  if (deepEqual(totals, game.totals ?? {})) return game;
  return nextVersion({ ...game, totals: Object.keys(totals).length ? totals : undefined });
}

/** Puts the game under other rules. Refuses if a hand that has been entered is impossible under them. */
export function changeRules(given: Game, rules: Rules) {
  const game = withoutRedundantTotals(given);
  const [played, most] = [lastHoleEntered(game), mostHoles(rules)];
  if (most < played)
    throw new GolfError(
      _("Hole {played} has hands in it, so the game can’t be shorter; end it early instead.", { played }),
    );
  if (rules.cards !== game.rules.cards && entriesOf(game).some(({ value }) => isCards(value.hand)))
    throw new GolfError(
      _("Hands of {old} cards have been entered, so this game can’t change to {new}. Start a new game for that.", {
        old: game.rules.cards,
        new: rules.cards,
      }),
    );
  const changed = {
    ...game,
    rules,
    cells: withoutUnusedSuits(game.cells, rules),
    ended_after: game.ended_after && game.ended_after < most ? game.ended_after : null,
    dealers: Object.fromEntries(Object.entries(game.dealers).filter(([hole]) => Number(hole) <= most)),
    extra_holes: extraHoles(game, rules.holes),
  };
  return located(_("These rules don’t fit what has been entered"), () => nextVersion(changed));
}

/** Ends the game early or, with null, plays on. */
export const endAfter = (game: Game, hole: number | null) =>
  nextVersion({ ...withoutRedundantTotals(game), ended_after: hole });

/** Makes a player the dealer of a hole. The deal passes on from them. */
export function chooseDealer(game: Game, hole: number, id: string) {
  checkPlaying(game, hole, id);
  return nextVersion({ ...game, dealers: { ...game.dealers, [hole]: id } });
}

/** Renames players. `names` are by player id. */
export function rename(game: Game, names: Record<string, string>) {
  for (const id of Object.keys(names)) playerOf(game, id);
  const players = game.players.map((player, seat) => ({
    ...player,
    name: cleanName(names[player.id] ?? player.name, seat + 1),
  }));
  return nextVersion({ ...game, players });
}

/** Seats the players in the order of these ids. */
export function reseat(game: Game, ids: string[]) {
  if (ids.length !== game.players.length || !game.players.every(({ id }) => ids.includes(id)))
    throw new GolfError(_("The new seating must have every player once."));
  return withPlayers(
    game,
    ids.map((id) => playerOf(game, id)),
  );
}

/** Seats a late joiner; by default in the last seat, and level with the worst total so far. */
export function join(
  given: Game,
  name: string,
  fromHole: number,
  startTotal: number | null = null,
  seat = given.players.length,
) {
  checkHole(given, fromHole);
  const game = withoutRedundantTotals(given);
  if (game.totals) throw new GolfError(_("This game has its final totals. Clear them before you add a player."));
  const players = [...game.players];
  const joiner = newPlayer(MOST_PLAYERS + game.version + 1, cleanName(name, players.length + 1));
  players.splice(seat, 0, { ...joiner, from_hole: fromHole, start_total: startTotal ?? worstTotal(game, fromHole) });
  return withPlayers(game, players);
}

/** A joiner's first hole: the `suggested` one, or the current one if later. Throws if the game has ended. */
export function holeToJoin({ current }: Scorecard, suggested: number) {
  if (!current) throw new GolfError(_("The game has ended in the meantime. Add them to the rematch instead."));
  return Math.max(suggested, current.number);
}

/** The highest total among those still playing, from the holes before this one. */
export function worstTotal(game: Game, beforeHole: number) {
  const cells = scoreGame(stateOf(game))
    .holes.slice(0, beforeHole - 1)
    .flatMap((hole) => hole.cells);
  const total = ({ id, start_total }: Seat) =>
    cells.findLast((cell) => cell.player.id === id && cell.running !== null)?.running ?? start_total;
  const totals = game.players.filter((player) => plays(player, beforeHole)).map(total);
  return totals.length ? Math.max(...totals) : 0;
}

/** Sets a player's first hole, last hole and starting total. Throws if they have a hand after that last hole. */
export function setHolesPlayed(game: Game, id: string, fromHole: number, untilHole: number | null, startTotal: number) {
  const [{ name }, played] = [playerOf(game, id), lastHoleEntered(game, id)];
  if (untilHole && played > untilHole)
    throw new GolfError(
      _("{name} has a hand in hole {played}. They can leave after that hole, or once it is cleared.", { name, played }),
    );
  const changed = { id, name, from_hole: fromHole, until_hole: untilHole, start_total: startTotal };
  return withPlayers(
    game,
    game.players.map((player) => (player.id === id ? changed : player)),
  );
}

/** Removes a player, and their final total. Throws if they have a hand, an adjustment or a note in the game. */
export function remove(game: Game, id: string) {
  const { name } = playerOf(game, id);
  if (lastHoleEntered(game, id))
    throw new GolfError(_("{name} has hands in this game; mark them as leaving instead.", { name }));
  const cells = Object.entries(game.cells)
    .filter(([cell]) => !cell.endsWith(`:${id}`))
    .map(([cell, value]) => [cell, value.player === id ? { version: value.version + 1 } : value]);
  const totals = game.totals && Object.fromEntries(Object.entries(game.totals).filter(([player]) => player !== id));
  return withPlayers(
    { ...game, cells: Object.fromEntries(cells), totals },
    game.players.filter((player) => player.id !== id),
  );
}

/** A new game with the same rules, for those who stayed, or for everyone if too few did. The deal passes on. */
export function rematch(state: State, date: string | null): Game {
  const scorecard = scoreGame(state);
  const { holes, lastHole, lastComplete, byTotals } = scorecard;
  const lastPlayed = byTotals && lengthKnown(scorecard) ? lastHole : lastComplete;
  const seated = state.players;
  const remaining = seated.filter(({ until_hole }) => until_hole === null || until_hole > lastHole);
  const staying = remaining.length < 2 ? seated : remaining;
  const lastDealer = seated.findIndex(({ id }) => id === holes[Math.max(lastPlayed, 1) - 1].dealer);
  const firstSeat = staying.findIndex((player) => seated.indexOf(player) > lastDealer);
  const fresh = newGame(portableNames(staying), plannedRules(state), state.title, date);
  return { ...fresh, dealers: { 1: fresh.players[Math.max(firstSeat, 0)].id } };
}

/** Drops the final totals if the holes are all in and add up to them. Kept, they would end a lengthened game. */
function withoutRedundantTotals(game: Game): Game {
  if (!game.totals) return game;
  const scorecard = scoreGame(stateOf(game));
  return scorecard.byTotals || disagreeing(scorecard).length ? game : { ...game, totals: undefined };
}

/** The cells with the suit removed from any card whose suit no longer matters under the rules. */
function withoutUnusedSuits(cells: Game["cells"], rules: Rules) {
  const keys = keysOf(rules);
  const plain = Object.entries(cells).map(([cell, value]) => {
    const hand = isCards(value.hand)
      ? value.hand.replace(/\S+/g, (card) => (keys.includes(card) ? card : rankOf(card)))
      : value.hand;
    return [cell, hand === value.hand ? value : { ...value, hand, version: value.version + 1 }];
  });
  return Object.fromEntries(plain);
}

/** How many holes count as added to settle a tie, once the game is `holes` long. Only a tied game gains any. */
function extraHoles(game: Game, holes: number) {
  const added = holes - game.rules.holes;
  if (added > 0) {
    const { finished, players, lastHole, byTotals } = scoreGame(stateOf(game));
    if (byTotals) return 0;
    if (!(finished && players.filter(({ place }) => place === 1).length > 1 && lastHole === game.rules.holes)) return 0;
  }
  return Math.max(game.extra_holes + added, 0);
}

/** The game with these players in these seats. Holes already played keep their dealers. */
function withPlayers(game: Game, players: Seat[]) {
  const dealt = dealersOf(game).slice(0, lastHoleEntered(game));
  const dealers = Object.entries<string>({
    ...Object.fromEntries(dealt.map((id, at) => [at + 1, id])),
    ...game.dealers,
  }).filter(([hole, id]) => players.some((player) => player.id === id && plays(player, Number(hole))));
  return nextVersion({ ...game, players, dealers: Object.fromEntries(dealers) });
}

/** The last hole with a hand, an adjustment or a note, from the player `by` or from anyone. 0 if there is none. */
const lastHoleEntered = (game: Game, by?: string) =>
  Math.max(0, ...entriesOf(game).map(({ hole, id }) => (!by || id === by ? hole : 0)));

/** Checks a changed game, and raises its version. */
const nextVersion = (game: Game): Game => ({ ...checked(game), version: game.version + 1 });
