/** Finds or makes the game that the address asks for, and gives it a keeper. It runs before the game page's script. */
import { _ } from "../../golf/wording/language.ts";
import { titleOf } from "../../golf/wording/scorecard.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { useKeeper } from "../../keeping/keeper.ts";
import { loadGame, movedTo, storageOf } from "../../keeping/phone/games.ts";
import { PhoneKeeper } from "../../keeping/phone/keeper.ts";
import { gameId, pageOf } from "../../keeping/phone/pages.ts";
import { latestRematch, rematchOfServerGame, rematchOnPhone } from "../../keeping/phone/rematch.ts";
import { browserStorage, GameStorage } from "../../keeping/storage.ts";
import { byId, rematchDate, say } from "../dom.ts";
import { usePeoplesColours } from "./colours.ts";
import { setUpLanguageLinks } from "./language.ts";
import { gameOfPage, redirectAndStop } from "./page.ts";

const query = new URLSearchParams(location.search);
const serverGame = new GameStorage(query.get("rematch-of") ?? "", browserStorage());

/** Changes the page's address to this game's, without loading it again. */
function showInAddress(id: string) {
  history.replaceState(null, "", pageOf("game", id));
}

if (serverGame.get("state")) {
  showInAddress(rematchOfServerGame(serverGame, rematchDate(serverGame.get("state")), query.get("series") ?? ""));
} else if (query.has("next")) {
  showInAddress(latestRematch(gameId()));
} else if (query.has("rematch") && !movedTo(gameId())) {
  const previous = gameOfPage(false);
  showInAddress(rematchOnPhone(previous, rematchDate(previous.game)));
}

if (movedTo(gameId())) redirectAndStop(`/games/${movedTo(gameId())?.token}`);
const record = gameOfPage();
const pageName = record.following ? "follow" : "game";
if (pageName !== document.documentElement.dataset.onPhone) redirectAndStop(pageOf(pageName, record.id));
// A scan or a take-over in another tab changes which of the two pages this should be.
addEventListener("storage", ({ key }) => {
  if (key?.includes(record.id) && (loadGame(record.id) ?? record).following !== record.following) location.reload();
});

usePeoplesColours(record.game);
if (!hasServer()) setUpLanguageLinks();

// The import page leaves word of what a link or a file changed. The game page shows a notice that it finds here.
const storage = storageOf(record.id);
say(byId("notice"), storage.get("news") ?? "");
storage.delete("news");

Object.assign(byId("game").dataset, { series: record.series, here: pageOf("game", record.id) });
useKeeper((onchange) => {
  const keeper = new PhoneKeeper(record, onchange);
  const { state } = keeper.outbox;
  const names = state.players.map(({ label }) => label).join(", ");
  document.title = `${_("{title}: {names}", { title: titleOf(state), names })} · Scorekeeper`;
  return keeper;
});
