/** Draws the whole page from the keypad, the outbox and the connection. */
import { afterPaint, byId, children, mark, say } from "./dom.js";
import { paintBoard, paintChart, paintSelection, showRow } from "./paint-board.js";
import { paintKeypad, paintLast } from "./paint-keypad.js";
import { paintQuestion } from "./questions.js";
import { brief, counted } from "./words.js";

/**
 * @typedef {object} Scene
 * @property {import("./keypad.js").Keypad} keypad
 * @property {import("./sync.js").Sync} sync
 * @property {boolean} canEdit
 * @property {import("./questions.js").Question | undefined} question
 * @property {string} watched The cell that a watcher tapped.
 * @property {string} message
 */

/** Above this many cells all else is drawn just after the keypad, so that a long game feels as quick. */
const LONG_GAME = 100;

/** @param {() => Scene} present */
export function paintPage(present) {
  const { keypad, canEdit } = present();
  const { card } = keypad;
  const view = keypad.draft ? "keypad" : card.finished ? "result" : "scorecard";
  const changed = view !== byId("game").dataset.view;
  mark(byId("game"), "data-view", view);
  if (canEdit) paintKeypad(keypad);
  if (view === "keypad" && !changed && card.cells.size > LONG_GAME) afterPaint(() => paintAround(present()));
  else paintAround(present());
  if (changed && view !== "keypad") {
    byId("board").scrollTop = 0;
    if (card.current) showRow(card.current.number);
  }
}

/** @param {Scene} scene */
function paintAround(scene) {
  const { keypad, canEdit, question, watched } = scene;
  paintStatus(scene);
  paintLast(canEdit ? keypad.last : keypad.card.cells.get(watched), keypad.card, keypad.changes.history.length > 0);
  if (canEdit) paintQuestion(question, keypad.table.columns);
  paintScores(scene);
}

/** @param {Scene} scene */
function paintScores({ keypad, canEdit, watched }) {
  const { card, frontier } = keypad;
  const { writes } = keypad.outbox;
  const unsaved = new Map(keypad.shelf.list("draft:").map((draft) => [draft.cell, "draft"]));
  unsaved.delete(keypad.draft?.cell);
  for (const write of writes) unsaved.set(write.cell, write.problem ?? "waiting");
  paintBoard(card, unsaved);
  paintChart(card.finished && !writes.length && card.state.revision);
  paintSelection(canEdit ? keypad.cell : card.cells.get(watched));
  if (!canEdit) return follow(card.current?.number);
  if (frontier) say(byId("resume"), `Enter ${brief(frontier.player)}’s cards`);
  const choices = [{ id: "", label: "Everyone" }, ...card.state.players];
  for (const [at, button] of children(byId("me"), choices.length, ".me").entries()) {
    say(button, choices[at].label);
    mark(button, "data-me", choices[at].id);
    mark(button, "aria-pressed", String(choices[at].id === keypad.me));
  }
}

/** @type {number | undefined} */
let followed;

/** Nobody scrolls a TV. Where that would hide the standings, the page stays put. @param {number | undefined} hole */
function follow(hole) {
  if (hole && hole !== followed && getComputedStyle(byId("standings")).position === "sticky") showRow(hole);
  followed = hole;
}

/** @param {Scene} scene */
function paintStatus({ keypad, sync, canEdit, message }) {
  const { writes, shelf } = sync.outbox;
  const problems = writes.filter((write) => write.problem).length;
  const hands = new Set(writes.map((write) => write.cell).filter((cell) => !cell.endsWith(":out"))).size;
  const waiting = `${hands ? counted(hands, "hand") : counted(writes.length, "change")} waiting`;
  const idle = canEdit ? (sync.trouble ? "Saved · offline" : "All saved") : sync.trouble ? "Offline" : "Live";
  mark(byId("sync"), "data-sync", problems ? "conflict" : writes.length ? "waiting" : "saved");
  mark(byId("sync"), "data-trouble", Boolean(sync.trouble));
  say(byId("sync"), problems ? `${problems} to decide` : writes.length ? waiting : idle);
  const storage =
    canEdit && shelf.failing && "This browser’s storage is full or blocked: keep the page open until all is saved.";
  say(byId("notice"), message || keypad.notice || (sync.trouble !== "No connection" && sync.trouble) || storage || "");
}
