/** Wires the game page together: a tap changes the keypad or the outbox, then the page is drawn from them. */
import { askForAdjustment } from "./adjustment.js";
import { Changes } from "./changes.js";
import { keepForOffline, shareLink, stayAwake } from "./device.js";
import { afterPaint, byId, say } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { guardLeaving, OUT_OF_REACH } from "./leaving.js";
import { carryMeOver } from "./me.js";
import { Outbox } from "./outbox.js";
import { fitNames, showSelection } from "./paint-board.js";
import { paintKeypad } from "./paint-keypad.js";
import { paintPage } from "./paint-page.js";
import { nextQuestion } from "./questions.js";
import { browserStorage, Shelf } from "./shelf.js";
import { Sync } from "./sync.js";
import { headline, signed, spoken } from "./words.js";

const POLL_MS = 1500;
const BOUNCE_MS = 350;
const page = byId("game");
const canEdit = "canEdit" in page.dataset;
const shelf = new Shelf(page.dataset.shelf ?? "", browserStorage());
const seriesShelf = new Shelf(`series-${page.dataset.series}`, browserStorage());
const outbox = new Outbox(shelf, JSON.parse(page.dataset.state ?? ""));
const keypad = new Keypad(new Changes(outbox));
const sync = new Sync(outbox, page.dataset.api ?? "", refresh);
const hadRematch = outbox.state.has_rematch;
/** @type {import("./questions.js").Question | undefined} */
let question;
/** The cell that a watcher tapped. */
let watched = "";
let message = byId("notice").textContent?.trim() ?? "";

function refresh() {
  if (message === OUT_OF_REACH && !sync.trouble) message = "";
  keypad.refresh();
  carryMeOver(keypad, seriesShelf);
  paint();
  if (!canEdit && !hadRematch && outbox.state.has_rematch && keypad.card.finished)
    location.assign(`${location.pathname}/next`);
}

function paint() {
  question = canEdit ? nextQuestion(keypad) : undefined;
  paintPage(() => ({ keypad, sync, canEdit, question, watched, message }));
  stayAwake(!keypad.card.finished || !canEdit);
}

/** Runs what a person asked for, then draws and sends the result. @param {() => void} action */
function act(action) {
  message = "";
  action();
  refresh();
  if (outbox.waiting.length) afterPaint(() => sync.run());
}

/** @param {string} key */
function press(key) {
  const { card, draft } = keypad;
  keypad.press(key);
  const sameHand = keypad.draft?.cell === draft?.cell;
  // Most taps change one card and nothing else, however long the game.
  if (sameHand && card === keypad.card && key !== "undo" && !message && !shelf.failing) paintKeypad(keypad);
  else act(() => {});
  const words = sameHand ? sayTap(key) : sayMove();
  afterPaint(() => say(byId("spoken"), words));
}

/** @param {string} key */
function sayTap(key) {
  const { draft, table } = keypad;
  if (draft?.mode === "total") return signed(draft.digits);
  return `${key in table.values ? `${spoken(key)}. ` : ""}Card ${(draft?.cursor ?? 0) + 1} of ${draft?.cards.length}`;
}

function sayMove() {
  const { last, cell, card } = keypad;
  const scored = last ? `${last.player.label} scores ${signed(last.score ?? 0)}. ` : "";
  return scored + (cell ? `Now ${cell.player.label}, hole ${cell.hole}.` : headline(card));
}

/** @param {HTMLElement} link */
function openCell(link) {
  const [hole, seat] = (link.dataset.cell ?? "").split(":");
  const key = `${hole}:${keypad.card.state.players[Number(seat)].id}`;
  if (!canEdit) watched = watched === key ? "" : key;
  else keypad.choose(keypad.card.cells.get(key));
}

const focusHand = () => (keypad.draft ? byId("felt") : byId("board")).focus({ preventScroll: true });
/** @param {Element} child */
const position = (child) => [...(child.parentElement?.children ?? [])].indexOf(child);
/** The last tap, if it put something else under the finger. @type {{time: number, x: number, y: number} | undefined} */
let changing;

page.addEventListener("click", async (event) => {
  const control = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("a, button"));
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  // A double tap must not also skip the next player, answer the next question, or press what replaces the keypad.
  const bounced =
    changing && tap.time - changing.time < BOUNCE_MS && Math.hypot(tap.x - changing.x, tap.y - changing.y) < 12;
  if (bounced && event.detail) return event.preventDefault();
  if (!control) return;
  const { key, cell, me, action } = control.dataset;
  changing = control.matches("[data-ready], .answer") ? tap : undefined;
  if (key) {
    press(key);
    if (!keypad.draft && key in keypad.table.values) changing = tap;
  } else if (cell) {
    event.preventDefault();
    act(() => openCell(control));
    if (canEdit) focusHand();
  } else if (control.matches(".slot")) act(() => keypad.pick(position(control)));
  else if (control.matches(".answer")) act(() => question?.answers[position(control)].choose());
  else if (me !== undefined) {
    shelf.set("me", me);
    act(() => keypad.resume());
    byId("menu").hidePopover();
  } else if (action === "adjust") askForAdjustment(keypad, () => act(() => {}));
  else if (action === "share")
    say(control, await shareLink(/** @type {HTMLInputElement} */ (control.previousElementSibling)));
  else if (action) {
    event.preventDefault();
    if (action === "close") act(() => keypad.choose(undefined));
    else if (action === "last") act(() => canEdit && keypad.last && keypad.choose(keypad.last));
    else act(() => (action === "revert" ? keypad.revert() : keypad.resume()));
    focusHand();
  }
});

function poll() {
  if (!document.hidden || outbox.waiting.length) sync.run();
  setTimeout(poll, sync.gone ? 20 * POLL_MS : POLL_MS);
}

function wake() {
  refresh();
  if (!document.hidden) sync.restart();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("storage", (event) => /:(state|write|history)/.test(event.key ?? ":state") && refresh());
addEventListener("resize", () => fitNames(keypad.card.state));
new ResizeObserver(showSelection).observe(byId("board"));
guardLeaving(sync, (text) => {
  message = text;
  paint();
});
if (canEdit) {
  listenToKeyboard(
    () => keypad.draft,
    (key) => {
      press(key);
      focusHand();
    },
  );
  carryMeOver(keypad, seriesShelf);
  keypad.start();
}
document.body.classList.add("live");
document.getElementById("just-scored")?.remove();
shelf.tidy();
paint();
poll();
keepForOffline();
