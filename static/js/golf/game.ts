/** A game as it was entered, as in `golf/game.py`. Phones store this shape, so fields can be added but not changed. */
import type { Player, Value } from "../types.ts";
import { isCards } from "./cards.ts";
import { INVISIBLE } from "./characters.ts";
import { GolfError } from "./errors.ts";
import { defaultName, LONGEST_NAME } from "./names.ts";
import type { Rules } from "./rules/declared.ts";
import { isMatchPlay, MOST_HOLES, mostHoles } from "./rules/model.ts";
import { isPossibleHand } from "./scoring/hand.ts";
import { scoringTable } from "./scoring/table.ts";
import { quoted, signed } from "./text.ts";
import type { ScoringTable } from "./types.ts";
import { _, N_ } from "./wording/language.ts";

export type Seat = Pick<Player, "id" | "name" | "from_hole" | "until_hole" | "start_total">;
export interface Game {
  players: Seat[];
  /** In the form that a state has them. */
  rules: Rules;
  title: string;
  date: string | null;
  /** True if the game has no date on purpose. A game that merely arrives without one is dated today. */
  date_unknown?: boolean;
  /** Every player's final total, by id. They are the game's result for as long as any hole is missing. */
  totals?: Record<string, number>;
  /** The cells that have been written, by key. Their empty parts are left out. */
  cells: Record<string, Value & { version: number }>;
  /** The id of each dealer who was chosen, by hole. */
  dealers: Record<number, string>;
  ended_after: number | null;
  extra_holes: number;
  /** Goes up with every change that is not a write to a cell. */
  version: number;
}

export const MOST_PLAYERS = 12;
export const MOST_POINTS = 999;
const FEWEST_PLAYERS = 2;
const MOST_START_TOTAL = 99_999;
/** In characters, for a title or a note. */
const LONGEST_LINE = 80;

/** Whether the player is in this hole: they have joined, and have not left. */
export const plays = (player: Seat, hole: number) => player.from_hole <= hole && hole <= (player.until_hole ?? hole);

/** Whether a cell holds a hand, an adjustment, a note, or a player who went out. */
const isUsed = ({ hand = null, adjust, note, player }: Value) => hand !== null || Boolean(adjust || note || player);

/** Each hand, adjustment or note that has been entered, with its hole and its player's id. */
export const entriesOf = (game: Game) =>
  Object.entries(game.cells).flatMap(([cell, value]) => {
    const [hole, id] = cell.split(":");
    return id !== "out" && isUsed(value) ? { hole: Number(hole), id, value } : [];
  });

/** The player with this id. Throws a `GolfError` if there is none. */
export function playerOf(game: Game, id: string) {
  const player = game.players.find((other) => other.id === id);
  if (!player) throw new GolfError(_("This game has no player with the id {id}.", { id: quoted(id) }));
  return player;
}

/** The id of each hole's dealer, from hole 1. */
export function dealersOf({ players, rules, dealers }: Pick<Game, "players" | "rules" | "dealers">) {
  let seat = 0;
  return Array.from({ length: mostHoles(rules) }, (_item, at) => {
    if (dealers[at + 1]) seat = players.findIndex(({ id }) => id === dealers[at + 1]);
    for (const _passed of players) if (!plays(players[seat], at + 1)) seat = (seat + 1) % players.length;
    const { id } = players[seat];
    seat = (seat + 1) % players.length;
    return id;
  });
}

/** Makes the game's `number`th player, counting from 1. The number stays with them when seats change. */
export const newPlayer = (number: number, name: string): Seat => ({
  id: `p${number}`,
  name: cleanName(name, number),
  from_hole: 1,
  until_hole: null,
  start_total: 0,
});

/** A game with no hands yet. Throws a `GolfError` if the names, their number or the title are not allowed. */
export const newGame = (names: string[], rules: Rules, title: string = "", date: string | null = null): Game =>
  checked({
    players: names.map((name, seat) => newPlayer(seat + 1, name)),
    rules,
    title: cleanTitle(title),
    date,
    cells: {},
    dealers: {},
    ended_after: null,
    extra_holes: 0,
    version: 0,
  });

/** Returns the game with a cell written and its version raised. Parts of an entry that `value` omits are kept. */
export function withValue(game: Game, cell: string, value: Value): Game {
  const { version = 0, ...before } = game.cells[cell] ?? {};
  const after = cell.endsWith(":out")
    ? { player: value.player, nobody: !value.player && (value.nobody ?? true) }
    : { ...before, ...value, note: cleanNote({ ...before, ...value }.note ?? "") };
  checkCell(game, cell, after, scoringTable(game.rules));
  const parts = Object.entries(after).filter(([part, held]) => held || (part === "hand" && held === 0));
  return { ...game, cells: { ...game.cells, [cell]: { ...Object.fromEntries(parts), version: version + 1 } } };
}

/** Throws a `GolfError` unless the game can have this hole. */
export function checkHole({ rules }: Game, hole: number) {
  if (!(hole >= 1 && hole <= mostHoles(rules)))
    throw new GolfError(_("There is no hole {hole}; this game has {holes}.", { hole, holes: rules.holes }));
}

/** Throws a `GolfError` unless this player is in this hole. */
export function checkPlaying(game: Game, hole: number, id: string) {
  checkHole(game, hole);
  const { name, from_hole: first, until_hole: last } = playerOf(game, id);
  if (hole < first)
    throw new GolfError(_("{name} joins at hole {first}, and so is not in hole {hole}.", { name, first, hole }));
  if (last !== null && hole > last)
    throw new GolfError(_("{name} leaves after hole {last}, and so is not in hole {hole}.", { name, last, hole }));
}

/** Returns the game, or throws an error that says which of its parts don't fit together. */
export function checked(game: Game) {
  const { players, rules, ended_after: end, extra_holes: extra } = game;
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    const blanks = { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS, count: players.length };
    throw new GolfError(_("A game needs {fewest} to {most} players, not {count}.", blanks));
  }
  for (const player of players) located(player.name, () => checkPlayer(player, rules.holes));
  for (let hole = 1; hole <= rules.holes; hole++) {
    if (!players.some((player) => plays(player, hole)))
      throw new GolfError(_("Nobody would be playing hole {hole}; end the game early instead.", { hole }));
  }
  const scoring = scoringTable(rules);
  for (const [cell, value] of Object.entries(game.cells).filter(([, held]) => isUsed(held))) {
    const [hole, id] = cell.split(":");
    const where =
      id === "out"
        ? _("Hole {hole}, who went out", { hole })
        : _("Hole {hole}, {name}", { hole, name: playerOf(game, id).name });
    located(where, () => checkCell(game, cell, value, scoring));
  }
  for (const [hole, id] of Object.entries(game.dealers))
    located(_("Hole {hole}, dealer", { hole }), () => checkPlaying(game, Number(hole), id));
  const most = mostHoles(rules);
  if (end !== null && !(end >= 1 && end <= most))
    throw new GolfError(_("The game can end after hole 1 to {most}, not after {given}.", { most, given: end }));
  checkRange(extra, 0, rules.holes - 1, N_("A game can have 0 to {most} extra holes, not {given}."));
  if (game.totals) checkFinalTotals(game, game.totals);
  return game;
}

/** Throws unless the game can be won on totals, and has one in range for each player. */
function checkFinalTotals({ players, rules }: Game, totals: Record<string, number>) {
  if (isMatchPlay(rules)) throw new GolfError(_("This game is won by holes, so it needs every hole’s scores."));
  if (players.some(({ id }) => !(id in totals)))
    throw new GolfError(_("Unless every hole is in, every player needs a total."));
  const refusal = N_("A total must be from {least} to {most}, not {given}.");
  for (const { id, name } of players)
    located(name, () => checkRange(totals[id], -MOST_START_TOTAL, MOST_START_TOTAL, refusal));
}

/** Runs `work`, and puts `where` before the message of any `GolfError` that it throws. */
export function located<T>(where: string, work: () => T) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    throw new GolfError(_("{field}: {problem}", { field: where, problem: error.message }));
  }
}

/** The name on one line, or `Player <number>` if it is blank. Throws if it is too long. */
export const cleanName = (name: string, number: number) =>
  cleanLine(
    name,
    LONGEST_NAME,
    N_("The name of player {number} has {count} characters; the most is {most}."),
    number,
  ) || defaultName(number);

/** The title on one line. Throws if it is too long. */
export const cleanTitle = (title: string) =>
  cleanLine(title, LONGEST_LINE, N_("The title has {count} characters; the most is {most}."));

/** The note on one line. Throws if it is too long. */
const cleanNote = (note: string) =>
  cleanLine(note, LONGEST_LINE, N_("The note has {count} characters; the most is {most}."));

/** Puts text on one line, or empties it if nothing is visible. Throws `tooLong` if it is over `most` characters. */
function cleanLine(text: string, most: number, tooLong: string, number = 0) {
  if (/\p{Cs}/u.test(text)) throw new GolfError(_("This is not valid Unicode text."));
  // Normalising a long run of accents is slow. Direction overrides would reverse whatever follows the text.
  const normal = text.length > 20 * most ? text : text.normalize("NFC");
  const line = normal.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]+/gu, " ").trim();
  const count = [...line].length;
  if (count > most) throw new GolfError(_(tooLong, { count, most, number }));
  return line.replace(INVISIBLE, "").trim() ? line : "";
}

/** Throws a `GolfError` if the cell's hole, player, hand or adjustment is impossible in this game. */
function checkCell(game: Game, cell: string, { hand = null, adjust = 0, player }: Value, scoring: ScoringTable) {
  const [hole, who] = cell.split(":");
  const id = who === "out" ? player : who;
  if (id) checkPlaying(game, Number(hole), id);
  else checkHole(game, Number(hole));
  if (isCards(hand) && !isPossibleHand(hand, scoring))
    throw new GolfError(_("{hand} is not a possible hand under these rules.", { hand }));
  if (typeof hand === "number")
    checkRange(hand, -MOST_POINTS, MOST_POINTS, N_("A total must be from {least} to {most}, not {given}."));
  checkRange(adjust, -MOST_POINTS, MOST_POINTS, N_("An adjustment must be from {least} to {most}, not {given}."));
}

/** Throws if the starting total, first hole or last hole is out of range. Holes past `holes` pass: a game may grow. */
function checkPlayer({ start_total, from_hole, until_hole }: Seat, holes: number) {
  const most = MOST_START_TOTAL;
  checkRange(start_total, -most, most, N_("A starting total must be from {least} to {most}, not {given}."));
  checkRange(from_hole, 1, MOST_HOLES, N_("The first hole must be from 1 to {most}, not {given}."), holes);
  const refusal = N_("The last hole must be from {first} to {most}, not {given}.");
  if (until_hole !== null) checkRange(until_hole, from_hole, MOST_HOLES, refusal, Math.max(holes, from_hole));
}

/** Throws the message `refusal` unless the number is a whole one from `least` to `most`. */
function checkRange(number: number, least: number, most: number, refusal: string, suggestedMost = most) {
  if (Number.isInteger(number) && number >= least && number <= most) return;
  throw new GolfError(_(refusal, { least: signed(least), first: least, most: suggestedMost, given: quoted(number) }));
}
