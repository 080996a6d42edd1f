/** Printing with no server: a game's scorecard, or a blank sheet with a table's names and rules. */
import { GolfError } from "../../golf/errors.js";
import { MOST_PLAYERS, newGame } from "../../golf/game.js";
import { isStandIn } from "../../golf/names.js";
import { scorecard } from "../../golf/scorecard.js";
import { stateOf } from "../../golf/state-of.js";
import { inBrief } from "../../golf/wording/describe.js";
import { _ } from "../../golf/wording/language.js";
import { gameId, gameIds } from "../../keeping/phone/games.js";
import { listedGame, serverGames } from "../../keeping/phone/listing.js";
import { byId, say } from "../dom.js";
import { paintPrintout } from "../printout/paint.js";
import { gameOfPage } from "./page.js";
import { rulesOfPage } from "./rules.js";

const [RECENT_GAMES, USUAL_PLAYERS] = [20, 4];

export function setUpPrint() {
  paintPrintout(scorecard(stateOf(gameOfPage().game)));
  byId("print").addEventListener("click", () => print());
}

export function setUpSheet() {
  const choice = /** @type {HTMLSelectElement} */ (byId("like-game"));
  const names = /** @type {HTMLTextAreaElement} */ (byId("names"));
  const tables = tablesOnOffer();
  for (const table of tables)
    choice.add(new Option([table.names.filter(Boolean).join(", "), inBrief(table.rules)].filter(Boolean).join(" · ")));

  function paint() {
    try {
      paintPrintout(scorecard(blankState(names.value, tables[choice.selectedIndex])));
      say(byId("problem"), "");
    } catch (error) {
      if (!(error instanceof GolfError)) throw error;
      say(byId("problem"), error.message);
    }
    byId("print").toggleAttribute("disabled", Boolean(byId("problem").textContent));
  }
  function choose() {
    names.value = tables[choice.selectedIndex].names.join("\n").trimEnd();
    paint();
  }
  choice.addEventListener("change", choose);
  names.addEventListener("input", paint);
  byId("print").addEventListener("click", () => print());
  choose();
}

/** The game or rules that led here, then each other recent company with its rules. */
function tablesOnOffer() {
  const recent = [...[gameId(), ...gameIds().slice(0, RECENT_GAMES)].flatMap(listedGame), ...serverGames()];
  const played = recent.map(({ state }) => ({
    names: state.players.filter((player) => !player.until_hole).map(({ name }) => (isStandIn(name) ? "" : name)),
    rules: { ...state.rules, holes: state.rules.holes - (state.extra_holes ?? 0) },
  }));
  const nameless = { names: Array(USUAL_PLAYERS).fill(""), rules: rulesOfPage() };
  const tables = new URLSearchParams(location.search).has("rules") ? [nameless, ...played] : [...played, nameless];
  return [...new Map(tables.map((table) => [JSON.stringify(table), table])).values()];
}

/** @param {string} typed A name on each line; an empty one leaves room to write. @param {{names: string[], rules: Rules}} table */
function blankState(typed, table) {
  const lines = typed.trimEnd().split("\n");
  if (lines.length > MOST_PLAYERS) throw new GolfError(_("A sheet has room for {most} names.", { most: MOST_PLAYERS }));
  const columns = lines.length > 1 ? lines.length : Math.max(table.names.length, 2);
  const names = Array.from({ length: columns }, (_item, seat) => lines[seat]?.trim() ?? "");
  const state = stateOf(newGame(names, table.rules));
  return {
    ...state,
    players: state.players.map((player, seat) => (names[seat] ? player : { ...player, label: "" })),
    holes: state.holes.map((hole) => ({ ...hole, dealer: "" })),
  };
}
