/** “Our games” for the games on this phone: everyone's records, or with `#person=` one person's. */

import { alphabetical } from "../../golf/alphabetical.ts";
import type { KindRecords, Records } from "../../golf/group/records.ts";
import { onlyKind, ranking, records, shownKinds } from "../../golf/group/records.ts";
import type { Tally } from "../../golf/group/tally.ts";
import { ENOUGH_GAMES } from "../../golf/group/tally.ts";
import { nameKey } from "../../golf/names.ts";
import { isolated } from "../../golf/text.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { whenServerAnswers } from "../../keeping/api.ts";
import { remembered } from "../../keeping/phone/choices.ts";
import { movedTo } from "../../keeping/phone/games.ts";
import { mergeNames } from "../../keeping/phone/merging.ts";
import type { OurGame } from "../../keeping/phone/our-games.ts";
import { ourGames, ourResults } from "../../keeping/phone/our-games.ts";
import { isRetired, setRetired } from "../../keeping/phone/people.ts";
import { sendUnsentGames } from "../../keeping/phone/sending.ts";
import { all, byId, clone, mark, one, say } from "../../view/dom.ts";
import { offerToRemoveCopies } from "../../view/phone/copies.ts";
import { field, onSubmit, startPage } from "../../view/phone/page.ts";
import { headToHeads, kindName, latestGames, peopleTable, personPage, withText } from "../../view/records/sections.ts";
import { averageTiles, bestTiles, streakTiles, tileRow, winsTile } from "../../view/records/tiles.ts";

const yearOf = ({ scorecard }: OurGame) => scorecard.state.date?.slice(0, 4) ?? "";
const personInAddress = () => new URLSearchParams(location.hash.slice(1)).get("person") ?? "";

/** Draws “Our games” and connects its year, retire and merge controls. Once a server answers, goes to its page. */
function setUpPeople() {
  let games = ourGames();
  let everyone = records(ourResults(games)).names;
  const [year, mergeForm] = [byId("year") as HTMLSelectElement, byId("merge") as HTMLFormElement];
  const years = [...new Set(games.map(yearOf))].filter(Boolean).reverse();
  year.append(...years.map((number) => new Option(number)));
  mark(year.parentElement as Element, "hidden", years.length < 2);

  function show() {
    const person = everyone.has(personInAddress()) ? personInAddress() : "";
    paint(year.value ? games.filter((game) => yearOf(game) === year.value) : games, !year.value, person);
    say(one(document, "h1 bdi"), everyone.get(person) ?? _("Our games"));
    for (const part of all(document, "[data-of-person]")) part.hidden = !person;
    mark(byId("about"), "hidden", Boolean(person));
    offerMerging(everyone, person);
    for (const part of all(document, "[data-if-retired]"))
      part.hidden = part.dataset.ifRetired !== String(isRetired(person));
  }
  onSubmit(byId("retire") as HTMLFormElement, () => {
    setRetired(everyone.get(personInAddress()) ?? "", !isRetired(personInAddress()));
    location.hash = "";
  });
  onSubmit(mergeForm, () => {
    const kept = field(mergeForm, "same_as").value;
    mergeNames(everyone.get(personInAddress()) ?? "", kept);
    games = ourGames();
    everyone = records(ourResults(games)).names;
    location.replace(personPage(nameKey(kept)));
  });
  addEventListener("hashchange", () => {
    show();
    document.querySelector(".error-summary")?.remove();
    one(document, "h1").focus();
    scrollTo(0, 0);
  });
  year.addEventListener("change", show);
  show();
  offerToRemoveCopies();
  if (hasServer()) whenServerAnswers(goToServersRecords);
}

/** Sends the phone's games to the server, and opens “Our games” there for the last one. */
async function goToServersRecords() {
  await sendUnsentGames(() => {});
  const moved = movedTo(remembered("last-game") ?? "");
  location.replace(moved ? `/games/${moved.token}/series` : "/#our-games");
}

/** Draws the records of these games: one person's, or everyone's if `person` is empty. */
function paint(games: OurGame[], isAllTime: boolean, person: string) {
  const playedIn = ({ scorecard }: OurGame) => scorecard.state.players.some(({ label }) => nameKey(label) === person);
  const found = records(ourResults(games));
  const undecided = person ? 0 : games.length - found.games;
  say(byId("counted"), person ? "" : ngettext("{count} finished game", "{count} finished games", found.games));
  say(
    byId("undecided"),
    ngettext(
      "{count} game has no result yet, so it is not counted.",
      "{count} games have no result yet, so they are not counted.",
      undecided,
    ),
  );
  mark(byId("undecided"), "hidden", !undecided);
  const parts = person
    ? [...onePersonsRecords(found, isAllTime, person), ...headToHeads(found, person)]
    : everyonesRecords(found, isAllTime);
  byId("records").replaceChildren(...parts);
  byId("latest").replaceChildren(...latestGames(person ? games.filter(playedIn) : games));
}

/** The page's sections for everyone: standings, bests, streaks and head to heads. */
function everyonesRecords(found: Records, isAllTime: boolean) {
  if (!found.tallies.size) return [clone(".nobody")];
  const [kinds, kind] = [shownKinds(found), onlyKind(found)];
  // In a chosen year, everyone who played then keeps their place.
  const tallies = new Map([...found.tallies].filter(([person]) => !(isAllTime && isRetired(person))));
  const pairs = new Map([...found.pairs].filter(([, pair]) => tallies.has(pair.one) && tallies.has(pair.other)));
  const ranked = { ...found, tallies, pairs };
  const standings = peopleTable(_("Standings"), ranking(ranked), found, kind);
  const retired = ranking(found).flatMap(({ person, tally }) => (tallies.has(person) ? [] : { person, tally }));
  if (retired.length) {
    const fold = standings.appendChild(clone(".retired"));
    fold.append(...[...peopleTable("", retired, found, kind).children].slice(1));
  }
  if (kind && found.kinds.length > 1)
    standings.append(
      withText(".note", _("Averages and bests are for these rules: {rules}.", { rules: kindName(kind) })),
    );
  return [
    standings,
    tileRow([...(kind ? bestTiles(found, kind) : []), ...streakTiles(found, isAllTime)]),
    ...(kind ? [] : kinds.flatMap((each) => sectionsForKind(ranked, each))),
    ...(kinds.length ? [] : [clone(".too-few")]),
    ...headToHeads(ranked),
  ];
}

/** The averages and bests for one kind of game, shown when several have been played enough. */
function sectionsForKind(found: Records, kind: KindRecords) {
  const rows = [...kind.tallies].flatMap(([person, tally]) =>
    found.tallies.has(person) && tally.shownAverage !== null ? { person, tally } : [],
  );
  rows.sort((a, b) => (a.tally.average ?? 0) - (b.tally.average ?? 0));
  const heading = rows.length ? peopleTable(kindName(kind), rows, found, kind) : withText(".kind-name", kindName(kind));
  return [heading, tileRow(bestTiles(found, kind))];
}

/** The tiles on one person's page: their wins, streaks, averages and bests. */
function onePersonsRecords(found: Records, isAllTime: boolean, person: string) {
  if (!found.tallies.has(person)) return [withText(".nobody", _("No game was finished between these dates."))];
  const kinds = found.kinds.filter(({ tallies }) => (tallies.get(person)?.games ?? 0) >= ENOUGH_GAMES);
  const wins = [winsTile(found.tallies.get(person) as Tally), ...streakTiles(found, isAllTime, person)];
  const tilesOf = (kind: KindRecords) => [...averageTiles(kind, person), ...bestTiles(found, kind, person)];
  if (!kinds.length) return [tileRow(wins), clone(".too-few")];
  if (found.kinds.length === 1) return [tileRow([...wins, ...tilesOf(kinds[0])])];
  return [tileRow(wins), ...kinds.flatMap((kind) => [withText(".kind-name", kindName(kind)), tileRow(tilesOf(kind))])];
}

/** Fills the form that merges this person with another. */
function offerMerging(everyone: Map<string, string>, person: string) {
  const others = [...everyone].flatMap(([other, name]) => (other === person ? [] : name)).sort(alphabetical);
  const choice = byId("same_as") as HTMLSelectElement;
  choice.replaceChildren(choice.options[0], ...others.map((name) => new Option(name)));
  say(choice.labels[0], _("{name} is the same person as", { name: isolated(everyone.get(person) ?? "") }));
}

startPage(setUpPeople);
