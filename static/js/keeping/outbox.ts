/**
 * The server's last state, and this phone's writes that the server has not yet accepted. Each write has its own key in
 * storage, so that two tabs never overwrite each other's.
 */

import { readState } from "../golf/state.ts";
import { alreadyHolds, cellIn, valueIn, withWrites } from "../golf/writes.ts";
import type { Base, State, Value, Write } from "../types.ts";
import { randomId } from "./ids.ts";
import { recordLoss } from "./loss.ts";
import type { GameStorage } from "./storage.ts";

/** Whether another phone changed only parts of the cell that this write leaves alone, so that both can be kept. */
function canKeepBothChanges({ seen, value }: Write, stored: Value) {
  const parts = Object.keys(value) as (keyof Value)[];
  return seen && !alreadyHolds(stored, seen) && parts.every((part) => stored[part] === seen[part]);
}

export class Outbox {
  storage: GameStorage;

  #cachedView: { state: State; writes: string; view: State } | undefined;
  /** The last state, in case the browser's storage is emptied while the page is open. */
  #latest;

  /** Stores `embedded`, the state that came inside the page's HTML, unless the stored state is newer. */
  constructor(storage: GameStorage, embedded: State) {
    this.storage = storage;
    this.#latest = embedded;
    // A cached page may be older than the stored state, unless it comes from a later release.
    const laterRelease = (embedded.scoring_version ?? 0) > (this.state.scoring_version ?? 0);
    if (laterRelease || embedded.revision >= this.state.revision) this.#saveState(embedded);
  }

  get state(): State {
    return readState(this.storage.get("state") ?? this.#latest);
  }

  /** Every write that the server has not accepted, oldest first. */
  get writes(): Write[] {
    return this.storage.list("write:").sort((a, b) => a.order - b.order);
  }

  /** Writes that are still to be sent. */
  get waiting() {
    return this.writes.filter((write) => !write.problem);
  }

  /** Writes that a person has to decide about. */
  get problems() {
    return this.writes.filter((write) => write.problem);
  }

  /** The state with the waiting writes applied. It is the same object until either changes. */
  view() {
    const { state, waiting } = this;
    const writes = JSON.stringify(waiting);
    if (this.#cachedView?.state !== state || this.#cachedView.writes !== writes)
      this.#cachedView = { state, writes, view: withWrites(state, waiting) };
    return this.#cachedView.view;
  }

  /** The version, or the id of a waiting write, that an edit of this cell starts from. */
  base(cell: string): Base {
    return this.waiting.findLast((write) => write.cell === cell)?.id ?? cellIn(this.state, cell)?.version ?? 0;
  }

  /** Queues a write, and returns its id. */
  add(cell: string, value: Value, base: Base) {
    const order = Math.max(Date.now(), ...this.writes.map((write) => write.order + 1));
    const seen = base === this.base(cell) ? valueIn(this.view(), cell) : undefined;
    const write = { id: `w${randomId()}`, order, cell, value, base, seen };
    this.restore(write);
    return write.id;
  }

  discard(id: string) {
    this.storage.delete(`write:${id}`);
  }

  /** Stores a write exactly as it is given, such as one that Undo brings back. */
  restore(write: Write) {
    this.storage.set(`write:${write.id}`, write);
  }

  /**
   * Accepts a state from the server. One with a lower revision is ignored if another tab has had an answer since it was
   * requested. Otherwise a lower revision means that the server was restored from a backup.
   */
  receive(state: State, revisionAsked: number) {
    const known = this.state.revision;
    if (state.revision >= known || known === revisionAsked) this.#saveState(state);
    for (const write of this.problems) {
      if (write.problem === "conflict" && alreadyHolds(valueIn(this.state, write.cell), write.value))
        this.discard(write.id);
    }
  }

  /** Holds a write that the server turned down for a person to decide, unless it can be retried or was corrected. */
  setAside(write: Write, problem: "conflict" | "refused", reason: string) {
    const { waiting } = this;
    if (!waiting.some((other) => other.id === write.id)) return; // Another tab has dealt with it.
    const version = cellIn(this.state, write.cell)?.version ?? write.base;
    if (problem === "conflict" && version !== write.base && canKeepBothChanges(write, valueIn(this.state, write.cell)))
      return this.restore({ ...write, base: version });
    const correction = waiting.find((other) => other.base === write.id);
    if (correction) {
      // The person has since changed this entry, so only their latest write needs a decision.
      this.restore({
        ...correction,
        base: write.base,
        seen: write.seen,
        value: { ...write.value, ...correction.value },
      });
      this.discard(write.id);
    } else this.restore({ ...write, problem, reason });
  }

  /** Stores the server's state, after recording any scores that it has lost. */
  #saveState(state: State) {
    recordLoss(this, readState(state));
    this.#latest = state;
    this.storage.set("state", state);
  }
}
