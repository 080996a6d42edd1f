/** Wires the game page together: a tap goes through the keypad, is stored, and only then is drawn. */

import { scoreGame } from "../golf/scorecard.ts";
import { workInBackground } from "../keeping/background.ts";
import { openKeeper, seriesStorage } from "../keeping/keeper.ts";
import { changesScreen, isDoubleTap } from "../keypad/double-tap.ts";
import { press } from "../keypad/keypad.ts";
import { cellKey } from "../keypad/order.ts";
import { rememberOwnPlayer } from "../keypad/own-player.ts";
import { openCell, viewOf } from "../keypad/position.ts";
import type { Question } from "../keypad/questions.ts";
import { nextQuestion } from "../keypad/questions.ts";
import { applyRemoteChanges } from "../keypad/remote-changes.ts";
import { loadKeypad, saveKeypad } from "../keypad/storage.ts";
import type { KnownGame, Outcome, Tap } from "../keypad/types.ts";
import { afterPaint, animate, byId, mark, say } from "../view/dom.ts";
import { askForAdjustment } from "../view/keypad/adjustment.ts";
import { paintDock } from "../view/keypad/dock.ts";
import { listenToKeyboard } from "../view/keypad/keyboard.ts";
import { paintMore } from "../view/keypad/more.ts";
import { setUpPhotoButton } from "../view/keypad/photo.ts";
import { describeTap } from "../view/keypad/speech.ts";
import { closePanels } from "../view/menus.ts";
import { paintPage, setUpPage } from "../view/page.ts";

/** No cell that has been written to is at this version, so a write based on it comes back as a conflict. */
const STALE_VERSION = 0;

const page = byId("game");
const keeper = openKeeper(page.dataset, refresh);
const { outbox } = keeper;
const { storage } = outbox;
const series = seriesStorage(page.dataset);
let game = knownGame();
let keypad = loadKeypad(storage, game);
/** The last touch, and whether it put something else under the finger. */
let lastTouch = { time: -Infinity, x: 0, y: 0, changedScreen: false };

const photo = setUpPhotoButton({
  current: () => ({ keypad, game }),
  applyTap,
  showNotice(notice) {
    keypad = { ...keypad, notice };
    paintKeypad();
    paintRestOfPage();
  },
});

/** What a tap would do. Once the camera's script is loaded, it sees each tap first. */
const outcomeOf = (tap: Tap) => (photo.camera?.press ?? press)(keypad, tap, game);

/** The keeper's state with this phone's unsent writes applied, and scored. */
function knownGame(): KnownGame {
  const state = outbox.view();
  rememberOwnPlayer(state, storage, series);
  return { scorecard: scoreGame(state), problems: outbox.problems, me: storage.get("me") ?? "" };
}

/** The question that is waiting for an answer, if any. */
const question = (): Question | undefined => keeper.question ?? nextQuestion(keypad.position, game);

/** Takes in the keeper's latest state, such as another phone's hand, fits and stores the keypad, and redraws. */
function refresh() {
  const [before, was] = [game, keypad];
  game = knownGame();
  keypad = applyRemoteChanges(keypad, before, game);
  if (keypad.position.draft?.cell !== was.position.draft?.cell) saveKeypad(storage, was, keypad);
  paintKeypad();
  paintRestOfPage();
}

/** Stores a tap's writes and the keypad's new state, and then draws them. */
function applyTap(tap: Tap, outcome: Outcome = outcomeOf(tap)) {
  const before = keypad;
  const { writes, withdraw, restore } = outcome;
  for (const { cell, value, contested } of writes)
    outbox.add(cell, value, contested ? STALE_VERSION : outbox.base(cell));
  for (const write of withdraw) outbox.discard(write.id);
  for (const write of restore) outbox.restore(write);
  keypad = outcome.keypad;
  saveKeypad(storage, before, keypad);
  const problems = withdraw.length || restore.length ? outbox.problems : game.problems;
  game = { ...game, scorecard: outcome.scorecard, problems };

  photo.camera?.afterTap(tap, outcome);
  paintKeypad();
  const sameView = viewOf(keypad.position, game.scorecard) === page.dataset.view;
  if (!sameView) paintRestOfPage();
  else if (writes.length) mark(byId("sync"), "data-sync", keeper.status);
  // All else waits for the next frame, so that a tap is as quick in a long game as in a short one.
  const words = describeTap.bind(null, before, tap, keypad, game);
  const restChanged =
    changesScreen(before, tap, outcome) || tap === "back" || keypad.notice !== before.notice || storage.failing;
  afterPaint(() => {
    if (sameView && restChanged) paintRestOfPage();
    say(byId("spoken"), words());
    if (writes.length) keeper.run();
  });
}

/** Draws the dock, and the camera's panel if it is in use. */
function paintKeypad() {
  paintDock(keypad, game, question());
  photo.camera?.paint();
  if (keypad.position.proposal && !photo.camera && !keypad.notice) photo.load();
}

/** Draws the header, the scores, the recap and the result. */
function paintRestOfPage() {
  const { position, notice = "" } = keypad;
  const view = viewOf(position, game.scorecard);
  const unsaved = new Map(position.parked.map(({ cell }) => [cell, "draft"]));
  for (const write of outbox.writes) unsaved.set(write.cell, write.problem ?? "waiting");
  mark(page, "data-view", view);
  paintPage({
    scorecard: game.scorecard,
    view,
    recap: position.recap?.shown ? position.recap.hole : null,
    selected: (view === "keypad" && position.draft?.cell) || null,
    unsaved,
    me: game.me,
    canEdit: true,
    notice,
    keeper,
  });
}

/** The keypad's tap that a control stands for, if it stands for one. */
function tapOf({ key, slot, cell, opens = cell, answer, action = "" }: DOMStringMap): Tap | undefined {
  if (slot) return `slot-${slot}`;
  if (answer) return question()?.answers[Number(answer)]?.tap;
  if (opens) return `cell-${cellKey(opens, game.scorecard.state)}`;
  return key ?? (["close", "resume", "next-hole", "revert", "undo"].includes(action) ? action : undefined);
}

/** Handles every click on the page, and ignores the second half of a double tap that would land on something new. */
function onClick(event: MouseEvent) {
  const control = (event.target as Element).closest<HTMLElement>("a, button, [data-opens]");
  const touch = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  const tap = control && (photo.camera?.tapOf(control.dataset) ?? tapOf(control.dataset));
  const outcome = tap && outcomeOf(tap);
  const inMore = Boolean(control?.closest("#more"));
  const changedScreen = inMore || Boolean(outcome && changesScreen(keypad, tap, outcome));
  const isUndoOrRedo = tap === "undo" || tap === "redo";
  if (event.detail && isDoubleTap(lastTouch, touch) && (lastTouch.changedScreen || (isUndoOrRedo && changedScreen))) {
    event.stopPropagation();
    return event.preventDefault();
  }
  lastTouch = { ...touch, changedScreen };
  if (inMore) closePanels();
  if (outcome) {
    event.preventDefault();
    applyTap(tap, outcome);
    // Newcomers tap an empty place to fill it, so the keys draw attention to themselves.
    if (control.dataset.slot) animate(byId("keys"), { transform: ["none", "translateY(-6px)", "none"] });
    // The control may have gone, or be far from the keys.
    else if (!control.closest("#keys, [data-key=undo]")) focusHand();
  } else if (control) useOtherControl(control.dataset);
}

/** Handles the controls that are not taps of the keypad, and so can't be undone. */
function useOtherControl({ me, answer, action }: DOMStringMap) {
  const cell = openCell(keypad.position, game);
  if (action === "adjust" && cell) askForAdjustment(cell, applyTap);
  else if (action === "more") {
    lastTouch.changedScreen = true;
    paintMore(keypad, game);
  } else if (action === "camera") photo.tap();
  else if (me !== undefined) {
    storage.set("me", me);
    refresh();
    applyTap("resume");
    paintRestOfPage();
  } else if (answer) {
    lastTouch.changedScreen = true;
    question()?.answers[Number(answer)]?.choose?.();
    refresh();
  } else photo.camera?.use(action);
}

/** Moves the focus to the open hand, or to the scores when there is none. */
const focusHand = () => byId(page.dataset.view === "keypad" ? "felt" : "board").focus({ preventScroll: true });

page.addEventListener("click", onClick, true);
listenToKeyboard(
  () => ({ keypad, keys: game.scorecard.state.scoring.keys }),
  (tap) => {
    applyTap(tap);
    focusHand();
  },
);
setUpPage(keeper);
paintKeypad();
paintRestOfPage();
keeper.watch();
afterPaint(() => workInBackground(keeper.outbox.storage.game));
