/** Finds the game that the page's address leads to, and makes this phone its keeper. It runs before the page does. */
import { _ } from "../../golf/wording/language.js";
import { titleOf } from "../../golf/wording/scorecard.js";
import { useKeeper } from "../../keeping/keeper.js";
import { movedTo } from "../../keeping/phone/games.js";
import { PhoneKeeper } from "../../keeping/phone/keeper.js";
import { gameId, pageOf } from "../../keeping/phone/pages.js";
import { latestRematch, rematchOfServerGame, rematchOnPhone } from "../../keeping/phone/rematch.js";
import { browserStorage, GameStorage } from "../../keeping/storage.js";
import { byId, today } from "../dom.js";
import { gameOfPage, stopFor } from "./page.js";

const query = new URLSearchParams(location.search);
const serverGame = new GameStorage(query.get("rematch-of") ?? "", browserStorage());

/** @param {string} id */
function become(id) {
  history.replaceState(null, "", pageOf("game", id));
}

if (serverGame.get("state")) become(rematchOfServerGame(serverGame, today(), query.get("series") ?? ""));
else if (query.has("next")) become(latestRematch(gameId()));
else if (query.has("rematch") && !movedTo(gameId())) become(rematchOnPhone(gameOfPage(false), today()));

if (movedTo(gameId())) stopFor(`/games/${movedTo(gameId())?.token}`);
const record = gameOfPage();
Object.assign(byId("game").dataset, { series: record.series, here: pageOf("game", record.id) });
useKeeper((onchange) => {
  const keeper = new PhoneKeeper(record, onchange);
  const { state } = keeper.outbox;
  const names = state.players.map(({ label }) => label).join(", ");
  document.title = `${_("{title}: {names}", { title: titleOf(state), names })} · Scorekeeper`;
  return keeper;
});
