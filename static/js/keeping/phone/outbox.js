/** The outbox of a game on this phone. Nothing waits in it: a write is stored at once, or set aside for a person. */
import { GolfError } from "../../golf/errors.js";
import { withValue } from "../../golf/game.js";
import { stateOf } from "../../golf/state-of.js";
import { holds, valueIn, withWrites } from "../../golf/writes.js";
import { randomId } from "../ids.js";
import { changeGame, loadGame, storageOf } from "./games.js";

export class PhoneOutbox {
  /** @type {Write[]} */
  waiting = [];
  /** Whether a newer release has saved the game, in another tab. */
  outdated = false;
  #state;

  /** @param {import("./games.js").PhoneGame} record */
  constructor(record) {
    this.record = record;
    this.storage = storageOf(record.id);
    this.#state = stateOf(record.game, record.revision, Boolean(record.rematch));
  }

  get state() {
    return this.#state;
  }

  view() {
    return this.#state;
  }

  /** @returns {Write[]} */
  get problems() {
    return this.storage.get("problems") ?? [];
  }

  get writes() {
    return this.problems;
  }

  /** Takes in what another tab has saved. If the game is gone, this copy stands, and the next write stores it again. */
  reload() {
    try {
      const record = loadGame(this.record.id) ?? this.record;
      if (record.revision !== this.record.revision || record.rematch !== this.record.rematch)
        this.#state = stateOf(record.game, record.revision, Boolean(record.rematch));
      this.record = record;
    } catch {
      this.outdated = true;
    }
  }

  /** @param {string} cell @returns {Base} */
  base(cell) {
    return this.record.game.cells[cell]?.version ?? 0;
  }

  /** @param {string} cell @param {Value} value @param {Base} base */
  add(cell, value, base) {
    const write = { id: `w${randomId()}`, order: Date.now(), cell, value, base };
    this.reload();
    if (this.outdated) this.restore({ ...write, problem: "conflict" });
    else if (base === this.base(cell)) this.#store(write);
    else if (!holds(valueIn(this.#state, cell), value)) this.restore({ ...write, problem: "conflict" });
    return write.id;
  }

  /** @param {string} id */
  drop(id) {
    const rest = this.problems.filter((write) => write.id !== id);
    if (rest.length) this.storage.set("problems", rest);
    else this.storage.delete("problems");
  }

  /** @param {Write} write */
  restore(write) {
    this.storage.set("problems", [...this.problems.filter(({ id }) => id !== write.id), write]);
  }

  /** @param {Write} write */
  #store(write) {
    const { cell } = write;
    try {
      this.record = changeGame(this.record, withValue(this.record.game, cell, write.value));
    } catch (error) {
      if (!(error instanceof GolfError)) throw error;
      return this.restore({ ...write, problem: "refused", reason: error.message });
    }
    // Only this hole is new, so only it is scored again.
    const empty = cell.endsWith(":out") ? { player: null, nobody: false } : { hand: null, adjust: 0, note: "" };
    const value = { ...empty, ...this.record.game.cells[cell] };
    this.#state = { ...withWrites(this.#state, [{ cell, value }]), revision: this.record.revision };
  }
}
