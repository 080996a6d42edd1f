/** Reads a game file, as `wire/game_file.py` does. Some spellings that Python reads are refused here, never misread. */

import { AWAY } from "../golf/cards.ts";
import { parseDate } from "../golf/dates.ts";
import { GolfError } from "../golf/errors.ts";
import { withoutFilledZeros } from "../golf/filled-zeros.ts";
import type { Game } from "../golf/game.ts";
import { checked, located, MOST_POINTS, newGame, withValue } from "../golf/game.ts";
import { parseHand } from "../golf/notation.ts";
import { isMiscountedHand, parseNumber, parsePoints } from "../golf/numbers.ts";
import { checkTotalsAgree } from "../golf/paper-scores.ts";
import { assumeNobodyRemembers } from "../golf/questions.ts";
import { readRules } from "../golf/rules/checking.ts";
import type { Rules } from "../golf/rules/declared.ts";
import { mostHoles } from "../golf/rules/model.ts";
import { scoreGame } from "../golf/scorecard.ts";
import { stateOf } from "../golf/state-of.ts";
import { quoted } from "../golf/text.ts";
import { _ } from "../golf/wording/language.ts";
import type { Hand, Unchecked } from "../types.ts";
import { NEWEST_FORMAT, UNKNOWN_DATE } from "./game-file.ts";

export const LARGEST_FILE = 256 * 1024;
const AWAY_WORDS = /^(away|absent|(sat|sits?|sitting) out)$/i;
const HOLE_KEYS = ["hands", "went_out", "dealer", "adjustments"];
const GAME_KEYS = [
  ...["format", "title", "date", "rules", "players", "holes"],
  ...["totals", "ended_after", "extra_holes", "id", "edits"],
];

/** Parses a JSON file that was saved as UTF-8 or UTF-16. */
export async function readJson(file: Blob, largest = LARGEST_FILE): Promise<Unchecked> {
  if (file.size > largest)
    throw new GolfError(_("That file is too large: the most is {size} KB.", { size: largest / 1024 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : (bytes[0] === 0xff || bytes[1] === 0) && "utf-16le";
  try {
    return JSON.parse(new TextDecoder(wide || "utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new GolfError(
      _(
        "This is not a game file, or it is damaged. In the game’s menu, choose " +
          "“Print or save”, then “Save a copy of this game”.",
      ),
    );
  }
}

/** Reads and checks a game file that has been parsed from JSON. `readIdentity` reads its `id` and `edits`. */
export function gameFromFile(data: Unchecked): Game {
  checkFormat(data?.format);
  const file = asObject(data, GAME_KEYS);
  const people = located("“players”", () => asList(file.players)).map((player, seat) =>
    located(_("Player {number}", { number: seat + 1 }), () => readPlayer(player)),
  );
  const names = people.map(({ name }) => name);
  const dateUnknown = asText(file.date).trim().toLowerCase() === UNKNOWN_DATE;
  const date = dateUnknown ? null : parseDate(asText(file.date));
  const plain = newGame(names, readRules(file.rules ?? null), asText(file.title), date);
  let game = checked({
    ...plain,
    ...(dateUnknown && { date_unknown: true }),
    players: plain.players.map((player, seat) => ({ ...people[seat], id: player.id, name: player.name })),
    ended_after: optionalNumber(file.ended_after),
    extra_holes: optionalNumber(file.extra_holes) ?? 0,
  });
  const holes = located("“holes”", () => asList(file.holes ?? []));
  if (holes.length > mostHoles(game.rules))
    throw new GolfError(
      _("The file has {count} holes, but its rules have {holes}; set “holes” in them.", {
        count: holes.length,
        holes: game.rules.holes,
      }),
    );
  for (const [at, hole] of holes.entries())
    game = located(_("Hole {number}", { number: at + 1 }), () => withHole(game, at + 1, hole));
  const markedOpen = holes.flatMap((hole, at) => (wentOutWord(asObject(hole, HOLE_KEYS)) === "open" ? at + 1 : []));
  game = assumeNobodyRemembers(checked(game), markedOpen);
  return (file.totals ?? null) === null ? withoutFilledZeros(game) : withTotals(game, file.totals);
}

/** The game with a file's final totals. If every hole is in, they are only checked against the holes. */
function withTotals(game: Game, value: unknown) {
  const [given, count] = [located("“totals”", () => asList(value)), game.players.length];
  if (given.length !== count || given.includes(null))
    throw new GolfError(_("“totals” needs a number for each of the {count} players.", { count }));
  const totals = Object.fromEntries(game.players.map(({ id }, seat) => [id, wholeNumber(given[seat])]));
  const changed = checked({ ...game, totals });
  const scorecard = scoreGame(stateOf(changed));
  checkTotalsAgree(scorecard, totals);
  return scorecard.byTotals ? changed : game;
}

/** A whole number, given as JSON or as text. */
export function wholeNumber(value: unknown) {
  const number = parseNumber(value);
  if (number !== null) return number;
  throw new GolfError(_("{given} is not a whole number.", { given: quoted(value ?? null) }));
}

/** Refuses a format that doesn't exist, or that only a newer release reads. */
export function checkFormat(given: unknown) {
  const [number, newest] = [wholeNumber(given ?? 1), NEWEST_FORMAT];
  if (number < 1)
    throw new GolfError(
      _("There is no format {number}; this release reads formats 1 to {newest}.", { number, newest }),
    );
  if (number > newest)
    throw new GolfError(
      _("This file is in format {number}, from a newer release; update Scorekeeper to open it.", { number }),
    );
}

function readPlayer(value: unknown) {
  const given = asObject(typeof value === "string" ? { name: value } : value, [
    "name",
    "from_hole",
    "until_hole",
    "start_total",
  ]);
  return {
    name: asText(given.name),
    from_hole: optionalNumber(given.from_hole) ?? 1,
    until_hole: optionalNumber(given.until_hole),
    start_total: optionalNumber(given.start_total) ?? 0,
  };
}

/** Returns the game with one of the file's holes added. */
function withHole(before: Game, number: number, value: unknown) {
  const { players, rules } = before;
  const hole = asObject(value, HOLE_KEYS);
  function playerIdAt(given: unknown) {
    const player = players[wholeNumber(given)];
    if (player) return player.id;
    throw new GolfError(
      _("The seat must be from 0 to {last}, not {seat}.", { last: players.length - 1, seat: quoted(given) }),
    );
  }
  const hands = asList(hole.hands ?? players.map(() => null));
  if (hands.length !== players.length)
    throw new GolfError(_("There must be one hand for each player; use null for a hand not yet entered."));
  const adjustments = asList(hole.adjustments ?? []).map((item) => asObject(item, ["seat", "points", "note"]));

  let game = before;
  for (const [seat, { id, name }] of players.entries()) {
    const own = adjustments.filter((item) => playerIdAt(item.seat) === id);
    located(name, () => {
      const hand = readHand(hands[seat], rules);
      const adjust = own.reduce((sum, item) => sum + readPoints(item.points), 0);
      const note = own.flatMap((item) => asText(item.note) || []).join("; ");
      if (hand !== null || adjust || note) game = withValue(game, `${number}:${id}`, { hand, adjust, note });
    });
  }
  const word = wentOutWord(hole);
  if ((hole.went_out ?? null) !== null && word !== "open")
    game = withValue(game, `${number}:out`, { player: word === "nobody" ? null : playerIdAt(hole.went_out) });
  return (hole.dealer ?? null) === null
    ? game
    : { ...game, dealers: { ...game.dealers, [number]: playerIdAt(hole.dealer) } };
}

/** The hole's `went_out` in lower case if it is text, such as `nobody` or `open`; otherwise false. */
const wentOutWord = ({ went_out }: Record<string, unknown>) =>
  typeof went_out === "string" && went_out.trim().toLowerCase();

/** Cards, a total, or nothing. Text that reads as a whole hand is a hand, and only otherwise a number or a sum. */
function readHand(value: unknown, rules: Rules): Hand {
  if (typeof value !== "string") return optionalNumber(value);
  const typed = value.trim();
  if (!typed) return null;
  if (AWAY_WORDS.test(typed)) return AWAY;
  const number = parseNumber(typed);
  if (number !== null && Math.abs(number) <= MOST_POINTS) return number;
  try {
    return parseHand(typed, rules);
  } catch (error) {
    const total = isMiscountedHand(typed, rules.cards) ? null : parsePoints(typed);
    if (total === null) throw error;
    return total;
  }
}

/** An adjustment's points, which may be a sum such as `5+5`. */
const readPoints = (value: unknown) =>
  (typeof value === "string" ? parsePoints(value) : null) ?? optionalNumber(value) ?? 0;

const optionalNumber = (value: unknown) => ((value ?? null) === null ? null : wholeNumber(value));

/** Checks that a value is text. Null counts as empty text. */
function asText(value: unknown) {
  if (typeof (value ?? "") === "string") return (value ?? "") as string;
  throw new GolfError(_("{given} must be text in quotes.", { given: quoted(value) }));
}

function asList(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new GolfError(_("{given} must be a list in brackets.", { given: quoted(value ?? null) }));
}

/** Checks that a value is an object with none but these keys. */
function asObject(value: unknown, keys: string[]): Record<string, unknown> {
  if (!value || typeof value !== "object" || Array.isArray(value))
    throw new GolfError(_("{given} must be an object in braces.", { given: quoted(value ?? null) }));
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown === undefined) return value as Record<string, unknown>;
  throw new GolfError(
    _("The key {key} is mistyped, or from a newer release of Scorekeeper.", { key: quoted(unknown) }),
  );
}
