/** Each player's colour, as `golf/group/colours.py` gives it. `css/common/players.css` has the colours themselves. */

const COLOURS = 12;

/**
 * The colour's number: their person's, if the page lists those. Otherwise it follows the player's id, so reseating
 * keeps it, and late joiners take the last colours.
 */
export function colourOf(player: { id: string }) {
  const at = Number(player.id.slice(1)) - 1;
  const own = globalThis.document?.getElementById("colours")?.dataset[player.id];
  return own ?? String(at < COLOURS ? at : COLOURS - 1 - (at % COLOURS));
}
