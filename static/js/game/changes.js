/** This phone's own changes: making them, undoing them, and settling those that the server sent back. */
import { holds, valueIn } from "./outbox.js";

const UNDO_DEPTH = 60;

export class Changes {
  /** @param {import("./outbox.js").Outbox} outbox */
  constructor(outbox) {
    this.outbox = outbox;
  }

  /** Oldest first. @returns {Change[]} */
  get history() {
    return this.outbox.shelf.get("history") ?? [];
  }

  set history(changes) {
    this.outbox.shelf.set("history", changes.slice(-UNDO_DEPTH));
  }

  get lastId() {
    return this.history.at(-1)?.id ?? "";
  }

  /** @param {string} cell @param {Value} value @param {Base} base */
  make(cell, value, base = this.outbox.base(cell)) {
    const before = valueIn(this.outbox.view(), cell);
    const id = this.outbox.add(cell, value, base);
    this.history = [...this.history, { id, cell, before, after: { ...before, ...value } }];
    return id;
  }

  /** An undo is a write made from the write that it undoes, so it cannot erase someone else's correction. */
  undo() {
    const change = this.history.at(-1);
    if (!change) return undefined;
    if (this.outbox.problems.some((write) => write.id === change.id)) {
      this.discard(change.id);
      return change;
    }
    const id = this.outbox.add(change.cell, change.before, change.id);
    const history = this.history.slice(0, -1);
    const earlier = history.findLast((other) => other.cell === change.cell);
    // The cell is back at what the earlier change made it, so undoing that is made from this undo.
    const chained = earlier && holds(earlier.after, change.before);
    this.history = history.map((other) => (chained && other === earlier ? { ...other, id } : other));
    return change;
  }

  /** Writes a set-aside entry over what the person has just been shown. @param {Write} write */
  insist(write) {
    this.make(write.cell, write.value);
    this.discard(write.id);
  }

  /** @param {string} id */
  discard(id) {
    this.outbox.drop(id);
    this.history = this.history.filter((change) => change.id !== id);
  }
}
