/** Moving a game from this phone to the server, exactly once however many answers are lost. */

import { stateOf } from "../../golf/state-of.ts";
import type { State } from "../../types.ts";
import { fileWithIdentity } from "../../wire/identity.ts";
import { browserFetch, callApi, Refusal } from "../api.ts";
import { randomId } from "../ids.ts";
import { browserStorage, GameStorage } from "../storage.ts";
import type { PhoneGame } from "./games.ts";
import { loadGame, markMoved, movedTo, saveGame, storageOf } from "./games.ts";

/**
 * Sends a game, after those that it is a rematch of. The phone's copy goes only once the server has all of it: if it
 * was played on meanwhile, it stays, and the next try replaces what the server has.
 * Throws a `Refusal` if the server will never take it, and any other error if it may later.
 */
export async function moveToServer(
  id: string,
  mayFinish: () => boolean = () => true,
  send: typeof fetch = browserFetch,
) {
  const earlier = loadGame(id)?.after?.id;
  if (earlier && loadGame(earlier)) {
    await moveToServer(earlier, undefined, send).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
  const record = loadGame(id);
  // The phone that scores a followed game is the one to send it.
  if (!record || record.following || storageOf(id).get("problems")) return;
  const { game, revision, after, key = "" } = record.key ? record : saveGame({ ...record, key: randomId() });
  const follows = after?.token ?? (after?.id && movedTo(after.id)?.token);
  const { status, body } = await callApi(send, "/api/games", {
    method: "POST",
    json: fileWithIdentity(stateOf(game), record),
    headers: {
      "Idempotency-Key": key,
      "Scorekeeper-Edition": String(revision),
      ...(follows ? { "Scorekeeper-Rematch-Of": follows } : {}),
      ...(record.started ? { "Scorekeeper-Started": "1" } : {}),
      ...(record.group ? { "Scorekeeper-Group": record.group } : {}),
    },
  });
  if ([413, 422].includes(status) && body.error) throw new Refusal(body.error);
  if (!body.token) throw new Error("Not now");
  // Opening its page puts the game on this phone's list, and has the service worker keep it.
  await send(`/games/${body.token}`, { headers: { "Scorekeeper-Keep": "1" } }).then((page) => page.text());
  if (loadGame(id)?.revision === revision && mayFinish()) finishMove(record, body);
}

/** Copies half-entered hands and “I am this player” to the server's game, and deletes the phone's own. */
function finishMove(
  { id, game }: PhoneGame,
  { token, watch_token, ...state }: State & { token: string; watch_token: string },
) {
  const [from, to] = [storageOf(id), new GameStorage(`score-${watch_token}`, browserStorage())];
  const [drafts, me] = [from.list("draft:"), from.get("me")];

  /** The server numbers the players anew, by seat. */
  const idOnServer = (player: string) => state.players[game.players.findIndex((other) => other.id === player)]?.id;
  for (const draft of drafts) {
    const [hole, player] = draft.cell.split(":");
    const cell = `${hole}:${idOnServer(player)}`;
    to.set(`draft:${cell}`, { ...draft, cell });
  }
  if (me) to.set("me", idOnServer(me) ?? "");
  if (!to.get("state")) to.set("state", state);
  to.set("page", `/games/${token}`);
  to.set("opened", Date.now());
  markMoved(id, token);
}
