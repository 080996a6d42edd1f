/** What a phone with no server keeps about people, whom it knows by name: their colours, and who has retired. */

import { nextColour, tableColours } from "../../golf/group/colours.ts";
import { isDefaultName, nameKey } from "../../golf/names.ts";
import { checksum } from "../../wire/checksum.ts";
import { remember, remembered } from "./choices.ts";

/** Colours are stored under a checksum, so that a name doesn't outlive its games. */
const colourKey = (name: string) => checksum(nameKey(name));

/** The colours of the players with these labels. A newcomer gets the least used one, which is stored if `keep`. */
export function coloursOf(labels: string[], keep = false) {
  const colours = { ...remembered("colours") };
  const count = Object.keys(colours).length;
  const own = labels.map((label) => {
    if (!label || isDefaultName(label)) return undefined;
    colours[colourKey(label)] ??= nextColour(Object.values(colours));
    return colours[colourKey(label)];
  });
  if (keep && Object.keys(colours).length > count) remember("colours", colours);
  return tableColours(own);
}

export const retiredNames = () => remembered("retired") ?? [];

export const isRetired = (name: string) => retiredNames().some((other) => nameKey(other) === nameKey(name));

export function setRetired(name: string, retired: boolean) {
  const others = retiredNames().filter((other) => nameKey(other) !== nameKey(name));
  remember("retired", retired ? [...others, name] : others);
}

/** Moves the colour of the name `gone` to `kept`, if that has none. `kept` stays retired only if both were. */
export function passOnName(gone: string, kept: string) {
  const { [colourKey(gone)]: colour, ...colours } = remembered("colours") ?? {};
  remember("colours", { ...(colour !== undefined && { [colourKey(kept)]: colour }), ...colours });
  if (!isRetired(gone)) setRetired(kept, false);
  setRetired(gone, false);
}
