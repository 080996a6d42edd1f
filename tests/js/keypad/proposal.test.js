/** Hands that the camera has read. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { dealtHands } from "../../../static/js/keypad/proposal.ts";
import { NINE, newTable, Phone, TWELVE } from "./table.js";

const [RUN, HIGH] = ["A 2 3 / 4 5 6", "10 J Q / 8 8 8"];
const FOUR = { players: ["Ana", "Ben", "Cleo", "Dev"] };

/** A card with `?` after it is doubtful, and `_` is face down. */
function read(...hands) {
  const card = (word) => ({
    rank: word === "_" ? null : word.replace("?", ""),
    sure: /\w$/.test(word) && word !== "_",
  });
  return { kind: "read", hands: hands.map((hand) => hand.replace(" /", "").split(" ").map(card)) };
}

const doubts = (phone) => dealtHands(phone.keypad.position.proposal, phone.game.scorecard).map(({ unsure }) => unsure);

test("nothing is stored until it is accepted, and Undo takes back the acceptance", () => {
  const phone = new Phone().tap(read(TWELVE, NINE)).taps("next back total away").reload();
  assert.deepEqual(phone.table.hands(1), [null, null]);
  assert.deepEqual([phone.taps("accept").screen, phone.table.hands(1)], ["recap 1", [TWELVE, NINE]]);
  assert.deepEqual(
    [phone.taps("undo").table.hands(1), doubts(phone)],
    [
      [null, null],
      [[], []],
    ],
  );
  assert.deepEqual(phone.taps("redo").table.hands(1), [TWELVE, NINE]);
});

test("a rank settles the first doubtful card, and any other is picked first", () => {
  const phone = new Phone().tap(read("K 7 J? 2 7 4", "9 A 5 9 8? Q"));
  assert.deepEqual(doubts(phone), [[2], [4]]);
  assert.match(phone.taps("Q 3 5").keypad.warning, /^Tap the card/);
  assert.deepEqual(phone.taps("slot-11 K accept").table.hands(1), [TWELVE, NINE]);
});

test("a card that is face down, or not in the deck, has to be tapped", () => {
  const phone = new Phone().tap(read("K _ Q 2 Joker 4")).taps("accept 7 accept");
  assert.deepEqual(phone.table.hands(1), [null, null]);
  assert.deepEqual([phone.taps("7 accept").screen, phone.table.hands(1)], ["Ben 1:", [TWELVE, null]]);
});

test("a rank that the rules name by suit is for the player to settle", () => {
  const phone = new Phone(newTable({ rules: { values: { JH: 0 } } })).tap(read(HIGH));
  assert.deepEqual(doubts(phone), [[1]]);
  assert.equal(phone.taps("JH accept").table.hands(1)[0], "10 JH Q / 8 8 8");
});

for (const [taps, hands] of [
  ["", [TWELVE, NINE, RUN, HIGH]],
  ["shift", [HIGH, TWELVE, NINE, RUN]],
  ["reverse", [TWELVE, HIGH, RUN, NINE]],
  ["shift shift shift shift", [TWELVE, NINE, RUN, HIGH]],
]) {
  test(`a table goes to the players in seat order: ${taps || "as read"}`, () => {
    const phone = new Phone(newTable(FOUR)).tap(read(TWELVE, NINE, RUN, HIGH));
    assert.deepEqual(phone.taps(`${taps} accept`).table.hands(1), hands);
  });
}

test("hands that are already entered are left alone", () => {
  const file = { ...FOUR, holes: [{ hands: [null, 5, null, null] }] };
  assert.deepEqual(
    new Phone(newTable(file))
      .tap(read(TWELVE, NINE, RUN, HIGH))
      .taps("accept")
      .table.hands(1),
    [TWELVE, 5, RUN, HIGH],
  );
  const phone = new Phone(newTable(file)).tap(read(TWELVE, RUN)).taps("accept");
  assert.deepEqual([phone.screen, phone.table.hands(1)], ["Dev 1:", [TWELVE, 5, RUN, null]]);
});

test("a picture in the recap is of the next hole, and one after the game is of nobody", () => {
  const phone = new Phone(newTable({ rules: { holes: 2 } }))
    .taps(`${TWELVE} ${NINE}`)
    .tap(read(RUN, HIGH))
    .taps("accept");
  assert.deepEqual([phone.screen, phone.table.hands(2)], ["result", [RUN, HIGH]]);
  assert.match(phone.tap(read(NINE)).keypad.notice, /^Tap the score/);
});

test("going to another hand drops what was read, and Cancel keeps the cards that were tapped", () => {
  assert.deepEqual(new Phone().tap(read(TWELVE)).taps("cell-1:p2 accept").table.hands(1), [null, null]);
  assert.equal(new Phone().taps("9 A").tap(read(TWELVE)).taps("revert 5").screen, "Ana 1: 9 A 5");
});

test("a hand that another phone enters meanwhile is a conflict", () => {
  const phone = new Phone().tap(read(TWELVE, NINE));
  phone.table.write("1:p2", { hand: 7 });
  phone.catchUp().taps("accept");
  assert.deepEqual(phone.table.hands(1), [TWELVE, 7]);
  assert.match(phone.question.text, /^Two entries for Ben/);
});

test("the cards go to the hand that the photo was taken for, whatever is opened while it is read", () => {
  const phone = new Phone(newTable({ holes: [{ hands: [RUN, HIGH] }] }));
  const takenAt = phone.keypad.position;
  phone.taps("cell-1:p2").tap({ ...read(TWELVE), takenAt });
  phone.taps("accept");
  assert.deepEqual([...phone.table.hands(1), ...phone.table.hands(2)], [RUN, HIGH, TWELVE, null]);
});

for (const [name, taps, photo, hands] of [
  ["nearest", TWELVE, [TWELVE, NINE, RUN, HIGH], [TWELVE, NINE, RUN, HIGH]],
  ["upside down, across the table", TWELVE, [RUN, HIGH, "4 7 2 Q 7 K", NINE], [TWELVE, NINE, RUN, HIGH]],
  ["with a doubtful card", TWELVE, ["K 7 J? 2 7 4", NINE, RUN, HIGH], [TWELVE, NINE, RUN, HIGH]],
  ["in a photo of half the table", TWELVE, [TWELVE, NINE], [TWELVE, NINE, null, null]],
  ["with play going the other way", `${TWELVE} ${NINE}`, [TWELVE, HIGH, RUN, NINE], [TWELVE, NINE, RUN, HIGH]],
  ["with nothing new beside it", `${TWELVE} ${NINE}`, [TWELVE, NINE], [TWELVE, NINE, null, null]],
]) {
  test(`a stored hand in a photo shows who sits where: ${name}`, () => {
    const phone = new Phone(newTable(FOUR)).taps(taps).tap(read(...photo));
    assert.deepEqual(phone.taps("accept").table.hands(1), hands);
  });
}

test("a photo of one hand that is stored already comes with a warning", () => {
  assert.match(new Phone().taps(TWELVE).tap(read(TWELVE)).keypad.warning, /^These look like Ana’s cards/);
});

test("Erase picks the card before, and neither it nor Rotate reaches the hand behind the photo", () => {
  const phone = new Phone().taps("K 7 Q 2 7 4").tap(read("9 A 8 9? 3 K"));
  assert.deepEqual(phone.taps("turn back 5 accept").table.hands(1), [TWELVE, NINE]);
});
