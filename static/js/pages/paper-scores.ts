/**
 * Moves through a paper sheet's boxes with Enter and the arrows, and gives a touch screen a number pad with a minus.
 */
import { all, one } from "../view/dom.ts";
import { stayWhileOffline } from "../view/forms/stay-while-offline.ts";

const form = one(document, "[data-paper-scores]");
const boxes = all(form, "[data-box]") as HTMLInputElement[];
const save = one(form, "button.primary");
const byTouch = matchMedia("(pointer: coarse)").matches;
let current =
  boxes.find((box) => box.matches("[aria-invalid]")) ??
  boxes.find((box) => !box.value && !("optional" in box.dataset)) ??
  boxes[0];

function focusBox(box: HTMLInputElement | null | undefined) {
  if (!box) return;
  box.focus({ preventScroll: true });
  box.select();
  box.scrollIntoView({ block: "nearest", inline: "nearest" });
  // The names are at the top of the grid, so all of it has to be on the screen.
  box.closest(".score-grid")?.scrollIntoView({ block: "nearest" });
}

/** Focuses the next box, or Save after the last that has to be filled in. */
function goToNext() {
  const next = boxes[boxes.indexOf(current) + 1];
  if (next && !("optional" in next.dataset)) focusBox(next);
  else save.focus();
}

/** Focuses the box this many rows down, or up if negative. */
function moveBy(step: number) {
  const cell = current.closest("td");
  const row = cell?.closest("tr");
  if (cell && row)
    focusBox(row.closest("table")?.rows[row.rowIndex + step]?.cells[cell.cellIndex].querySelector("input"));
}

/** Applies a key of the number pad to the current box. Next, and Erase in an empty box, move the focus. */
function press(key: string) {
  if (key === "next") return goToNext();
  const { value, selectionStart, selectionEnd } = current;
  const kept = selectionStart === selectionEnd ? value : "";
  if (key === "back" && !value) return focusBox(boxes[boxes.indexOf(current) - 1]);
  if (key === "back") current.value = kept.slice(0, -1);
  else if (key === "minus") current.value = /^[-−]/.test(kept) ? kept.slice(1) : `−${kept}`;
  else current.value = kept + key.slice(-1);
  current.focus();
  current.dispatchEvent(new Event("input", { bubbles: true }));
}

for (const box of boxes) {
  if (byTouch) box.inputMode = "none";
  box.addEventListener("focus", () => {
    current = box;
  });
  box.addEventListener("click", () => byTouch && box.select());
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") goToNext();
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") moveBy(event.key === "ArrowUp" ? -1 : 1);
    else return;
    event.preventDefault();
  });
}
for (const key of byTouch ? all(form, "[data-key]") : []) {
  key.hidden = false;
  key.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps its caret.
  key.addEventListener("click", () => press(key.dataset.key ?? ""));
}
for (const tick of all(form, "[data-absent]") as HTMLInputElement[]) {
  const box = one(tick.closest("li") as HTMLElement, "[data-box]") as HTMLInputElement;
  box.addEventListener("input", () => {
    tick.checked = false;
  });
  tick.addEventListener("change", () => {
    if (!tick.checked) return focusBox(box);
    box.value = "";
    current = box;
    goToNext();
  });
}
if (!document.documentElement.dataset.onPhone) stayWhileOffline(form as HTMLFormElement);
if (!document.querySelector(".error-summary")) focusBox(current);
