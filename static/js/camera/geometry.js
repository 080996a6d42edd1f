/** Points and directions in a picture, with y growing downwards. */

/** @param {Point} point @param {Point} direction @param {number} times @returns {Point} */
export const along = (point, direction, times) => [point[0] + direction[0] * times, point[1] + direction[1] * times];

/** @param {Point} direction @param {number} times */
export const scaled = (direction, times) => along([0, 0], direction, times);

/** @param {Point} from @param {Point} to */
export const between = (from, to) => along(to, from, -1);

/** @param {Point} a @param {Point} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** @param {Point} a @param {Point} b */
export const cross = (a, b) => a[0] * b[1] - a[1] * b[0];

/** @param {Point} direction */
export const lengthOf = (direction) => Math.hypot(...direction);

/** @param {Point[]} points */
export const middleOf = (points) => points.reduce((sum, point) => along(sum, point, 1 / points.length), [0, 0]);

/** Where a point is from a card's centre, in the card's own widths and heights. @param {FoundCard} card @param {Point} point @returns {Point} */
export function seenFrom({ center, across, down }, point) {
  const [way, area] = [between(center, point), 2 * cross(across, down)];
  return [cross(way, down) / area, cross(across, way) / area];
}
