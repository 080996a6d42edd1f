/** Which hand the keypad is on, and where it goes next. Every tap is stored before it is drawn. */
import { fitted, handOf, isEmpty, newDraft, withCard, withDigit, withMinus, withoutLast } from "./draft.js";
import { enteredBefore, isMissing, missingAfter, missingBeside, missingHands } from "./order.js";
import { scorecard } from "./scorecard.js";
import { cellName, signed } from "./words.js";

export class Keypad {
  /** Null while the keypad is put away. @type {Draft | null} */
  draft = null;
  /** Whether a person chose this hand, so that other phones' entries never move the keypad off it. */
  #chosen = false;
  /** Where entry was when a correction began. */
  #resume = "";
  /** The hand that Next has just passed over. */
  #skipped = "";
  /** A stored hand that was opened from the scorecard: Back clears it, and goes no further. */
  #correcting = "";
  /** The open hand as it was before each tap. @type {Draft[]} */
  #beforeTaps = [];
  /** What has just happened that the keypad alone would not show. */
  notice = "";

  /** @param {import("./changes.js").Changes} changes */
  constructor(changes) {
    this.changes = changes;
    this.outbox = changes.outbox;
    this.shelf = changes.outbox.shelf;
    this.card = scorecard(this.outbox.view());
  }

  get table() {
    return this.card.state.scoring;
  }

  get cell() {
    return this.card.cells.get(this.draft?.cell ?? "");
  }

  /** The id of the player whose phone this is, if anyone has said. @returns {string} */
  get me() {
    return this.shelf.get("me") ?? "";
  }

  /** The hand that this phone scored last. */
  get last() {
    const cells = this.changes.history.map((change) => this.card.cells.get(change.cell));
    return cells.findLast((cell) => cell && !isMissing(cell));
  }

  /** The last hand, unless a person has since opened another or play has moved on without this phone. */
  get #justScored() {
    const { last, cell } = this;
    return last && cell && !this.#chosen && cell.hole - last.hole <= 1 ? last : cell;
  }

  /** The hand to enter next. */
  get frontier() {
    const { current } = this.card;
    const missing = missingHands(this.card).filter((cell) => cell.hole >= (current?.number ?? 0));
    const mine = missing.find((cell) => cell.player.id === this.me);
    return (
      mine ?? missing.find((cell) => cell.hole === current?.number && this.shelf.get(`draft:${cell.key}`)) ?? missing[0]
    );
  }

  /** Where the keypad goes by itself: on one player's phone, never to someone else's hand. */
  get #onward() {
    const { frontier, me } = this;
    const seated = this.card.players.some(({ player, left }) => player.id === me && !left);
    return seated && frontier?.player.id !== me ? undefined : frontier;
  }

  /** Goes back to a hand that was half entered when the page was left, or else on to the next. */
  start() {
    const at = this.shelf.get("at");
    this.#open((this.shelf.get(`draft:${at}`) && this.card.cells.get(at)) || this.#onward);
  }

  /** Takes in a change to the game, leaving a hand that is being typed alone. */
  refresh() {
    this.#rescore();
    const { draft, cell } = this;
    if (!draft) return;
    const hole = cell && this.card.holes[cell.hole - 1];
    if (!hole && draft.touched) {
      // Moving on would give the rest of these taps to the next player.
      this.#open(undefined);
      this.notice = `Another phone took that hand out of hole ${Number.parseInt(draft.cell, 10)}. What you typed is kept, in case it is put back.`;
    } else if (!hole || (!draft.touched && !this.#chosen && (hole.complete || !hole.counted))) this.#open(this.#onward);
    else if (!draft.touched && cell.entry.hand === draft.seen)
      this.draft = { ...fitted(draft, this.table), base: this.outbox.base(cell.key) };
    else this.draft = fitted(draft, this.table);
  }

  /** @param {ScoredCell | undefined} cell Undefined puts the keypad away. */
  choose(cell) {
    if (cell && cell.key === this.draft?.cell && this.draft.touched) return;
    if (this.cell && isMissing(this.cell)) this.#resume = this.cell.key;
    this.#open(cell, true);
    this.#correcting = cell && !isMissing(cell) ? cell.key : "";
  }

  /** Opens on the next hand to enter. */
  resume() {
    this.#open(this.frontier);
  }

  /** @param {number} position A card to replace. */
  pick(position) {
    if (!this.draft) return;
    this.#chosen = true;
    this.draft = { ...this.draft, cursor: position, retyping: false };
  }

  /** @param {string} key A `data-key`, or a keyboard's `left`, `right`, `revert` or `out-latest`. */
  press(key) {
    if (key === "undo") return this.#undo();
    if (key === "out-latest") return this.#toggleOut(this.draft?.touched ? this.cell : this.#justScored);
    if (key === "out-last") return this.#toggleOut(this.last);
    if (!this.draft) return;
    const draft = { ...this.draft, reason: undefined };
    if (key === "out") this.#toggleOut(this.cell);
    else if (key === "next") this.#next();
    else if (key === "back") this.#back(draft);
    else if (key === "cards" || key === "total") this.#switchTo(key, draft);
    else if (key === "left" || key === "right")
      this.pick((draft.cursor + (key === "left" ? draft.cards.length - 1 : 1)) % draft.cards.length);
    else if (key === "revert") this.revert();
    else if (key === "minus") this.#edit(withMinus(draft));
    else if (key.startsWith("digit-")) this.#edit(withDigit(draft, key.slice(-1)));
    else if (key in this.table.values) {
      this.#edit(withCard(draft, key));
      if (this.draft.cursor < 0) this.#next();
    }
  }

  /** Gives up the draft, and shows what the cell holds. */
  revert() {
    this.shelf.delete(`draft:${this.draft?.cell}`);
    this.#open(this.cell, true);
  }

  /** @param {ScoredCell} cell @param {number} adjust @param {string} note @param {Base} base */
  adjust(cell, adjust, note, base) {
    this.changes.make(cell.key, { hand: cell.entry.hand, adjust, note }, base);
    this.refresh();
    this.#rebase(cell.key);
    // Staying on a stored hand would let the next cards overwrite it.
    if (this.draft?.cell === cell.key && !this.draft.touched && this.draft.seen !== null) this.#next();
  }

  /** Stores a change that was typed over a hand and left there, or drops it. @param {Draft} draft @param {Hand} hand */
  settle({ cell, base }, hand) {
    if (hand !== null) this.changes.make(cell, { hand }, base);
    this.shelf.delete(`draft:${cell}`);
  }

  /** Keeps a begun hand from conflicting with this phone's own adjustment, or its undoing. @param {string} key */
  #rebase(key) {
    const begun = this.shelf.get(`draft:${key}`);
    if (!begun || begun.seen !== this.card.cells.get(key)?.entry.hand) return;
    const rebased = { ...begun, base: this.outbox.base(key) };
    if (this.draft?.cell === key) this.#keep(rebased);
    else this.shelf.set(`draft:${key}`, rebased);
  }

  /** Turns a write that the server refused back into a draft. @param {Write} write */
  rework(write) {
    this.choose(this.card.cells.get(write.cell));
    if (!this.draft) return;
    const { cell, base, seen, mode } = this.draft;
    const hand = write.value.hand ?? null;
    this.#edit({ ...newDraft(cell, base, hand, mode, this.table), seen, reason: `${write.reason} It was ${hand}.` });
    this.changes.discard(write.id);
  }

  /** @param {ScoredCell | undefined} cell */
  #open(cell, chosen = false) {
    this.#chosen = chosen;
    this.#skipped = this.notice = "";
    this.#beforeTaps = [];
    this.draft = null;
    if (!cell) return;
    const parked = this.shelf.get(`draft:${cell.key}`);
    const mode = this.shelf.get("mode") ?? "cards";
    this.draft = fitted(
      parked ?? newDraft(cell.key, this.outbox.base(cell.key), cell.entry.hand, mode, this.table),
      this.table,
    );
    this.shelf.set("at", cell.key);
  }

  /** @param {Draft} draft */
  #edit(draft) {
    if (this.draft) this.#beforeTaps.push(this.draft);
    this.#keep({ ...draft, touched: !isEmpty(draft), tappedAfter: this.changes.lastId });
  }

  /** @param {Draft} draft */
  #keep(draft) {
    this.draft = draft;
    // A cursor past the last card lasts only until the hand is written, which is at once.
    if (draft.touched) this.shelf.set(`draft:${draft.cell}`, { ...draft, cursor: Math.max(draft.cursor, 0) });
    else this.shelf.delete(`draft:${draft.cell}`);
  }

  #write() {
    if (!this.draft) return;
    const { cell, base, seen } = this.draft;
    const hand = handOf(this.draft, this.table);
    if (hand !== seen || hand !== this.cell?.entry.hand) this.changes.make(cell, { hand }, base);
    this.shelf.delete(`draft:${cell}`);
    this.#rescore();
  }

  #rescore() {
    const view = this.outbox.view();
    if (view !== this.card.state) this.card = scorecard(view);
  }

  #next() {
    const { cell, draft } = this;
    if (!cell || !draft) return;
    const saving = draft.touched && handOf(draft, this.table) !== null;
    if (saving) this.#write();
    else if (draft.touched && draft.seen !== null) {
      this.draft = { ...draft, reason: "Finish the hand to change it, or keep it as it was." };
      return;
    }
    const resumed = missingHands(this.card).find((other) => other.key === this.#resume && other.hole >= cell.hole);
    const beside = this.me ? undefined : missingBeside(this.card, cell);
    const onwards = saving ? beside : missingAfter(this.card, cell, this.me);
    this.#open((draft.seen === null ? onwards : resumed) ?? this.#onward);
    const points = this.card.cells.get(cell.key)?.points ?? null;
    if (cell.points !== null && points !== null && points !== cell.points)
      this.notice = `Changed ${cellName(cell)} from ${signed(cell.points)} to ${signed(points)}.`;
    this.#skipped = saving ? "" : cell.key;
    if (this.draft && !saving && draft.seen === null) this.draft = { ...this.draft, tappedAfter: this.changes.lastId };
    this.#resume = this.#correcting = "";
  }

  /** Opens the hand before an empty one, and says whether to take back its last card too. @param {ScoredCell} cell */
  #stepBack(cell) {
    const skipped = this.card.cells.get(this.#skipped);
    const mine = this.changes.history.findLast(({ cell: key }) => {
      const other = this.card.cells.get(key);
      return other && other.key !== cell.key && other.hole <= cell.hole && !isMissing(other);
    });
    const previous = skipped ?? this.card.cells.get(mine?.cell ?? "") ?? enteredBefore(this.card, cell);
    if (!previous || this.#correcting === cell.key) return false;
    this.choose(previous);
    this.#correcting = "";
    // Someone else's entry is shown first, and changed only by a further tap.
    return !skipped && previous.entry.hand === mine?.after.hand;
  }

  /** @param {Draft} draft */
  #back(draft) {
    if (isEmpty(draft) && !(this.cell && this.#stepBack(this.cell))) return;
    if (!this.draft || isEmpty(this.draft)) return;
    this.#edit(withoutLast({ ...this.draft, reason: undefined }));
    // The stored hand stands until it is replaced, or until its last card is taken back.
    if (isEmpty(this.draft) && this.draft.seen !== null) {
      const { mode } = this.draft;
      this.#write();
      this.#open(this.cell, true);
      this.draft = { ...this.draft, mode };
    }
  }

  /** @param {Draft["mode"]} mode @param {Draft} draft */
  #switchTo(mode, draft) {
    if (mode === draft.mode) return;
    this.shelf.set("mode", mode);
    this.#keep({ ...draft, mode, retyping: !draft.touched && !isEmpty({ ...draft, mode }) });
  }

  /** @param {ScoredCell | undefined} cell */
  #toggleOut(cell) {
    if (!cell) return;
    this.changes.make(`${cell.hole}:out`, { player: cell.wentOut ? null : cell.player.id });
    this.refresh();
  }

  /** Whether the last thing done was a tap that stored nothing, which is then taken back. */
  #undoTap() {
    const { draft } = this;
    if (!draft || draft.tappedAfter !== this.changes.lastId) return false;
    const before = this.#beforeTaps.pop();
    if (before) this.#keep(fitted({ ...before, base: draft.base }, this.table));
    else if (this.#skipped) this.choose(this.card.cells.get(this.#skipped));
    else if (!draft.touched) return false;
    // After a reload, the taps themselves are no longer known.
    else if (draft.seen !== null) this.revert();
    else {
      this.#back(draft);
      this.#beforeTaps = [];
    }
    if (this.draft && !this.draft.touched && this.draft.seen !== null) this.#next();
    return true;
  }

  #undo() {
    if (this.#undoTap()) return;
    const change = this.changes.undo();
    this.refresh();
    if (!change) return;
    this.#rebase(change.cell);
    const cell = this.card.cells.get(change.cell);
    if (cell && isMissing(cell)) this.#open(cell, true);
    // Staying on a hand that has just come back would let the next cards overwrite it.
    else if (cell && cell.key === this.draft?.cell) this.#open(this.#onward);
    const { hand = null } = change.after;
    const lost = hand !== null && hand !== change.before.hand ? `, which was ${signed(hand)}` : "";
    const what = cell ? `the change to ${cellName(cell)}` : `who went out in hole ${Number.parseInt(change.cell, 10)}`;
    this.notice = `Undid ${what}${lost}.`;
  }
}
