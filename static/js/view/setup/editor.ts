/** Makes the inputs for any one rule from its declared shape, and reads them back as JSON. */
import { JOKER } from "../../golf/cards.ts";
import { isObject } from "../../golf/rules/defaults.ts";
import { signed } from "../../golf/text.ts";
import { typedCard, withoutCardWords } from "../../golf/typed-cards.ts";
import { face } from "../../golf/wording/cards.ts";
import { _ } from "../../golf/wording/language.ts";
import { clone, one } from "../dom.ts";

type Labels = Record<string, string>;

/** A rule's shape as the server sends it, with its labels translated. */
export type Shape = { label: string } & (
  | { kind: "Number" | "NumberCard" | "Count" | "Among" | "Flag" | "Card"; words?: Labels }
  | { kind: "Choice"; options: Labels }
  | { kind: "Several"; of: Shape }
  | { kind: "Table"; keys: Shape; values: Shape }
  | { kind: "Record"; parts: Record<string, Shape> }
);

interface Editor {
  elements: HTMLElement[];
  /** The value, which is not checked yet. It is undefined if the inputs are blank. */
  read: () => unknown;
}

let tickGroups = 0;

/** Makes the inputs for a value of this shape, and a function that reads them. `label` is for an unlabelled number. */
export function editorFor(shape: Shape, value: unknown, label = ""): Editor {
  switch (shape.kind) {
    case "Table":
      return tableEditor(shape.keys, shape.values, Object(value));
    case "Record":
      return recordEditor(shape.parts, Object(value));
    case "Choice": {
      const { elements, read } = tickBoxes(shape.options, [value], "radio");
      return { elements, read: () => read()[0] };
    }
    case "Several": {
      const items = (value ?? []) as string[];
      return shape.of.kind === "Choice" ? tickBoxes(shape.of.options, items, "checkbox") : cardListEditor(items);
    }
    case "Card": {
      const { elements, read } = textBox(shape.label, value === undefined ? "" : cardAsTyped(String(value)));
      return { elements, read: () => typedCard(read()) || undefined };
    }
    default: {
      // Some numbers may be a word instead, such as "Keeps its value".
      const words = tickBoxes(shape.words ?? {}, [value], "checkbox");
      const number = textBox(shape.label || label, words.read().length ? "" : signed(String(value ?? "")));
      return {
        elements: [...number.elements, ...words.elements],
        read: () => words.read()[0] ?? (number.read() || undefined),
      };
    }
  }
}

/** A card as a text box shows it. Its suit is a sign, because French and German would read `AS` as any ace. */
const cardAsTyped = (card: string) => (card === JOKER ? _("Joker") : face(card));

function labelledInput(template: string, label: string, properties: Record<string, string | boolean>) {
  const element = clone(template);
  one(element, "span").textContent = label;
  return { element, input: Object.assign(one(element, "input") as HTMLInputElement, properties) };
}

function textBox(label: string, value: string) {
  const { element, input } = labelledInput(".typed", label, { value });
  return { elements: [element], read: () => input.value.trim() };
}

function tickBoxes(options: Labels, chosen: unknown[], type: "checkbox" | "radio") {
  const name = `choice-${tickGroups++}`;
  const boxes = Object.entries(options).map(([value, label]) =>
    labelledInput(".tick", label, { type, name, value, checked: chosen.includes(value) }),
  );
  return {
    elements: boxes.map(({ element }) => element),
    read: () => boxes.flatMap(({ input }) => (input.checked ? [input.value] : [])),
  };
}

function cardListEditor(cards: string[]): Editor {
  const { elements, read } = textBox(_("Which cards, such as 2, King or J♥"), cards.map(cardAsTyped).join(" "));
  const words = () => withoutCardWords(read()).match(/[^\s,]+/g);
  return { elements, read: () => words()?.map(typedCard) };
}

/** Makes a row of inputs for each key and value, and a button that adds a row. Unfinished rows are not read. */
function tableEditor(keyShape: Shape, valueShape: Shape, table: Record<string, unknown>): Editor {
  const [list, addButton] = [document.createElement("div"), clone(".another")];
  const rows: Editor[][] = [];
  function addRow(key?: string, value?: unknown) {
    const editors = [editorFor(keyShape, key), editorFor(valueShape, value)];
    const row = Object.assign(document.createElement("div"), { className: "rule-row" });
    row.append(...editors.flatMap(({ elements }) => elements));
    // Half a row can't be part of the rule, so the form is not sent until it is finished or cleared.
    row.addEventListener("input", () => {
      const blank = editors.filter(({ read }) => read() === undefined);
      for (const editor of editors) {
        const box = editor.elements[0].querySelector<HTMLInputElement>(":scope > input");
        if (box) box.required = blank.length === 1 && blank[0] === editor;
      }
    });
    list.append(row);
    rows.push(editors);
  }
  for (const [key, value] of Object.entries(table)) addRow(key, value);
  addButton.addEventListener("click", () => {
    addRow();
    one(list, ":scope > :last-child input").focus();
  });
  const wholeRows = () => rows.map((row) => row.map(({ read }) => read())).filter((row) => !row.includes(undefined));
  return { elements: [list, addButton], read: () => unlessEmpty(Object.fromEntries(wholeRows())) };
}

/** Makes the inputs for each named part of a rule. Blank parts are not read. */
function recordEditor(shapes: Record<string, Shape>, record: Record<string, unknown>): Editor {
  const editors = Object.entries(shapes).map(([name, shape]) => {
    const { elements, read } = editorFor(shape, record[name]);
    if (shape.kind === "Number") return { name, elements, read };
    const group = clone(".part");
    one(group, "legend").textContent = shape.label;
    group.append(...elements);
    // With nothing ticked, the general rule stays in force.
    return { name, elements: [group], read: () => unlessEmpty(read()) };
  });
  const entries = () => editors.map(({ name, read }) => [name, read()]).filter(([, value]) => value !== undefined);
  return {
    elements: editors.flatMap(({ elements }) => elements),
    read: () => unlessEmpty(Object.fromEntries(entries())),
  };
}

/** The value, or undefined if it is an empty object or list. */
const unlessEmpty = (value: unknown) =>
  (isObject(value) || Array.isArray(value)) && !Object.keys(value).length ? undefined : value;
