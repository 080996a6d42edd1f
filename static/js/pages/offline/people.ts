/** The table of people and their records, for the games on this phone. */

import type { Best, KindRecords, Records, Tally } from "../../golf/group/records.ts";
import { average, ranking, records } from "../../golf/group/records.ts";
import { layoutOf, MOST_HOLES } from "../../golf/rules/model.ts";
import { isolated, listed, signed, tenths } from "../../golf/text.ts";
import { houseRulesInBrief, lengthInBrief } from "../../golf/wording/describe.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { capitalised, countWord } from "../../golf/wording/phrases.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { whenServerAnswers } from "../../keeping/api.ts";
import { remembered } from "../../keeping/phone/choices.ts";
import { movedTo } from "../../keeping/phone/games.ts";
import type { OurGame } from "../../keeping/phone/our-games.ts";
import { ourGames, ourResults } from "../../keeping/phone/our-games.ts";
import { sendUnsentGames } from "../../keeping/phone/sending.ts";
import { paintHand } from "../../view/cards.ts";
import { all, byId, clone, mark, one, say } from "../../view/dom.ts";
import { offerToRemoveCopies } from "../../view/phone/copies.ts";
import { startPage } from "../../view/phone/page.ts";

function setUpPeople() {
  const dateOf = ({ scorecard }: OurGame) => scorecard.state.date ?? "";
  const games = ourGames();
  const year = byId("year") as HTMLSelectElement;
  const years = [...new Set(games.map((scored) => dateOf(scored).slice(0, 4)))].filter(Boolean).reverse();
  year.append(...years.map((number) => new Option(number)));
  mark(year.parentElement as Element, "hidden", years.length < 2);
  function show() {
    const chosen = games.filter((scored) => dateOf(scored).startsWith(year.value));
    const decided = ourResults(chosen);
    paintRecords(records(decided));
    paintUndecided(chosen.length - decided.length);
  }
  year.addEventListener("change", show);
  show();
  offerToRemoveCopies();
  if (hasServer()) whenServerAnswers(goToServersRecords);
}

/** Sends the phone's games to the server, and opens its records for the last one: its group's, or its series'. */
async function goToServersRecords() {
  await sendUnsentGames(() => {});
  const moved = movedTo(remembered("last-game") ?? "");
  location.replace(moved ? `/games/${moved.token}/series` : "/#our-games");
}

function paintUndecided(count: number) {
  mark(byId("undecided"), "hidden", !count);
  say(
    byId("undecided"),
    ngettext(
      "{count} game has no result yet, so it is not counted.",
      "{count} games have no result yet, so they are not counted.",
      count,
    ),
  );
}

function paintRecords(found: Records) {
  const { games, tallies, kinds } = found;
  const isOneKind = kinds.length === 1;
  say(byId("counted"), ngettext("{count} finished game", "{count} finished games", games));
  mark(byId("nobody"), "hidden", tallies.size > 0);
  const parts = [
    standingsTable(_("Standings"), ranking(found), found, isOneKind),
    tileRow([...(isOneKind ? bestScoreTiles(kinds[0], found) : []), ...streakTiles(found)]),
    ...kinds.flatMap((kind) => (isOneKind || !kind.tallies.size ? [] : sectionsForKind(kind, found))),
  ];
  byId("records").replaceChildren(...(tallies.size ? parts : []));
}

/** The standings and records for one kind of game, shown when several kinds were played. */
function sectionsForKind(kind: KindRecords, found: Records) {
  const name = [
    capitalised(_("{cards} cards", { cards: countWord(kind.rules.cards) })),
    ...houseRulesInBrief(kind.rules),
  ];
  const rows = [...kind.tallies].map(([person, tally]) => ({ person, tally }));
  rows.sort((a, b) => (average(a.tally) ?? Infinity) - (average(b.tally) ?? Infinity));
  return [standingsTable(name.join(" · "), rows, found, true), tileRow(bestScoreTiles(kind, found))];
}

function standingsTable(
  title: string,
  rows: { person: string; tally: Tally; place?: number }[],
  { names }: Records,
  withAverage: boolean,
) {
  const section = clone(".people");
  say(one(section, "h2"), title);
  one(section, "tbody").replaceChildren(
    ...rows.map(({ person, tally, place }) => {
      const row = clone(".people tbody tr");
      const mean = average(tally);
      const figures = [tally.wins, tally.games, typeof mean === "number" ? tenths(mean) : "–"];
      for (const [at, cell] of all(row, "td span").entries()) say(cell, signed(figures[at]));
      say(one(row, "bdi"), names.get(person) ?? "");
      if (place) one(row, "th").prepend(placeBadge(place, tally.wins > 0));
      return row;
    }),
  );
  if (!withAverage) for (const cell of all(section, "tr > :last-child")) cell.remove();
  return section;
}

function placeBadge(place: number, hasWon: boolean) {
  const badge = clone(".place");
  say(badge, String(place));
  mark(badge, "data-first", place === 1 && hasWon);
  return badge;
}

/** A tile for the best game of each length, and one for the best hand. */
function bestScoreTiles({ rules, bestGames, bestHands }: KindRecords, found: Records) {
  function lowestScoreTile(title: string, byPerson: Map<string, Best>) {
    const score = Math.min(...[...byPerson.values()].map((best) => best.score));
    const holders = [...byPerson].filter(([, best]) => best.score === score);
    holders.sort(([, a], [, b]) => (a.date ?? "").localeCompare(b.date ?? ""));
    const tile = recordTile(
      title,
      score,
      holders.map(([person]) => person),
      found,
    );
    paintHand(one(tile, ".hand"), holders[0][1].cards ?? null, layoutOf(rules)[1]);
    return tile;
  }
  const games = bestGames.map(({ length: { holes, limit }, bests: byPerson }) => {
    const length = lengthInBrief({ ...rules, holes: holes || MOST_HOLES, limit });
    return lowestScoreTile(bestGames.length > 1 ? _("Best game, {length}", { length }) : _("Best game"), byPerson);
  });
  return bestHands.size ? [...games, lowestScoreTile(_("Best hand"), bestHands)] : games;
}

/** A tile for the most wins in a row, or none if nobody has won twice running. */
function streakTiles(found: Records) {
  const most = Math.max(...[...found.tallies.values()].map((tally) => tally.longestStreak));
  const people = [...found.tallies].flatMap(([person, tally]) => (tally.longestStreak === most ? person : []));
  return most > 1 ? [recordTile(_("Most wins in a row"), most, people, found)] : [];
}

function recordTile(title: string, figure: number, people: string[], { names }: Records) {
  const tile = clone(".record-tile");
  say(one(tile, "h3"), title);
  say(one(tile, "strong"), signed(figure));
  mark(one(tile, ".hand"), "hidden", true);
  say(one(tile, ".holders"), listed(people.map((person) => isolated(names.get(person) ?? ""))));
  return tile;
}

function tileRow(tiles: HTMLElement[]) {
  const row = clone(".record-tiles");
  row.append(...tiles);
  return row;
}

startPage(setUpPeople);
