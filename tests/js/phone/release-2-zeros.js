/** Has release 2's own scripts store game files and make their links, and prints what today's scripts read of each. */
import { readFileSync } from "node:fs";
import { stateOf } from "../../../static/js/golf/state-of.ts";
import { loadGame } from "../../../static/js/keeping/phone/games.ts";
import { readLink } from "../../../static/js/keeping/phone/links.ts";
import { gameFile } from "../../../static/js/wire/game-file.ts";
import { gameFromFile } from "../../../static/js/wire/reading.ts";
import { memoryStorage } from "../keeping/memory-storage.js";

Object.defineProperty(globalThis, "localStorage", { value: memoryStorage() });
const modules = ["wire/reading", "golf/state-of", "keeping/phone/games", "keeping/phone/links"];
const old = Object.assign({}, ...(await Promise.all(modules.map((name) => import(`${process.argv[2]}/${name}.js`)))));

const read = JSON.parse(readFileSync(0, "utf8")).map((file) => {
  const { id, game } = old.addGame(old.gameFromFile(file));
  const link = old.copyFragment(old.stateOf(game));
  return [gameFromFile(file), loadGame(id).game, readLink(link).arrival.game].map((one) => gameFile(stateOf(one)));
});
console.log(JSON.stringify(read));
