/** What a phone stored and sent in format 3, which every later release must open. Never make the fixture anew. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { scoreGame } from "../../../static/js/golf/scorecard.ts";
import { stateOf } from "../../../static/js/golf/state-of.ts";
import { gameIds, loadGame } from "../../../static/js/keeping/phone/games.ts";
import { coloursOf, retiredNames } from "../../../static/js/keeping/phone/people.ts";
import { hands, newPhone, restoreCounts, scan } from "./phones.js";

const { link, backup, storage } = JSON.parse(
  readFileSync(new URL("../../fixtures/phone-format-3.json", import.meta.url)),
);

function checkTheGame() {
  const [id, ...others] = gameIds();
  const { players, decided, state } = scoreGame(stateOf(loadGame(id).game));
  assert.deepEqual([others, decided, state.date], [[], true, null]);
  assert.deepEqual(
    players.map(({ player, total }) => `${player.name} ${total}`),
    ["Ana 99", "Zoë 45"],
  );
  assert.deepEqual(Object.values(hands(id)), ["K 7 Q / 2 7 4", 9]);
}

beforeEach(() => newPhone());

test("the phone's storage opens, with people's colours and who has retired", () => {
  for (const [key, value] of Object.entries(storage)) localStorage.setItem(key, value);
  checkTheGame();
  assert.deepEqual([coloursOf(["Ana", "Zoë"]), retiredNames()], [[1, 0], ["Zoë"]]);
});

test("a link opens", () => {
  scan(link);
  checkTheGame();
});

test("a backup opens", () => {
  assert.deepEqual(restoreCounts(backup), { added: 1 });
  checkTheGame();
});
