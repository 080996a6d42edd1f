/** Gives people their colours, as `golf/group/colours.py` does. */

const COLOURS = 12;

/** The colour for a new person: the first of those that the fewest people have. */
export function nextColour(taken: (number | undefined)[]) {
  const uses = Array.from({ length: COLOURS }, (_item, colour) => taken.filter((other) => other === colour).length);
  return uses.indexOf(Math.min(...uses));
}

/** The players' colours at one table. Someone with none, or with an earlier player's, borrows a free one. */
export function tableColours(own: (number | undefined)[]) {
  const colours = own.map((colour, at) => (own.indexOf(colour) === at ? colour : undefined));
  for (const at of colours.keys()) colours[at] ??= nextColour(colours);
  return colours as number[];
}
