/** Links that carry games in their fragment, which a browser sends to no server. */

import { isCards } from "../../golf/cards.ts";
import { GolfError } from "../../golf/errors.ts";
import type { Rules } from "../../golf/rules/declared.ts";
import { differences } from "../../golf/rules/defaults.ts";
import { stateOf } from "../../golf/state-of.ts";
import { _ } from "../../golf/wording/language.ts";
import type { Hand } from "../../types.ts";
import { formatOfCollection } from "../../wire/game-file.ts";
import { fileWithIdentity } from "../../wire/identity.ts";
import { pack, unpack } from "../../wire/packing.ts";
import { LARGEST_FILE } from "../../wire/reading.ts";
import type { Arrival } from "./arrivals.ts";
import { readArrival } from "./arrivals.ts";
import { isBackup, LARGEST_BACKUP, ownGameFiles } from "./backup.ts";
import type { PhoneGame } from "./games.ts";
import { saveGame, withEdits } from "./games.ts";
import { serverGames } from "./listing.ts";

/** It allows line breaks, which mail programs add, and stops before any sentence that follows the link. */
const GAMES_FRAGMENT = /#(copy|games)=([\w\r\n-]*)/;
const SERVER_GAME = /^\/games\/[\w-]+$/;

/** The URL fragment that carries a whole game to another phone. A game with no edit counts is saved with some. */
export function copyFragment(given: PhoneGame) {
  const record = given.edits ? given : saveGame(withEdits(given));
  const { rules, holes, ...file } = fileWithIdentity(stateOf(record.game), record);
  const shortHoles = holes.map((hole) => ({ ...hole, hands: hole.hands.map((hand) => withoutSpaces(hand, rules)) }));
  return `#copy=${pack({ ...file, rules: differences(rules), holes: shortHoles })}`;
}

/** `K7Q274` reads back as `K 7 Q / 2 7 4`, and makes a coarser QR code. Numbers and suits need their spaces. */
const withoutSpaces = (hand: Hand, rules: Rules) =>
  isCards(hand) && !rules.deck && !/[HDCS]/.test(hand) ? hand.replace(/[ /]/g, "") : hand;

/** The fragment that takes everything into an installed app. A server's games go as their links, not as copies. */
export function allGamesFragment() {
  const games = ownGameFiles();
  return `#games=${pack({ format: formatOfCollection(games), games, pages: serverGames().map(({ page }) => page) })}`;
}

/** What a link holds, or undefined if it carries nothing. */
export function readLink(link: string): { arrival: Arrival } | { backup: object; pages: string[] } | undefined {
  const [, kind, wrapped = ""] = GAMES_FRAGMENT.exec(link) ?? [];
  const packed = wrapped.replace(/\s/g, "");
  if (kind === "copy") return { arrival: { ...readArrival(unpack(packed, LARGEST_FILE)), following: true } };
  if (!kind) return undefined;
  const backup = unpack(packed, LARGEST_BACKUP);
  if (!isBackup(backup))
    throw new GolfError(_("This link is damaged or cut short. Ask for it again, or for the game file."));
  return { backup, pages: [backup.pages].flat().filter((page) => SERVER_GAME.test(page)) };
}
