/** A game as it was entered, as in `golf/game.py`. A phone stores this very shape, so it can only grow. */
import { isCards } from "./cards.js";
import { GolfError } from "./errors.js";
import { INVISIBLE, LONGEST_NAME, standInName } from "./names.js";
import { mostHoles } from "./rules/model.js";
import { fits } from "./scoring/hand.js";
import { scoringTable } from "./scoring/table.js";
import { quoted, signed } from "./text.js";
import { _, N_ } from "./wording/language.js";

/** @typedef {Pick<Player, "id" | "name" | "from_hole" | "until_hole" | "start_total">} Seat */
/**
 * @typedef {object} Game
 * @property {Seat[]} players
 * @property {Rules} rules As a state has them.
 * @property {string} title
 * @property {string | null} date
 * @property {Record<string, Value & {version: number}>} cells Those that have been written, without their empty parts.
 * @property {Record<number, string>} dealers Those that were chosen, by hole.
 * @property {number | null} ended_after
 * @property {number} extra_holes
 * @property {number} version Counts the changes to anything but cells.
 */

export const MOST_PLAYERS = 12;
const [FEWEST_PLAYERS, MOST_HOLES, LONGEST_LINE, MOST_POINTS, MOST_START_TOTAL] = [2, 99, 80, 999, 99_999];

/** @param {Seat} player @param {number} hole */
export const plays = (player, hole) => player.from_hole <= hole && hole <= (player.until_hole ?? hole);

/** Whether a cell holds anything. @param {Value} value */
export const isUsed = ({ hand = null, adjust, note, player }) => hand !== null || Boolean(adjust || note || player);

/** The hands and adjustments that are in the game. @param {Game} game */
export const entriesOf = (game) =>
  Object.entries(game.cells).flatMap(([cell, value]) => {
    const [hole, id] = cell.split(":");
    return id !== "out" && isUsed(value) ? { hole: Number(hole), id, value } : [];
  });

/** @param {Game} game @param {string} id */
export function playerOf(game, id) {
  const player = game.players.find((other) => other.id === id);
  if (!player) throw new GolfError(_("This game has no player with the id {id}.", { id: quoted(id) }));
  return player;
}

/** The id of each hole's dealer, from hole 1. @param {Pick<Game, "players" | "rules" | "dealers">} game */
export function dealersOf({ players, rules, dealers }) {
  let seat = 0;
  return Array.from({ length: mostHoles(rules) }, (_item, at) => {
    if (dealers[at + 1]) seat = players.findIndex(({ id }) => id === dealers[at + 1]);
    for (const _passed of players) if (!plays(players[seat], at + 1)) seat = (seat + 1) % players.length;
    const { id } = players[seat];
    seat = (seat + 1) % players.length;
    return id;
  });
}

/** @param {number} number From 1. It stays with the player when seats change. @param {string} name @returns {Seat} */
export const newPlayer = (number, name) => ({
  id: `p${number}`,
  name: cleanName(name, number),
  from_hole: 1,
  until_hole: null,
  start_total: 0,
});

/** @param {string[]} names @param {Rules} rules @param {string} title @param {string | null} date @returns {Game} */
export const newGame = (names, rules, title = "", date = null) =>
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

/** Writes a cell, raising its version. Parts of an entry that are left out stay. @param {Game} game @param {string} cell @param {Value} value @returns {Game} */
export function withValue(game, cell, value) {
  const { version = 0, ...before } = game.cells[cell] ?? {};
  const after = cell.endsWith(":out")
    ? { player: value.player, nobody: !value.player && (value.nobody ?? true) }
    : { ...before, ...value, note: cleanNote({ ...before, ...value }.note ?? "") };
  checkCell(game, cell, after, scoringTable(game.rules));
  const parts = Object.entries(after).filter(([part, held]) => held || (part === "hand" && held === 0));
  return { ...game, cells: { ...game.cells, [cell]: { ...Object.fromEntries(parts), version: version + 1 } } };
}

/** @param {Game} game @param {number} hole */
export function checkHole({ rules }, hole) {
  if (!(hole >= 1 && hole <= mostHoles(rules)))
    throw new GolfError(_("There is no hole {hole}; this game has {holes}.", { hole, holes: rules.holes }));
}

/** @param {Game} game @param {number} hole @param {string} id */
export function checkPlaying(game, hole, id) {
  checkHole(game, hole);
  const { name, from_hole: first, until_hole: last } = playerOf(game, id);
  if (hole < first)
    throw new GolfError(_("{name} joins at hole {first}, and so is not in hole {hole}.", { name, first, hole }));
  if (last !== null && hole > last)
    throw new GolfError(_("{name} leaves after hole {last}, and so is not in hole {hole}.", { name, last, hole }));
}

/** The game, if all its parts fit together. @param {Game} game */
export function checked(game) {
  const { players, rules, ended_after: end, extra_holes: extra } = game;
  if (players.length < FEWEST_PLAYERS || players.length > MOST_PLAYERS) {
    const blanks = { fewest: FEWEST_PLAYERS, most: MOST_PLAYERS, count: players.length };
    throw new GolfError(_("A game needs {fewest} to {most} players, not {count}.", blanks));
  }
  for (const player of players) located(player.name, () => checkPlayer(player));
  for (let hole = 1; hole <= rules.holes; hole++) {
    if (!players.some((player) => plays(player, hole)))
      throw new GolfError(_("Nobody would be playing hole {hole}; end the game early instead.", { hole }));
  }
  const table = scoringTable(rules);
  for (const [cell, value] of Object.entries(game.cells).filter(([, held]) => isUsed(held))) {
    const [hole, id] = cell.split(":");
    const where =
      id === "out"
        ? _("Hole {hole}, who went out", { hole })
        : _("Hole {hole}, {name}", { hole, name: playerOf(game, id).name });
    located(where, () => checkCell(game, cell, value, table));
  }
  for (const [hole, id] of Object.entries(game.dealers))
    located(_("Hole {hole}, dealer", { hole }), () => checkPlaying(game, Number(hole), id));
  const most = mostHoles(rules);
  if (end !== null && !(end >= 1 && end <= most))
    throw new GolfError(_("The game can end after hole 1 to {most}, not after {given}.", { most, given: end }));
  inRange(extra, 0, rules.holes - 1, N_("A game can have 0 to {most} extra holes, not {given}."));
  return game;
}

/** Says where a mistake is. @template T @param {string} where @param {() => T} work */
export function located(where, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    throw new GolfError(_("{field}: {problem}", { field: where, problem: error.message }));
  }
}

/** @param {string} name @param {number} number */
export const cleanName = (name, number) =>
  cleanLine(
    name,
    LONGEST_NAME,
    N_("The name of player {number} has {count} characters; the most is {most}."),
    number,
  ) || standInName(number);

/** @param {string} title */
export const cleanTitle = (title) =>
  cleanLine(title, LONGEST_LINE, N_("The title has {count} characters; the most is {most}."));

/** @param {string} note */
const cleanNote = (note) => cleanLine(note, LONGEST_LINE, N_("The note has {count} characters; the most is {most}."));

/** One line, or nothing if nothing shows. @param {string} text @param {number} most @param {string} tooLong */
function cleanLine(text, most, tooLong, number = 0) {
  if (/\p{Cs}/u.test(text)) throw new GolfError(_("This is not valid Unicode text."));
  // Normalising a long run of accents is slow. Direction overrides would reverse whatever follows the text.
  const normal = text.length > 20 * most ? text : text.normalize("NFC");
  const line = normal.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]+/gu, " ").trim();
  const count = [...line].length;
  if (count > most) throw new GolfError(_(tooLong, { count, most, number }));
  return line.replace(INVISIBLE, "").trim() ? line : "";
}

/** @param {Game} game @param {string} cell @param {Value} value @param {ScoringTable} table */
function checkCell(game, cell, { hand = null, adjust = 0, player }, table) {
  const [hole, who] = cell.split(":");
  const id = who === "out" ? player : who;
  if (id) checkPlaying(game, Number(hole), id);
  else checkHole(game, Number(hole));
  if (isCards(hand) && !fits(hand, table))
    throw new GolfError(_("{hand} is not a possible hand under these rules.", { hand }));
  if (typeof hand === "number")
    inRange(hand, -MOST_POINTS, MOST_POINTS, N_("A total must be from {least} to {most}, not {given}."));
  inRange(adjust, -MOST_POINTS, MOST_POINTS, N_("An adjustment must be from {least} to {most}, not {given}."));
}

/** @param {Seat} player */
function checkPlayer({ start_total, from_hole, until_hole }) {
  const most = MOST_START_TOTAL;
  inRange(start_total, -most, most, N_("A starting total must be from {least} to {most}, not {given}."));
  inRange(from_hole, 1, MOST_HOLES, N_("The first hole must be from 1 to {most}, not {given}."));
  if (until_hole !== null)
    inRange(until_hole, from_hole, MOST_HOLES, N_("The last hole must be from {first} to {most}, not {given}."));
}

/** @param {number} number @param {number} least @param {number} most @param {string} refusal */
function inRange(number, least, most, refusal) {
  if (Number.isInteger(number) && number >= least && number <= most) return;
  throw new GolfError(_(refusal, { least: signed(least), first: least, most, given: quoted(number) }));
}
