/**
 * Packs JSON small enough for a link: a checksum and the deflated text, in base64url.
 * The first letter gives the format. `A` is release 2's; `B` adds the abbreviations, the dashes and a last letter.
 */

import { deflateSync, Inflate } from "fflate";
import { GolfError } from "../golf/errors.ts";
import { _ } from "../golf/wording/language.ts";
import type { Unchecked } from "../types.ts";
import { checksum } from "./checksum.ts";

const CHECKSUM_BYTES = 4;
/** Unpacking goes a chunk at a time, to stop soon after the limit. A chunk grows at most a thousandfold. */
const CHUNK_BYTES = 1024;
/** iMessage splits a link at a run of over 301 letters and digits, so a dash follows each group of this many. */
const GROUP = 200;
/** Some apps take a final `_` or `-` for punctuation, and leave it out of the link. */
const LAST_LETTER = "z";

/**
 * Each of these is packed as one control character, which JSON text never holds. That keeps a QR code coarse enough to
 * scan. Links already sent depend on this list, so a change to it needs a new format.
 */
const ABBREVIATIONS = [
  '"],"went_out":null},{"hands":["',
  '","format":3,"title":"',
  '","players":[{"name":"',
  '"holes":[{"hands":["',
  '"],"went_out":null}',
  '"}],"edits":{"',
  '"},{"name":"',
  '],"went_out":',
  '},{"hands":[',
  '","date":"20',
  '},"rules":{',
  '{"id":"',
  '"dealer":',
  "Joker",
  '","',
  "10",
];

export function pack(value: unknown) {
  const text = JSON.stringify(value);
  const short = ABBREVIATIONS.reduce((rest, long, code) => rest.replaceAll(long, String.fromCharCode(code)), text);
  const head = new DataView(new ArrayBuffer(CHECKSUM_BYTES));
  head.setUint32(0, checksum(text));
  const bytes = [...new Uint8Array(head.buffer), ...deflateSync(new TextEncoder().encode(short), { level: 9 })];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return `B${letters.replace(new RegExp(`.{${GROUP}}`, "g"), "$&-")}${LAST_LETTER}`;
}

/** Reverses `pack`. Throws a `GolfError` if the text is damaged, or unpacks to more than `largest` bytes. */
export function unpack(packed: string, largest: number): Unchecked {
  if (packed.length > 2 * largest) throw tooLarge(largest);
  if (/^[^AB]/.test(packed))
    throw new GolfError(
      _("This link is damaged, or from a newer release of Scorekeeper. Reload the page, with a connection."),
    );
  try {
    const bytes = packedBytes(packed);
    const text = inflate(bytes.subarray(CHECKSUM_BYTES), largest);
    if (checksum(text) === new DataView(bytes.buffer).getUint32(0)) return JSON.parse(text);
  } catch (error) {
    if (error instanceof GolfError) throw error;
  }
  throw new GolfError(_("This link is damaged or cut short. Ask for it again, or for the game file."));
}

/** The checksum and the deflated text, in either format. In the first, a byte with the format's number came before. */
function packedBytes(packed: string) {
  if (packed.startsWith("A")) return fromBase64(packed).slice(1);
  return fromBase64(packed.slice(1, -1).replace(new RegExp(`(.{${GROUP}})-`, "g"), "$1"));
}

const fromBase64 = (letters: string) =>
  Uint8Array.from(atob(letters.replace(/-/g, "+").replace(/_/g, "/")), (byte) => byte.charCodeAt(0));

const tooLarge = (largest: number) =>
  new GolfError(_("This link holds too much: the most is {size} KB.", { size: largest / 1024 }));

/** Expands each control character into the abbreviation that it stands for. */
const spellOut = (text: string) => text.replace(/\p{Cc}/gu, (code) => ABBREVIATIONS[code.charCodeAt(0)] ?? code);

/** Decompresses the bytes and expands their abbreviations. Throws once the text is longer than `largest`. */
function inflate(bytes: Uint8Array, largest: number) {
  const decoder = new TextDecoder();
  let text = "";
  const stream = new Inflate((chunk) => {
    text += spellOut(decoder.decode(chunk, { stream: true }));
    if (text.length > largest) throw tooLarge(largest);
  });
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
    stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  return text;
}
