/** Opens a game page's keeper, and joins it to the browser. Nothing above this file knows where the game lives. */
import { phonePage } from "./addresses.js";
import { forgetOldGames } from "./forgetting.js";
import { Outbox } from "./outbox.js";
import { ServerKeeper } from "./server-keeper.js";
import { browserStorage, GameStorage } from "./storage.js";

const POLL_MS = 1500;

/** @type {((onchange: () => void) => Keeper) | undefined} */
let openOther;

/** Has the page open another keeper than the server. @param {NonNullable<typeof openOther>} open */
export function useKeeper(open) {
  openOther = open;
}

/** @param {DOMStringMap} page @param {() => void} onchange @returns {Keeper} */
export function openKeeper(page, onchange) {
  if (openOther) return openOther(onchange);
  const storage = new GameStorage(page.storage ?? "", browserStorage());
  const canEdit = "canEdit" in page;
  if (!canEdit) storage.delete("loss"); // A watcher can send nothing back, and has been told.
  const keeper = new ServerKeeper(new Outbox(storage, JSON.parse(page.state ?? "")), page.api ?? "", () => {
    if (keeper.gone === "deleted") forgetOldGames().then(() => storage.forget());
    onchange();
  });
  keeper.canEdit = canEdit;
  keeper.onmove = (address) => location.assign(address);
  storage.set("opened", Date.now());
  storage.set("page", location.pathname);
  const rematch = () => phonePage("game", { "rematch-of": storage.game, series: page.series ?? "" });
  return Object.assign(keeper, { watch: () => watch(keeper), rematchOnPhone: rematch });
}

/** What lasts through rematches. @param {DOMStringMap} page */
export const seriesStorage = (page) => new GameStorage(`series-${page.series}`, browserStorage());

/** @param {ServerKeeper} keeper */
function watch(keeper) {
  function poll() {
    if (!document.hidden || keeper.outbox.waiting.length) keeper.run();
    setTimeout(poll, keeper.gone ? 20 * POLL_MS : POLL_MS);
  }
  function wake() {
    keeper.onchange();
    if (!document.hidden) keeper.restart();
  }
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener(
    "storage",
    (event) => /:(state|write|loss|history|keypad)/.test(event.key ?? ":state") && keeper.onchange(),
  );
  poll();
  forgetOldGames(keeper.outbox.storage.game);
}
