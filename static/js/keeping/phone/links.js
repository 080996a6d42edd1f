/** Links that carry games in their fragment, which a browser sends to no server. */
import { GolfError } from "../../golf/errors.js";
import { differences } from "../../golf/rules/defaults.js";
import { _ } from "../../golf/wording/language.js";
import { checksum } from "../../wire/checksum.js";
import { gameFile } from "../../wire/game-file.js";
import { pack, unpack } from "../../wire/packing.js";
import { gameFromFile, LARGEST_FILE } from "../../wire/reading.js";
import { browserStorage, GameStorage } from "../storage.js";
import { isBackup, LARGEST_BACKUP, ownGames, twinFinder } from "./backup.js";
import { addGame, hasGame } from "./games.js";
import { serverGames } from "./listing.js";

/** Mail programs break long lines, and a sentence may follow the link. */
const CARRIED = /#(copy|games)=([\w\r\n-]*)/;
const SERVER_GAME = /^\/games\/[\w-]+$/;

/** The fragment that hands one game to another phone. @param {State} state */
export const copyFragment = (state) => `#copy=${pack({ ...gameFile(state), rules: differences(state.rules) })}`;

/** The fragment that takes everything into an installed app. A server's games go as their links, not as copies. */
export const everythingFragment = () =>
  `#games=${pack({ format: 2, games: ownGames(), pages: serverGames().map(({ page }) => page) })}`;

/**
 * What a link holds, or undefined if it carries nothing. One game becomes a copy at once; opening the same link again
 * leads to the same copy.
 * @param {string} link @returns {{id: string} | {backup: object, pages: string[]} | undefined}
 */
export function openLink(link) {
  const [, kind, broken = ""] = CARRIED.exec(link) ?? [];
  const packed = broken.replace(/\s/g, "");
  if (kind === "copy") return { id: copyOf(packed) };
  if (!kind) return undefined;
  const backup = unpack(packed, LARGEST_BACKUP);
  if (!isBackup(backup))
    throw new GolfError(_("This link is damaged or cut short. Ask for it again, or for the game file."));
  return { backup, pages: [backup.pages].flat().filter((page) => SERVER_GAME.test(page)) };
}

/** @param {string} packed */
function copyOf(packed) {
  const game = gameFromFile(unpack(packed, LARGEST_FILE));
  const [opened, link] = [new GameStorage("copies", browserStorage()), checksum(packed).toString(36)];
  if (!hasGame(opened.get(link) ?? "")) opened.set(link, twinFinder()(game) ?? addGame(game).id);
  return /** @type {string} */ (opened.get(link));
}
