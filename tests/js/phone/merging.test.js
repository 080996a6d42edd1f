import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { newGame, withValue } from "../../../static/js/golf/game.ts";
import { ranking, records } from "../../../static/js/golf/group/records.ts";
import { readRules } from "../../../static/js/golf/rules/checking.ts";
import { backUp, restore } from "../../../static/js/keeping/phone/backup.ts";
import { addGame, gameIds, loadGame } from "../../../static/js/keeping/phone/games.ts";
import { mergeNames } from "../../../static/js/keeping/phone/merging.ts";
import { ourResults } from "../../../static/js/keeping/phone/our-games.ts";
import { coloursOf, isRetired, setRetired } from "../../../static/js/keeping/phone/people.ts";
import { newPhone } from "./phones.js";

/** Stores a game of one hole, which the first player wins. */
function play(names, more = {}) {
  const scored = (game, _name, seat) => withValue(game, `1:p${seat + 1}`, { hand: seat });
  return addGame(names.reduce(scored, newGame(names, readRules({ holes: 1 }))), more);
}

/** Each person's wins and games, by name. */
function standings() {
  const found = records(ourResults());
  return Object.fromEntries(
    ranking(found).map(({ person, tally }) => [found.names.get(person), [tally.wins, tally.games]]),
  );
}

beforeEach(() => newPhone());

test("a merge survives a backup, reaches a phone that has the old games, and is not undone by an old backup", () => {
  play(["Ana", "Ben"]);
  play(["Anna", "Ben"]);
  play(["Ben", "anna"]);
  const before = backUp().backup;
  mergeNames("Anna", "Ana");
  const [merged, after] = [{ Ana: [2, 3], Ben: [1, 3] }, backUp().backup];
  restore(before);
  assert.deepEqual(standings(), merged);
  for (const backups of [[after], [before, after], [after, before]]) {
    newPhone();
    for (const backup of backups) restore(backup);
    assert.deepEqual([standings(), gameIds().length], [merged, 3]);
  }
});

test("two who played each other are not merged in any game", () => {
  play(["Anna", "Ana"]);
  play(["Anna", "Ben"]);
  assert.throws(() => mergeNames("Anna", "Ana"), /played in the same game/);
  assert.deepEqual(standings().Anna, [2, 2]);
});

test("a namesake stays who they were", () => {
  play(["Ana", "Ana"]);
  play(["Annie", "Ben"]);
  mergeNames("Ana", "Annie");
  assert.deepEqual(standings(), { Annie: [2, 2], "Ana (2)": [0, 1], Ben: [0, 1] });
});

test("a game that another phone scored is merged once it is over, and not before", () => {
  play(["Anna", "Ben"], { following: true });
  const { id } = addGame(newGame(["Anna", "Ben"], readRules({})), { following: true });
  mergeNames("Anna", "Ana");
  assert.deepEqual([standings().Ana, loadGame(id).game.players[0].name], [[1, 1], "Anna"]);
});

test("a group's file, with its people, tables and series, gives the phone the same standings", () => {
  const players = [
    { name: "Ana", person: "a" },
    { name: "Ben", person: "b" },
  ];
  const game = { id: "one", date: "2026-03-01", players, totals: [3, 4], table: { evening: "2026-03-01", number: 1 } };
  const { problems } = restore({ format: 3, games: [game], series: [] });
  assert.deepEqual([problems, standings()], [[], { Ana: [1, 1], Ben: [0, 1] }]);
});

test("a corrected name keeps its colour, and a merge with someone who still plays is not retired", () => {
  play(["Ana", "Ben"]);
  play(["Anna", "Cleo"]);
  assert.deepEqual([coloursOf(["Ana", "Ben"], true), coloursOf(["Anna", "Cleo"], true)].flat(), [0, 1, 2, 3]);
  setRetired("ana", true);
  mergeNames("Cleo", "Cléo");
  mergeNames("Anna", "Ana");
  assert.deepEqual(coloursOf(["Cléo", "Ana"]), [3, 0]);
  assert.equal(isRetired("Ana"), false);
});

test("a file with no ids from before a merge is asked about, and is not counted twice", () => {
  const scores = { date: "2026-03-01", rules: { holes: 1 }, holes: [{ hands: [3, 4] }] };
  const games = [
    { ...scores, players: ["Anna", "Ben"] },
    { date: "2026-03-08", players: ["Anna", "Ben"], totals: [83, 70] },
  ];
  restore({ games });
  mergeNames("Anna", "Ana");
  const kinds = (backup) => restore(backup).outcomes.map(({ kind }) => kind);
  assert.deepEqual([kinds({ games }), standings()], [["diverged", "diverged"], { Ana: [1, 2], Ben: [1, 2] }]);
  assert.deepEqual(kinds({ games: [{ ...scores, players: ["Cleo", "Dev"] }] }), ["added"]);
});
