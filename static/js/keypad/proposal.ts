/**
 * Hands that the camera has read, waiting for a person to accept them. This wraps the keypad's own `press`, and only
 * the camera's script loads it.
 */

import { handText, rankOf } from "../golf/cards.ts";
import { tooManyWilds } from "../golf/scoring.ts";
import type { Scorecard } from "../golf/types.ts";
import { _ } from "../golf/wording/language.ts";
import { brief, tooManyWildsWarning } from "../golf/words.ts";
import { handChanges, withChanges } from "./cells.ts";
import { commit } from "./history.ts";
import { press as pressKeypad } from "./keypad.ts";
import { holeEnded, isMissing, nextMissingInHole } from "./order.ts";
import { continuePlay, openCell, openHand, withoutDraftOf } from "./position.ts";
import { seatHands } from "./seating.ts";
import type { Draft, Keypad, KnownGame, Move, Outcome, Position, Proposal, ReadCard, Tap } from "./types.ts";

/** The keypad's `press`, with the taps that check and accept the camera's hands. */
export function press(keypad: Keypad, tap: Tap, game: KnownGame): Outcome {
  const move = moveFor(keypad, tap, game);
  return move ? commit(keypad, game, move) : pressKeypad(keypad, tap, game);
}

/** The camera's hands, each paired with the cell that it would be stored in, in seat order from the nearest. */
export function dealtHands({ hands, owners, shift, reversed }: Proposal, scorecard: Scorecard) {
  const count = Math.max(hands.length, owners.length);
  return owners.flatMap((owner, seat) => {
    const at = ((reversed ? shift - seat : seat - shift) + count) % count;
    const cell = scorecard.cells.get(owner?.cell ?? "");
    return owner && cell && hands[at] ? { ...hands[at], at, cell, seen: owner.seen } : [];
  });
}

/** What a tap does to the proposal. Undefined for a tap that the keypad itself handles. */
function moveFor(keypad: Keypad, tap: Tap, game: KnownGame): Move | undefined {
  const { position } = keypad;
  const { proposal } = position;
  if (typeof tap !== "string") return tap.kind === "read" ? propose(keypad, tap, game) : undefined;
  if (!proposal) return tap === "accept" ? { position } : undefined;
  const edited = (edit: Partial<Proposal>): Move => ({ position: { ...position, proposal: { ...proposal, ...edit } } });
  const count = Math.max(proposal.hands.length, proposal.owners.length);
  if (tap === "accept" || tap === "enter") return accept(position, proposal, game);
  if (tap === "revert" || tap === "retype") return { position: { ...position, proposal: undefined } };
  if (tap === "shift") return edited({ shift: (proposal.shift + 1) % count });
  if (tap === "reverse") return edited({ reversed: !proposal.reversed });
  if (tap.startsWith("slot-")) return edited({ picked: Number(tap.slice("slot-".length)) });
  const slots = slotsOf(proposal, game.scorecard);
  const step = { back: -1, left: -1, next: 1, right: 1 }[tap];
  if (step) {
    const from = slots.findIndex(({ number }) => number === proposal.picked);
    return edited({ picked: slots.at((Math.max(from, step < 0 ? 0 : -1) + step) % slots.length)?.number });
  }
  if (!game.scorecard.state.scoring.keys.includes(tap))
    return /^(total|turn|away|skip|move-.*|digit-\d)$/.test(tap) ? { position } : undefined;
  if (!slots.some(({ number }) => number === proposal.picked))
    return { position, warning: _("Tap the card to change, then its rank.") };
  return edited(withNextDoubt(withPicked(proposal, tap), game.scorecard));
}

/** Every card of the camera's hands, with whether it is doubtful, and a number that counts through all the hands. */
const slotsOf = (proposal: Proposal, scorecard: Scorecard) =>
  dealtHands(proposal, scorecard).flatMap(({ at, cards, unsure }) =>
    cards.map((card, slot) => ({ number: at * cards.length + slot, card, unsure: unsure.includes(slot) })),
  );

/** The proposal with this card in the picked slot. */
function withPicked(proposal: Proposal, card: string): Proposal {
  const hands = proposal.hands.map(({ cards, unsure }, at) => {
    const picked = (proposal.picked ?? -1) - at * cards.length;
    return {
      cards: cards.map((other, slot) => (slot === picked ? card : other)),
      unsure: unsure.filter((slot) => slot !== picked),
    };
  });
  return { ...proposal, hands };
}

/** Picks the first doubtful card, so that one tap settles it. */
const withNextDoubt = (proposal: Proposal, scorecard: Scorecard): Proposal => ({
  ...proposal,
  picked: slotsOf(proposal, scorecard).find(({ unsure }) => unsure)?.number,
});

/** The ranks that were read, and the slots in doubt: unsure, not in the deck, or of a rank whose suit matters. */
function checkAgainstDeck(read: ReadCard[], keys: string[]) {
  const cards = read.map(({ rank }) => (rank && keys.includes(rank) ? rank : null));
  const named = keys.filter((key) => key !== rankOf(key)).map(rankOf);
  const unsure = [...cards.keys()].filter((slot) => !read[slot].sure || !cards[slot] || named.includes(cards[slot]));
  return { cards, unsure };
}

/** Offers the hands that were read to the player whose hand was open when the picture was taken, and to those after. */
function propose(keypad: Keypad, { hands: read, takenAt }: Extract<Tap, { kind: "read" }>, game: KnownGame): Move {
  const { scorecard } = game;
  const { keys, rows, columns } = scorecard.state.scoring;
  const then = withHandOpen({ ...keypad, position: takenAt ?? keypad.position }, game);
  const cell = openCell(then, game);
  const whole = read.filter((hand) => hand.length === rows * columns);
  if (!cell || !then.draft || !whole.length)
    return { position: keypad.position, notice: _("Tap the score that these cards are for, and try again.") };

  const { hands, seats, recognised } = seatHands(whole, cell, scorecard);
  if (!hands.length) return { position: keypad.position, notice: _("Those hands are entered already.") };
  const { seen } = then.draft;
  const owners = seats.map((seat) =>
    seat === cell || isMissing(seat) ? { cell: seat.key, seen: seat === cell ? seen : null } : null,
  );
  const proposal = withNextDoubt(
    { hands: hands.map((hand) => checkAgainstDeck(hand, keys)), owners, shift: 0 },
    scorecard,
  );
  const position = openHand({ ...keypad.position, recap: then.recap }, game, cell, then.draft.opened);
  const draft: Draft | null = position.draft && { ...position.draft, mode: "cards" };
  const warning =
    recognised && _("These look like {name}’s cards, which are entered.", { name: brief(recognised.player) });
  return { position: { ...position, proposal, draft }, warning };
}

/** The position with a hand open. From the recap or the scorecard, that is the next hand to enter. */
function withHandOpen(keypad: Keypad, game: KnownGame) {
  const { recap, draft } = keypad.position;
  const opening = recap?.shown ? "next-hole" : !draft && "resume";
  return opening ? pressKeypad(keypad, opening, game).keypad.position : keypad.position;
}

/** A move that stores every proposed hand and goes on, or that says why they can't be stored. */
function accept(position: Position, proposal: Proposal, game: KnownGame): Move {
  const { scoring } = game.scorecard.state;
  const dealt = dealtHands(proposal, game.scorecard);
  const unread = slotsOf(proposal, game.scorecard).find(({ card }) => !card || !scoring.keys.includes(card));
  if (unread) {
    const warning = _("This card couldn’t be read. Tap its rank.");
    return { position: { ...position, proposal: { ...proposal, picked: unread.number } }, warning };
  }
  if (dealt.some(({ cards }) => cards.length !== scoring.rows * scoring.columns))
    return {
      position: { ...position, proposal: undefined },
      notice: _("The rules have changed. Take another picture."),
    };
  if (dealt.some(({ cards }) => tooManyWilds(cards, scoring))) return { position, warning: tooManyWildsWarning() };
  const changes = dealt.flatMap(({ cell, seen, cards }) =>
    handChanges(game, cell, seen, handText(cards, scoring.columns)),
  );
  const after = withChanges(game, changes);
  const ended = holeEnded(game.scorecard, after.scorecard);
  const left = dealt.reduce((rest, { cell }) => withoutDraftOf(rest, cell.key), position);
  const last = dealt.at(-1);
  const next = last && last.seen === null && !game.me ? nextMissingInHole(after.scorecard, last.cell) : undefined;
  const recap = ended ? { hole: ended, shown: true } : position.recap;
  return { position: continuePlay({ ...left, recap }, after, next), changes, scorecard: after.scorecard };
}
