/** The home page's games, as this phone knows them; and its start form, when there is no server. */

import { rematch } from "../../golf/changes.ts";
import { GolfError } from "../../golf/errors.ts";
import { isDefaultName } from "../../golf/names.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import { isolated, longDate } from "../../golf/text.ts";
import type { Scorecard } from "../../golf/types.ts";
import { _, ngettext } from "../../golf/wording/language.ts";
import { headline, progress, titleOf } from "../../golf/wording/scorecard.ts";
import { hasServer } from "../../keeping/addresses.ts";
import { whenServerAnswers } from "../../keeping/api.ts";
import { remembered } from "../../keeping/phone/choices.ts";
import { gameIds } from "../../keeping/phone/games.ts";
import type { ListedGame } from "../../keeping/phone/listing.ts";
import { listedGame, serverGames } from "../../keeping/phone/listing.ts";
import { isRetired } from "../../keeping/phone/people.ts";
import { afterPaint, all, mark, one, say } from "../dom.ts";
import { colourSeats } from "./colours.ts";
import { field, onSubmit, setDefault, showNotice } from "./page.ts";
import { rulesFromText, showRules } from "./rules-field.ts";
import { paintLastBackup } from "./safety.ts";
import { start } from "./start.ts";

const GAMES_READ_AT_FIRST = 12;
/** How many of the phone's games are read, newest first, so that a thousand open as quickly as ten. */
let gamesToRead = GAMES_READ_AT_FIRST;
/** The unfinished games that `findOlderUnfinished` has found beyond those. */
const olderUnfinished = new Set<string>();
let allUnfinishedShown = false;
/** The server's games that are listed from the phone's copy. They stay in that list after they are sent. */
const listedHere = new Set();

/** Whether to list a server's game from this phone's copy: the page is offline, or its list is out of date. */
const isListedFromPhone = ({ page, waiting, opened = 0 }: ListedGame) =>
  "onPhone" in document.documentElement.dataset ||
  waiting.length > 0 ||
  listedHere.has(page) ||
  (opened > performance.timeOrigin && !document.querySelector(`a[href="${page}"]`));

/** Sets up the start form for use with no server, filled in from the last game or from a link's rules. */
export function setUpHome() {
  const form = one(document, "[data-start]") as HTMLFormElement;
  onSubmit(form, () => start(form));
  const query = new URLSearchParams(location.search);
  const last = query.has("fresh") ? undefined : (gameIds().slice(0, 1).flatMap(listedGame)[0] ?? serverGames()[0]);
  mark(one(document, "[data-remembered]"), "hidden", !last);
  if (last) {
    const { players: lastPlayers, rules } = rematch(last.state, null);
    const players = lastPlayers.filter(({ name }) => !isRetired(name));
    setDefault(field(form, "players"), Math.max(players.length, 2));
    for (const [seat, { name }] of players.entries())
      setDefault(field(form, `name_${seat + 1}`), isDefaultName(name) ? "" : name);
    showRules(form, rules);
  }
  colourSeats(form);
  try {
    if (query.has("rules")) {
      showRules(form, rulesFromText(query.get("rules") ?? ""));
      // A query with players is this form's own, on its way back from How to play.
      if (!query.has("players")) showNotice(form, _("These house rules came with your link."));
    }
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    showNotice(form, error.message);
  }
  if (!hasServer()) return;
  const away = showNotice(form, _("The server is out of reach. A new game stays on this phone until it is back."));
  whenServerAnswers(() => away.remove());
}

/** Fills the home page's lists from the phone's storage. It does nothing on any other page. */
export function listGames() {
  const sections = all(document, "[data-phone-games]");
  if (!sections.length) return;
  const ids = gameIds();
  const lastOpened = remembered("last-game");
  const own = ids
    .filter((id, at) => at < gamesToRead || id === lastOpened || olderUnfinished.has(id))
    .flatMap(listedGame);
  const copies = serverGames().filter(isListedFromPhone);
  for (const { page } of copies) {
    listedHere.add(page);
    document.querySelector(`section:not([data-phone-games]) .game-link[href="${page}"]`)?.parentElement?.remove();
  }

  const games = [...own, ...copies].map((game) => ({ ...game, scored: scoreGame(game.state) }));
  for (const section of sections) {
    const kind = section.dataset.phoneGames;
    const chosen = games.filter(({ scored }) => kind === "unsent" || scored.decided === (kind === "finished"));
    const isLastOpened = ({ record }: ListedGame) => Number(Boolean(record) && record?.id === lastOpened);
    if (kind === "unfinished") chosen.sort((a, b) => isLastOpened(b) - isLastOpened(a));
    const more = one(section, "button");
    more.hidden = kind === "unfinished" || ids.length <= gamesToRead;
    more.onclick = () => {
      gamesToRead *= 4;
      listGames();
    };
    section.hidden = !chosen.length && more.hidden;
    one(section, "ul").replaceChildren(...chosen.map((game) => gameListItem(section, game, game.scored)));
    if (kind === "unfinished") foldOlderGames(section);
  }
  offerNames(games.flatMap(({ state }) => state.players.map(({ name }) => name)));
  paintLastBackup(games.some(({ scored }) => scored.decided));
}

/** Adds older unfinished games to the home page's list, reading a few at a time so that taps are still answered. */
export async function findOlderUnfinished() {
  const ids = gameIds();
  const isUnfinished = (id: string) => listedGame(id).some(({ state }) => !scoreGame(state).decided);
  for (let at = GAMES_READ_AT_FIRST; at < ids.length; at += GAMES_READ_AT_FIRST) {
    await new Promise<void>(afterPaint);
    const found = ids.slice(at, at + GAMES_READ_AT_FIRST).filter(isUnfinished);
    for (const id of found) olderUnfinished.add(id);
    if (found.length) listGames();
  }
}

/** Shows only the first game to carry on until the others are asked for, so that the start form stays in view. */
function foldOlderGames(section: HTMLElement) {
  const older = all(section, "li").slice(1);
  const more = one(section, "button");
  for (const game of older) game.hidden = !allUnfinishedShown;
  more.hidden = allUnfinishedShown || !older.length;
  say(more, ngettext("{count} more game", "{count} more games", older.length));
  more.onclick = () => {
    allUnfinishedShown = true;
    foldOlderGames(section);
    one(older[0], "a").focus();
  };
}

/** Adds these players to the names that the start form offers. */
function offerNames(names: string[]) {
  const list = one(document, "#known-names") as HTMLDataListElement;
  const offered = new Set([...list.options].map((option) => option.value));
  for (const name of new Set(names))
    if (!isDefaultName(name) && !offered.has(name) && !isRetired(name)) list.append(new Option("", name));
}

function gameListItem(section: HTMLElement, { state, page, waiting, record }: ListedGame, scored: Scorecard) {
  const template = one(section, "template") as HTMLTemplateElement;
  const line = template.content.children[0].cloneNode(true) as HTMLElement;
  const link = one(line, "a");
  const names = state.players.map(({ label }) => isolated(label)).join(", ");
  const hands = new Set(waiting.map(({ cell }) => cell).filter((cell) => !cell.endsWith(":out"))).size;
  const date = state.date && longDate(state.date);
  const unsent = hands
    ? ngettext("{count} hand waiting", "{count} hands waiting", hands)
    : waiting.length && ngettext("{count} change waiting", "{count} changes waiting", waiting.length);
  mark(link, "href", page);
  mark(link, "data-unfinished", !scored.decided);
  say(link.children[0], _("{title}: {names}", { title: isolated(titleOf(state)), names }));
  say(link.children[1], [!scored.decided && progress(scored), headline(scored)].filter(Boolean).join(" · "));
  say(link.children[2], [date, unsent, record && hasServer() && _("On this phone")].filter(Boolean).join(" · "));
  return line;
}

// Back shows the page as it was left, so the lists are drawn again. So they are after the server's are refetched.
addEventListener("pageshow", (event) => event.persisted && listGames());
addEventListener("lists-refreshed", listGames);
