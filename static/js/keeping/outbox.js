/** The keeper's last state, and this phone's writes that it has not answered for. Each write has its own key. */
import { readState } from "../golf/state.js";
import { cellIn, holds, valueIn, withWrites } from "../golf/writes.js";
import { randomId } from "./ids.js";
import { noteLoss } from "./loss.js";

export class Outbox {
  /** @type {{state: State, writes: string, view: State} | undefined} */
  #laid;
  /** Stands in if the browser's storage is emptied while the page is open. */
  #latest;

  /** @param {import("./storage.js").GameStorage} storage @param {State} served The page's own copy. */
  constructor(storage, served) {
    this.storage = storage;
    this.#latest = served;
    // The page may be a cached one, and so behind. One from a later release than the stored state cannot be.
    const laterRelease = (served.scoring_version ?? 0) > (this.state.scoring_version ?? 0);
    if (laterRelease || served.revision >= this.state.revision) this.#take(served);
  }

  /** @returns {State} */
  get state() {
    return readState(this.storage.get("state") ?? this.#latest);
  }

  /** @returns {Write[]} */
  get writes() {
    return this.storage.list("write:").sort((a, b) => a.order - b.order);
  }

  get waiting() {
    return this.writes.filter((write) => !write.problem);
  }

  /** Writes that a person has to decide about. */
  get problems() {
    return this.writes.filter((write) => write.problem);
  }

  /** The state with the waiting writes laid over it: the same object for as long as neither changes. */
  view() {
    const { state, waiting } = this;
    const writes = JSON.stringify(waiting);
    if (this.#laid?.state !== state || this.#laid.writes !== writes)
      this.#laid = { state, writes, view: withWrites(state, waiting) };
    return this.#laid.view;
  }

  /** What an edit that begins now is made from. @param {string} cell @returns {Base} */
  base(cell) {
    return this.waiting.findLast((write) => write.cell === cell)?.id ?? cellIn(this.state, cell)?.version ?? 0;
  }

  /** @param {string} cell @param {Value} value @param {Base} base */
  add(cell, value, base) {
    const order = Math.max(Date.now(), ...this.writes.map((write) => write.order + 1));
    const write = { id: `w${randomId()}`, order, cell, value, base };
    this.restore(write);
    return write.id;
  }

  /** @param {string} id */
  drop(id) {
    this.storage.delete(`write:${id}`);
  }

  /** Keeps a write exactly as it is given, such as one that was dropped. @param {Write} write */
  restore(write) {
    this.storage.set(`write:${write.id}`, write);
  }

  /**
   * Takes a state from the keeper. A lower revision is old news if another tab has had an answer since this was
   * asked for; otherwise the server has gone back to a backup.
   * @param {State} state @param {number} revisionAsked
   */
  receive(state, revisionAsked) {
    const known = this.state.revision;
    if (state.revision >= known || known === revisionAsked) this.#take(state);
    for (const write of this.problems) {
      if (write.problem === "conflict" && holds(valueIn(this.state, write.cell), write.value)) this.drop(write.id);
    }
  }

  /** @param {Write} write @param {"conflict" | "refused"} problem @param {string} reason */
  setAside(write, problem, reason) {
    const { waiting } = this;
    if (!waiting.some((other) => other.id === write.id)) return; // Another tab has dealt with it.
    const correction = waiting.find((other) => other.base === write.id);
    if (correction) {
      // The person has since changed this entry, so only their last word needs a decision.
      this.restore({ ...correction, base: write.base, value: { ...write.value, ...correction.value } });
      this.drop(write.id);
    } else this.restore({ ...write, problem, reason });
  }

  /** @param {State} state */
  #take(state) {
    noteLoss(this, readState(state));
    this.#latest = state;
    this.storage.set("state", state);
  }
}
