/** Wires the game page together: a tap goes through the keypad, is stored, and only then is drawn. */
import { scorecard } from "../golf/scorecard.js";
import { workInBackground } from "../keeping/background.js";
import { openKeeper, seriesStorage } from "../keeping/keeper.js";
import { isDoubleTap, movesOn } from "../keypad/bounce.js";
import { press } from "../keypad/keypad.js";
import { carryMeOver } from "../keypad/me.js";
import { hear } from "../keypad/news.js";
import { cellKey } from "../keypad/order.js";
import { openCell, viewOf } from "../keypad/position.js";
import { nextQuestion } from "../keypad/questions.js";
import { loadKeypad, saveKeypad } from "../keypad/stored.js";
import { afterPaint, byId, mark, say } from "../view/dom.js";
import { askForAdjustment } from "../view/keypad/adjustment.js";
import { paintDock, paintLastHand } from "../view/keypad/dock.js";
import { listenToKeyboard } from "../view/keypad/keyboard.js";
import { cameraKey } from "../view/keypad/photo.js";
import { sayTap } from "../view/keypad/speech.js";
import { paintPage, setUpPage } from "../view/page.js";

/** No cell that has been written to is at this version, so a write made from it comes back as a conflict. */
const STALE = 0;

const page = byId("game");
const keeper = openKeeper(page.dataset, refresh);
const { outbox } = keeper;
const { storage } = outbox;
const series = seriesStorage(page.dataset);
let game = knownGame();
let keypad = loadKeypad(storage, game);
/** The last touch, and whether it put something else under the finger. */
let touched = { time: -Infinity, x: 0, y: 0, movedOn: false };

const photo = cameraKey({
  present: () => ({ keypad, game }),
  act,
  tell(notice) {
    keypad = { ...keypad, notice };
    paintKeypad();
    paintAround();
  },
});

/** @param {Tap} tap */
const outcomeOf = (tap) => (photo.camera?.press ?? press)(keypad, tap, game);

/** @returns {KnownGame} */
function knownGame() {
  const state = outbox.view();
  carryMeOver(state, storage, series);
  return { scorecard: scorecard(state), problems: outbox.problems, me: storage.get("me") ?? "" };
}

/** @returns {import("../keypad/questions.js").Question | undefined} */
const question = () => keeper.question ?? nextQuestion(keypad.position, game);

/** Takes in what the keeper has learnt. */
function refresh() {
  const [before, was] = [game, keypad];
  game = knownGame();
  keypad = hear(keypad, before, game);
  if (keypad.position.draft?.cell !== was.position.draft?.cell) saveKeypad(storage, was, keypad);
  paintKeypad();
  paintAround();
}

/** @param {Tap} tap @param {Outcome} outcome */
function act(tap, outcome = outcomeOf(tap)) {
  const before = keypad;
  const { writes, withdraw, restore } = outcome;
  for (const { cell, value, contested } of writes) outbox.add(cell, value, contested ? STALE : outbox.base(cell));
  for (const write of withdraw) outbox.drop(write.id);
  for (const write of restore) outbox.restore(write);
  keypad = outcome.keypad;
  saveKeypad(storage, before, keypad);
  const problems = withdraw.length || restore.length ? outbox.problems : game.problems;
  game = { ...game, scorecard: outcome.scorecard, problems };

  photo.camera?.heard(tap, outcome);
  paintKeypad();
  const sameView = viewOf(keypad.position, game.scorecard) === page.dataset.view;
  if (!sameView) paintAround();
  else if (writes.length) mark(byId("sync"), "data-sync", keeper.status);
  // All else waits for the next frame, so that a tap is as quick in a long game as in a short one.
  const words = sayTap.bind(null, before, tap, keypad, game);
  const around = movesOn(before, tap, outcome) || tap === "back" || keypad.notice !== before.notice || storage.failing;
  afterPaint(() => {
    if (sameView && around) paintAround();
    say(byId("spoken"), words());
    if (writes.length) keeper.run();
  });
}

function paintKeypad() {
  paintDock(keypad, game, question());
  photo.camera?.paint();
  if (keypad.position.proposal && !photo.camera && !keypad.notice) photo.load();
}

function paintAround() {
  const { position, notice = "" } = keypad;
  const view = viewOf(position, game.scorecard);
  const unsaved = new Map(position.parked.map(({ cell }) => [cell, "draft"]));
  for (const write of outbox.writes) unsaved.set(write.cell, write.problem ?? "waiting");
  mark(page, "data-view", view);
  paintLastHand(keypad, game);
  paintPage({
    scorecard: game.scorecard,
    view,
    recap: position.recap?.shown ? position.recap.hole : null,
    selected: (view === "keypad" && position.draft?.cell) || null,
    unsaved,
    me: game.me,
    canEdit: true,
    asking: Boolean(question()),
    notice,
    keeper,
  });
}

/** @param {DOMStringMap} control @returns {Tap | undefined} */
function tapOf({ key, slot, cell, answer, action = "" }) {
  if (slot) return `slot-${slot}`;
  if (answer) return question()?.answers[Number(answer)]?.tap;
  if (cell) return `cell-${cellKey(cell, game.scorecard.state)}`;
  return key ?? (["close", "resume", "next-hole", "last", "revert"].includes(action) ? action : undefined);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("a, button"));
  const touch = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const tap = control && (photo.camera?.tapOf(control.dataset) ?? tapOf(control.dataset));
  const outcome = tap && outcomeOf(tap);
  const movedOn = Boolean(outcome && movesOn(keypad, tap, outcome));
  const walking = tap === "undo" || tap === "redo";
  if (event.detail && isDoubleTap(touched, touch) && (touched.movedOn || (walking && movedOn))) {
    event.stopPropagation();
    return event.preventDefault();
  }
  touched = { ...touch, movedOn };
  if (outcome) {
    event.preventDefault();
    act(tap, outcome);
    // The control may have gone, or be far from the keys.
    if (!control.dataset.key && !control.dataset.slot) focusHand();
  } else if (control) useControl(control.dataset);
}

/** Controls that are no tap of the keypad's. @param {DOMStringMap} control */
function useControl({ me, answer, action }) {
  const cell = openCell(keypad.position, game);
  if (action === "adjust" && cell) askForAdjustment(cell, act);
  else if (action === "camera") photo.tap();
  else if (me !== undefined) {
    storage.set("me", me);
    refresh();
    act("resume");
    paintAround();
  } else if (answer) {
    touched.movedOn = true;
    question()?.answers[Number(answer)]?.choose?.();
    refresh();
  } else photo.camera?.use(action);
}

const focusHand = () => byId(page.dataset.view === "keypad" ? "felt" : "board").focus({ preventScroll: true });

page.addEventListener("click", onClick, true);
listenToKeyboard(
  () => ({ keypad, keys: game.scorecard.state.scoring.keys }),
  (tap) => {
    act(tap);
    focusHand();
  },
);
setUpPage(keeper);
paintKeypad();
paintAround();
keeper.watch();
workInBackground(keeper.outbox.storage.game);
