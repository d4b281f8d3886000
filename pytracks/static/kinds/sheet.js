/** Reads what is written on a board, counting the moves that the server has yet to answer. */

export const BLANK = "_";

/**
 * @param {Position} board
 * @param {Place} place
 */
export function isOn({ width, height }, [row, column]) {
  return row >= 1 && row <= height && column >= 1 && column <= width;
}

/**
 * @param {string[]} rows
 * @param {Place} place
 */
export function symbolAt(rows, [row, column]) {
  return rows[row - 1]?.[column - 1] ?? BLANK;
}

/**
 * The value that the latest waiting move gives to a fact, or else `settled`.
 * @template {Move[3]} Value
 * @param {Sheet} sheet
 * @param {string} about
 * @param {Place} place
 * @param {Value} settled
 * @returns {Value}
 */
export function latest({ moves }, about, [row, column], settled) {
  const move = moves.findLast((move) => move[0] === about && move[1] === row && move[2] === column);
  return move ? /** @type {Value} */ (move[3]) : settled;
}

/**
 * What a tap makes of a mark. A mouse has a button for yes and one for no; a finger goes round yes, no and nothing.
 * @param {boolean | null} value
 * @param {boolean} secondary
 * @param {boolean} cycles
 */
export function tapped(value, secondary, cycles) {
  if (secondary) return value === false ? null : false;
  if (cycles) return value === null ? true : value ? false : null;
  return value ? null : true;
}

/**
 * A drag that paints cells. Its first cell decides whether it marks or rubs out, and it leaves other marks alone.
 * @param {string} about
 * @param {boolean} mark
 * @param {(place: Place) => boolean | null | undefined} read A cell's mark, or undefined if it takes none.
 * @returns {(from: Place, to: Place) => Move[]}
 */
export function painter(about, mark, read) {
  /** @type {boolean | undefined} */
  let rubbing;
  return (from, to) => {
    const places = rubbing === undefined ? [from, to] : [to];
    rubbing ??= read(from) === mark;
    const [old, value] = rubbing ? [mark, null] : [null, mark];
    return places.filter((place) => read(place) === old).map((place) => [about, ...place, value]);
  };
}
