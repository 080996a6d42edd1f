/** “Players and rules” for a game on this phone. Each form becomes one change, as in `web/forms/table.py`. */

import * as changes from "../../golf/changes.ts";
import { parseDate } from "../../golf/dates.ts";
import { GolfError } from "../../golf/errors.ts";
import { formDefaults, holeInPlay } from "../../golf/form-defaults.ts";
import type { Game } from "../../golf/game.ts";
import { located, playerOf } from "../../golf/game.ts";
import { readRules, rulesForFile } from "../../golf/rules/checking.ts";
import { scoreGame } from "../../golf/scorecard.ts";
import { stateOf } from "../../golf/state-of.ts";
import { signed } from "../../golf/text.ts";
import { _ } from "../../golf/wording/language.ts";
import { changeGame } from "../../keeping/phone/games.ts";
import { mergeNames } from "../../keeping/phone/merging.ts";
import { pageOf } from "../../keeping/phone/pages.ts";
import { all, clone, mark, one, say } from "../../view/dom.ts";
import { isChanged } from "../../view/forms/drafts.ts";
import { currentGame, field, gameOfPage, onSubmit, setDefault, startPage } from "../../view/phone/page.ts";
import { askForCorrections } from "../../view/phone/who.ts";
import { wholeNumber } from "../../wire/reading.ts";

/** Reads a form's fields by their short names. */
interface FormValues {
  text(name: string): string;
  number(name: string): number;
  optional(name: string): number | null;
}

const formOf = (action: string) => one(document, `form[data-draft="${action}"]`) as HTMLFormElement;
const detailsAround = (inside: Element) => inside.closest("details") as HTMLElement;

/** The change that each form makes, by its action. */
const CHANGES: Record<string, (game: Game, typed: FormValues) => Game> = {
  dealer: (game, { text, number }) => changes.chooseDealer(game, number("number"), text("player")),
  join,
  leave(game, { text, number }) {
    const { id, from_hole, start_total } = playerOf(game, text("player"));
    return changes.setHolesPlayed(game, id, from_hole, number("until_hole"), start_total);
  },
  remove: (game, { text }) => changes.remove(game, text("player")),
  length: (game, { number }) =>
    changes.endAfter(
      changes.changeRules(game, readRules({ ...rulesForFile(game.rules), holes: number("holes") })),
      null,
    ),
  end: (game, { number }) => changes.endAfter(game, number("after")),
  "play-on": (game) => changes.endAfter(game, null),
  title: (game, { text }) => changes.retitle(game, text("title"), parseDate(text("date"))),
};

/** Draws the “Players and rules” forms, and makes each save its change to the game. */
function setUpTable() {
  const { game } = gameOfPage();
  addJoinerAndLeaverForms(game);
  drawSeats(game);
  fillForms(game);
  for (const form of document.forms) {
    onSubmit(form, (button) => {
      const record = currentGame();
      const changed = changedGame(record.game, form, button?.name === "up" ? button.value : "");
      const corrections = askForCorrections(form, record, changed);
      if (!corrections) return;
      const saved = changeGame(record, changed);
      for (const { old, name } of corrections) mergeNames(old, name);
      if (button?.name !== "up" && ![...document.forms].some((other) => other !== form && isChanged(other)))
        return pageOf("game", saved.id);
      form.reset();
      if (!isChanged(formOf("seats"))) drawSeats(saved.game);
      fillForms(saved.game);
    });
  }
  // Back would show the page as it was before its change.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

/** The game after a form's change. `mover` is the id of a player who moves up a seat, if any. */
function changedGame(game: Game, form: HTMLFormElement, mover: string) {
  const action = form.dataset.draft ?? "";
  const control = (name: string) => field(form, `${action}-${name}`);
  const typed: FormValues = {
    text: (name) => control(name).value,
    number: (name) => located(control(name).labels?.[0].textContent ?? "", () => wholeNumber(control(name).value)),
    optional: (name) => (control(name).value.trim() ? typed.number(name) : null),
  };
  if (action in CHANGES) return CHANGES[action](game, typed);
  if (action !== "seats") {
    const [first, last, total] = [
      typed.number("from_hole"),
      typed.optional("until_hole"),
      typed.optional("start_total"),
    ];
    return changes.setHolesPlayed(game, action, first, last, total ?? 0);
  }
  const ids = game.players.map(({ id }) => id);
  const retyped = ids.filter((id) => control(id) && control(id).value !== control(id).defaultValue);
  const renamed = changes.rename(game, Object.fromEntries(retyped.map((id) => [id, typed.text(id)])));
  const seat = ids.indexOf(mover);
  if (seat < 1) return renamed;
  ids.splice(seat - 1, 2, mover, ids[seat - 1]);
  return changes.reseat(renamed, ids);
}

/** Returns the game with the form's new player. Throws a warning, once, if they might get a free hole. */
function join(game: Game, { text, number, optional }: FormValues) {
  const [scored, typedHole] = [scoreGame(stateOf(game)), number("from_hole")];
  const first = String(typedHole) === text("offered_hole") ? changes.holeToJoin(scored, typedHole) : typedHole;
  const offered = field(formOf("join"), "join-offered");
  const asOffered = String(optional("start_total")) === offered.value;
  if (asOffered && holeInPlay(scored) < first && first <= game.rules.holes) {
    offered.value = "";
    throw new GolfError(
      _(
        "Hole {before} isn’t finished, so that starting total may give them a free hole. Add " +
          "them when hole {first} begins, or add them again now to keep it.",
        { before: first - 1, first },
      ),
    );
  }
  return changes.join(game, text("name"), first, asOffered ? null : optional("start_total"), Number(text("seat")));
}

/** Makes a row for each seat. `fillForms` puts the names in. */
function drawSeats(game: Game) {
  for (const row of all(formOf("seats"), "[data-seat-row]")) row.remove();
  const rows = stateOf(game).players.map(({ id, label }, seat) => {
    const row = clone("[data-seat-row]");
    const input = one(row, "input") as HTMLInputElement;
    Object.assign(input, { id: `seats-${id}`, name: `seats-${id}` });
    mark(input, "aria-label", _("Seat {number}", { number: seat + 1 }));
    Object.assign(one(row, "button"), { value: id, disabled: !seat });
    mark(one(row, "button"), "aria-label", _("Move {name} up a seat", { name: label }));
    return row;
  });
  one(formOf("seats"), "template").before(...rows);
}

/** Adds a form for each player who joined late or leaves early. Its action is the player's id. */
function addJoinerAndLeaverForms(game: Game) {
  const scored = scoreGame(stateOf(game));
  for (const { id, from_hole, until_hole, start_total, label } of scored.state.players) {
    if (!formDefaults(game, scored, id).applies) continue;
    const fold = clone("details");
    fold.dataset.player = one(fold, "form").dataset.draft = id;
    for (const name of ["from_hole", "until_hole", "start_total"]) {
      Object.assign(one(fold, `#span-${name}`), { id: `${id}-${name}`, name: `${id}-${name}` });
      mark(one(fold, `[for=span-${name}]`), "for", `${id}-${name}`);
    }
    one(document, "template[data-span]").before(fold);
    const blanks = { first: from_hole, last: until_hole ?? game.rules.holes, total: signed(start_total) };
    say(one(fold, "summary bdi"), label);
    say(one(fold, "summary span"), _("Plays holes {first} to {last}, from a total of {total}", blanks));
  }
}

/** Shows the forms that apply, and gives them their defaults. One that someone has typed into keeps what it holds. */
function fillForms(game: Game) {
  const scored = scoreGame(stateOf(game));
  for (const fold of all(document, "[data-player]"))
    if (!game.players.some(({ id }) => id === fold.dataset.player)) fold.remove();
  for (const form of document.forms) {
    const action = form.dataset.draft ?? "";
    const { values = {}, choices = {}, applies = true } = formDefaults(game, scored, action);
    form.hidden = !applies;
    if (isChanged(form)) continue;
    const options = Object.entries(choices).map(([value, label]) => new Option(label, value));
    form.querySelector("select")?.replaceChildren(...options);
    for (const [name, value] of Object.entries(values)) setDefault(field(form, `${action}-${name}`), value);
  }
  for (const fold of all(document, "details")) fold.hidden = !fold.querySelector("form:not([hidden])");
  one(detailsAround(formOf("remove")), "h3").hidden = formOf("remove").hidden;
  one(document, "[data-game-over]").hidden = !scored.finished;
  say(one(document, "[data-description]"), scored.state.description.join(" "));
  const ended = game.ended_after ? _("Ended after hole {number}", { number: game.ended_after }) : "";
  say(one(detailsAround(formOf("end")), "summary span"), ended);
}

startPage(setUpTable);
