/** Draws records as tiles. Each function gives one `person`'s own, or with no person everyone's. */

import type { Best, KindRecords, LengthRecords, Records } from "../../golf/group/records.ts";
import type { Result } from "../../golf/group/results.ts";
import type { Tally } from "../../golf/group/tally.ts";
import { ENOUGH_GAMES } from "../../golf/group/tally.ts";
import { layoutOf, MOST_HOLES } from "../../golf/rules/model.ts";
import { longDate, signed, tenths } from "../../golf/text.ts";
import { lengthInBrief } from "../../golf/wording/describe.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { loadGame } from "../../keeping/phone/games.ts";
import { gamePage } from "../../keeping/phone/pages.ts";
import { isRetired } from "../../keeping/phone/people.ts";
import { paintHand } from "../cards.ts";
import { clone, mark, one, say } from "../dom.ts";
import { withText } from "./sections.ts";

const HOLDERS_SHOWN = 3;

export function tileRow(tiles: HTMLElement[]) {
  const row = clone(".record-tiles");
  row.append(...tiles);
  return row;
}

export const winsTile = ({ wins, games, winRate }: Tally) =>
  tile(_("Wins"), wins, [inGames(games), ...(winRate === null ? [] : [_("{percent}% won", { percent: winRate })])]);

/** The longest streak, and the longest one that is still running unless `withRunning` is false. */
export function streakTiles(found: Records, withRunning: boolean, person?: string) {
  function streakTile(title: string, which: "streak" | "longestStreak") {
    const streaks = entriesOf(found.tallies, person).flatMap(([who, { games, [which]: streak }]) =>
      streak.lastWin && streak.wins > 1 && games >= ENOUGH_GAMES && !(which === "streak" && isRetired(who))
        ? { who, wins: streak.wins, result: streak.lastWin }
        : [],
    );
    const most = Math.max(...streaks.map(({ wins }) => wins));
    const links = streaks.flatMap(({ who, wins, result }) =>
      wins === most ? gameLink(found, result, who, person) : [],
    );
    return links.length ? [tile(title, most, links)] : [];
  }
  const longest = streakTile(_("Most wins in a row"), "longestStreak");
  return withRunning ? [...longest, ...streakTile(_("Winning streak now"), "streak")] : longest;
}

/** A person's average game of each length, and their average hole. */
export function averageTiles(kind: KindRecords, person: string) {
  const tiles = kind.lengths.flatMap((ofLength) => {
    const totals = ofLength.totals.get(person) ?? [];
    if (totals.length < ENOUGH_GAMES) return [];
    const length = lengthIfSeveral(kind, ofLength);
    const title = length ? _("Average game, {length}", { length }) : _("Average game");
    return tile(title, tenths(totals.reduce((sum, total) => sum + total) / totals.length), [inGames(totals.length)]);
  });
  const { holes, average } = kind.tallies.get(person) as Tally;
  if (average === null) return tiles;
  return [
    ...tiles,
    tile(_("Average hole"), tenths(average), [ngettext("over {count} hole", "over {count} holes", holes)]),
  ];
}

/** The best game of each length, and the best hand. */
export function bestTiles(found: Records, kind: KindRecords, person?: string) {
  function lowestTile(title: string, byPerson: Map<string, Best>, games = 0) {
    const bests = entriesOf(byPerson, person);
    if (games < ENOUGH_GAMES || !bests.length) return [];
    const score = Math.min(...bests.map(([, best]) => best.score));
    const holders = bests.filter(([, best]) => best.score === score);
    holders.sort(([, a], [, b]) => (a.result.date ?? "").localeCompare(b.result.date ?? ""));
    const links = holders.map(([who, { result }]) => gameLink(found, result, who, person));
    const made = tile(title, score, links);
    paintHand(one(made, ".hand"), holders[0][1].cards ?? null, layoutOf(kind.rules)[1]);
    return [made];
  }
  const games = kind.lengths.flatMap((ofLength) => {
    const length = lengthIfSeveral(kind, ofLength);
    const title = length ? _("Best game, {length}", { length }) : _("Best game");
    return lowestTile(title, ofLength.bests, person ? ofLength.totals.get(person)?.length : ofLength.games);
  });
  return [
    ...games,
    ...lowestTile(_("Best hand"), kind.bestHands, person ? kind.tallies.get(person)?.games : kind.games),
  ];
}

/** Makes a record's tile: a title, a large figure, and up to three lines with a count of any more. */
function tile(title: string, figure: number | string, lines: (string | HTMLElement)[]) {
  const made = clone(".record-tile");
  say(one(made, "h3"), title);
  say(one(made, "strong"), signed(figure));
  const [shown, others] = [lines.slice(0, HOLDERS_SHOWN), lines.length - HOLDERS_SHOWN];
  if (others > 0) shown.push(ngettext("and {count} other", "and {count} others", others));
  made.append(...shown.map((line) => (typeof line === "string" ? withText(".tile-line", line) : line)));
  return made;
}

/** Leads to the game in which `holder` set a record. On a person's own page, their name is left out. */
function gameLink({ names }: Records, { game, date }: Result, holder: string, person?: string) {
  const [link, day, record] = [clone(".game-of-record"), date ? longDate(date) : "", loadGame(game)];
  mark(link, "href", record ? gamePage(record) : false);
  say(one(link, "bdi"), person ? day || _("See the game") : (names.get(holder) ?? ""));
  say(one(link, "small"), person ? "" : day);
  return link;
}

/** The name of a length of game, or nothing if this kind has been played at no other. */
const lengthIfSeveral = ({ rules, lengths }: KindRecords, { length: { holes, limit } }: LengthRecords) =>
  lengths.length > 1 ? lengthInBrief({ ...rules, holes: holes || MOST_HOLES, limit }) : "";

const entriesOf = <T>(byPerson: Map<string, T>, person?: string) =>
  [...byPerson].filter(([who]) => !person || who === person);

const inGames = (count: number) => ngettext("in {count} game", "in {count} games", count);
