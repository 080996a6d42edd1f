/** The keeper of a game that lives on this phone. Where there is a server, it moves the game there when it can. */

import { milestones } from "../../golf/group/milestones.ts";
import { _ } from "../../golf/wording/language.ts";
import { hasServer, offlinePage } from "../addresses.ts";
import { Refusal } from "../api.ts";
import type { Keeper } from "../types.ts";
import type { PhoneGame } from "./games.ts";
import { deleteOtherUndoHistories, isSaved, movedTo, unsavedFragment } from "./games.ts";
import { moveToServer } from "./moving.ts";
import { ourResultsInSlices } from "./our-games.ts";
import { PhoneOutbox } from "./outbox.ts";

const RETRY_MS = 3000;
/** The page changes when the game moves, which must not happen between two quick taps. */
const PAUSE_MS = 1500;

export class PhoneKeeper {
  outbox: PhoneOutbox;
  onchange: () => void;

  offline = false;
  trouble = false;
  refusal = "";
  gone: "" = "";
  question = undefined;
  #lastTouch = -Infinity;
  #leaving = false;

  constructor(record: PhoneGame, onchange: () => void) {
    this.outbox = new PhoneOutbox(record);
    this.onchange = onchange;
  }

  get status(): Keeper["status"] {
    return this.outbox.problems.length ? "conflict" : "phone";
  }

  /** A warning that the game is unsaved or that the server refused it, if either is so. */
  get notice() {
    if (!isSaved(this.outbox.record.id))
      return _(
        "This browser’s storage is full or blocked, so the game is kept only in this tab. Save a copy from the menu.",
      );
    return (
      this.refusal &&
      _("The server did not take this game, so it stays on this phone. {reason}", { reason: this.refusal })
    );
  }

  /** Returns the address of the page that starts a rematch on this phone. */
  rematchOnPhone() {
    const { id } = this.outbox.record;
    return offlinePage("game", { rematch: "", game: id }) + unsavedFragment(id);
  }

  /** The game's records and milestones, judged against the other games on this phone. */
  async milestones() {
    // While its server is away, a phone has only some of the group's games, and can't know what is a record.
    return hasServer() ? [] : milestones(await ourResultsInSlices(), this.outbox.record.id);
  }

  async run() {}

  async restart() {}

  /** Follows changes made in other tabs, warns before an unsaved game is closed, and starts the move to a server. */
  watch() {
    const wake = () => {
      if (this.#redirectIfMoved()) return;
      this.outbox.reload();
      if (this.outbox.outdated) location.reload();
      else this.onchange();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("storage", ({ key }) => key?.includes(this.outbox.record.id) && wake());
    addEventListener(
      "beforeunload",
      (event) => !isSaved(this.outbox.record.id) && !this.#leaving && event.preventDefault(),
    );
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, (event) => this.#noteTouch(event), true);
    setTimeout(deleteOtherUndoHistories, RETRY_MS, this.outbox.record.id);
    if (hasServer()) this.#moveWhenIdle();
  }

  /** Records when the page was last touched, and whether the touch was on a link to one of a game's pages. */
  #noteTouch({ timeStamp, target }: Event) {
    this.#lastTouch = timeStamp;
    // The game's own links take an unsaved game along.
    this.#leaving = target instanceof Element && Boolean(target.closest('a[href*="game="]'));
  }

  /** Tries to move the game to the server whenever nobody is tapping, until that works or is refused. */
  async #moveWhenIdle() {
    const isIdle = () => performance.now() - this.#lastTouch > PAUSE_MS && !document.querySelector("dialog[open]");
    try {
      if (isIdle()) await moveToServer(this.outbox.record.id, isIdle);
    } catch (error) {
      if (error instanceof Refusal) {
        this.refusal = error.message;
        return this.onchange();
      }
    }
    if (!this.#redirectIfMoved()) setTimeout(() => this.#moveWhenIdle(), RETRY_MS);
  }

  /** Goes to the server's page if the game has moved there, and returns whether it has. */
  #redirectIfMoved() {
    const moved = movedTo(this.outbox.record.id);
    if (!moved) return false;
    // A tap from now on would be stored for a game that is no longer here.
    for (const kind of ["click", "keydown"]) addEventListener(kind, (event) => event.stopPropagation(), true);
    this.#leaving = true;
    location.replace(`/games/${moved.token}`);
    return true;
  }
}
