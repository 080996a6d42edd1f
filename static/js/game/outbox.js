/** The server's last state, and this phone's writes that it has not answered for. Each write has its own key. */
import { fits } from "./scoring.js";

/** @param {State} state @param {string} cell @returns {(Value & {version: number}) | undefined} */
function cellIn(state, cell) {
  const [number, who] = cell.split(":");
  const hole = state.holes[Number(number) - 1];
  return who === "out" ? hole?.went_out : hole?.entries.find((entry) => entry.player === who);
}

/** @param {State} state @param {string} cell @returns {Value} */
export function valueIn(state, cell) {
  const { player = null, hand = null, adjust = 0, note = "" } = cellIn(state, cell) ?? {};
  return cell.endsWith(":out") ? { player } : { hand, adjust, note };
}

/** @param {Value} whole @param {Value} part */
export const holds = (whole, part) => JSON.stringify({ ...whole, ...part }) === JSON.stringify(whole);

/** `crypto.randomUUID` is missing on plain HTTP. */
const randomId = () => `w${[...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-")}`;

export class Outbox {
  /** @type {{state: State, writes: string, view: State} | undefined} */
  #laid;

  /** @param {import("./shelf.js").Shelf} shelf @param {State} served The page's own copy, which may be a cached one. */
  constructor(shelf, served) {
    this.shelf = shelf;
    if (!(this.state?.revision > served.revision)) shelf.set("state", served);
    this.served = served;
  }

  /** @returns {State} */
  get state() {
    return this.shelf.get("state") ?? this.served;
  }

  /** @returns {Write[]} */
  get writes() {
    return this.shelf.list("write:").sort((a, b) => a.order - b.order);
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
    if (this.#laid?.state === state && this.#laid.writes === writes) return this.#laid.view;
    const view = { ...state, holes: [...state.holes] };
    for (const { cell, value } of waiting) {
      if (!cellIn(view, cell) || !fits(value.hand, state.scoring)) continue;
      const index = Number.parseInt(cell, 10) - 1;
      view.holes[index] = JSON.parse(JSON.stringify(view.holes[index]));
      Object.assign(cellIn(view, cell) ?? {}, value);
    }
    this.#laid = { state, writes, view };
    return view;
  }

  /** What an edit that begins now is made from. @param {string} cell @returns {Base} */
  base(cell) {
    return this.waiting.findLast((write) => write.cell === cell)?.id ?? cellIn(this.state, cell)?.version ?? 0;
  }

  /** @param {string} cell @param {Value} value @param {Base} base */
  add(cell, value, base) {
    const order = Math.max(Date.now(), ...this.writes.map((write) => write.order + 1));
    const write = { id: randomId(), order, cell, value, base };
    this.#keep(write);
    return write.id;
  }

  /** @param {string} id */
  drop(id) {
    this.shelf.delete(`write:${id}`);
  }

  /**
   * Takes a state from the server. A lower revision is old news if another tab has had an answer since this was
   * asked for; otherwise the server has gone back to a backup.
   * @param {State} state @param {number} revisionAsked
   */
  receive(state, revisionAsked) {
    const known = this.state.revision;
    this.served = state;
    if (state.revision >= known || known === revisionAsked) this.shelf.set("state", state);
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
      this.#keep({ ...correction, base: write.base, value: { ...write.value, ...correction.value } });
      this.drop(write.id);
    } else this.#keep({ ...write, problem, reason });
  }

  /** @param {Write} write */
  #keep(write) {
    this.shelf.set(`write:${write.id}`, write);
  }
}
