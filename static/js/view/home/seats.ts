/** The start form's seats: adding, removing and reordering them, and offering people who have played here before. */
import { nameKey } from "../../golf/names.ts";
import { _ } from "../../golf/wording/language.ts";
import { all, clone, one, say } from "../dom.ts";

const FEWEST_SEATS = 2;
/** How many past players are offered before "More names" is tapped, and after. Any others can be typed. */
const [FIRST_OFFERED, MOST_OFFERED] = [3, 30];

/** Shows and connects the buttons that add, remove and reorder seats, and keeps the dealer's list in step. */
export function setUpSeats(form: HTMLFormElement) {
  const count = one(form, "#players") as HTMLSelectElement;
  const dealer = one(form, "#dealer") as HTMLSelectElement;
  const rows = all(form, ".names > div");
  const boxes = rows.map((row) => one(row, "input") as HTMLInputElement);
  const knownNames = one(form, "#known-names") as HTMLDataListElement;
  const moreNames = one(form, "[data-action=more-people]");
  const addSeat = one(form, "[data-action=add-seat]");
  let offerAll = false;
  let dealerChosen = false;

  const seatedNames = () => boxes.slice(0, Number(count.value)).map((box) => box.value);
  const labelOf = (seat: number) => boxes[seat].value.trim() || boxes[seat].placeholder;

  /** Seats these people. `order` has the old seat of each, so that a chosen dealer moves with them. */
  function reseat(names: string[], order = [...names.keys()]) {
    for (const [seat, box] of boxes.entries()) {
      if (box.value === (names[seat] ?? "")) continue;
      box.value = names[seat] ?? "";
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    // Until somebody is chosen, the first seat deals, whoever sits there.
    dealerChosen ||= dealer.value !== "1";
    if (dealerChosen && dealer.value !== "random") dealer.value = String(order.indexOf(dealer.selectedIndex) + 1 || 1);
    count.value = String(Math.max(names.length, FEWEST_SEATS));
    count.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Reseats the players. `order` lists the old seats to keep, in their new order. */
  function rearrange(order: number[]) {
    const names = seatedNames();
    reseat(
      order.map((seat) => names[seat]),
      order,
    );
  }

  /** Swaps a seat with the one above, and moves the focus with it. */
  function moveUp(seat: number) {
    const order = [...seatedNames().keys()];
    [order[seat - 1], order[seat]] = [seat, seat - 1];
    rearrange(order);
    one(rows[seat - 1], seat > 1 ? "[data-action=move-up]" : "[data-action=remove-seat]").focus();
  }

  function removeSeat(seat: number) {
    // The name is offered again below, so that one tap puts it back.
    if (boxes[seat].value.trim()) knownNames.prepend(new Option("", boxes[seat].value.trim()));
    rearrange([...seatedNames().keys()].filter((other) => other !== seat));
    if (rows[seat].hidden) addSeat.focus();
  }

  /** Gives a past player the first empty seat, or else a new one. */
  function addPerson(name: string) {
    const names = seatedNames();
    const empty = names.findIndex((each) => !each.trim());
    names[empty < 0 ? names.length : empty] = name;
    reseat(names);
    addSeat.focus({ preventScroll: true });
  }

  /** Makes a button that seats this past player. */
  function personButton(name: string) {
    const button = clone("[data-action=add-person]");
    say(one(button, "bdi"), name);
    button.setAttribute("aria-label", _("Add {name}", { name }));
    button.addEventListener("click", () => addPerson(name));
    return button;
  }

  /** Draws a button for each past player who could be seated, and hides Add when the table is full. */
  function drawPastPlayers() {
    const names = seatedNames();
    const taken = new Set(names.map((name) => nameKey(name.trim())));
    const hasRoom = names.length < rows.length || names.some((name) => !name.trim());
    const byKey = new Map([...knownNames.options].map(({ value }) => [nameKey(value), value]));
    const others = hasRoom ? [...byKey].filter(([key]) => !taken.has(key)).map(([, name]) => name) : [];
    moreNames.hidden = offerAll || others.length <= FIRST_OFFERED + 1;
    const offered = others.slice(0, moreNames.hidden ? MOST_OFFERED : FIRST_OFFERED);
    one(form, "[data-people]").replaceChildren(...offered.map(personButton));
    addSeat.hidden = names.length === rows.length;
  }

  /** Puts the current names on the seats' buttons and in the dealer's list, and redraws the past players. */
  function draw() {
    for (const [seat, row] of rows.entries()) {
      const name = labelOf(seat);
      one(row, "[data-action=move-up]").setAttribute("aria-label", _("Move {name} up a seat", { name }));
      one(row, "[data-action=remove-seat]").setAttribute("aria-label", _("Remove {name}", { name }));
      const option = dealer.options[seat];
      option.text = name;
      option.hidden = option.disabled = seat >= Number(count.value);
    }
    drawPastPlayers();
  }

  for (const [seat, row] of rows.entries()) {
    one(row, "[data-action=move-up]").addEventListener("click", () => moveUp(seat));
    one(row, "[data-action=remove-seat]").addEventListener("click", () => removeSeat(seat));
    // The phone keyboard's Next key would otherwise start the game after the first name.
    boxes[seat].addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || seat + 1 >= Number(count.value)) return;
      event.preventDefault();
      boxes[seat + 1].focus();
    });
  }
  addSeat.addEventListener("click", () => {
    const names = seatedNames();
    reseat([...names, ""]);
    boxes[names.length].focus();
  });
  moreNames.addEventListener("click", () => {
    offerAll = true;
    draw();
    all(form, "[data-action=add-person]")[FIRST_OFFERED].focus();
  });
  count.addEventListener("input", () => {
    if (Number(dealer.value) > Number(count.value)) dealer.value = "1";
  });
  form.addEventListener("input", draw);

  for (const control of all(form, ".names button, .add-people")) control.hidden = false;
  draw();
}
