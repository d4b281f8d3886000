/** What pointers and keys mean in Tracks. */

import { BLANK, isOn, latest, painter, symbolAt, tapped } from "./sheet.js";

const [NO_TRACK, SOME_TRACK] = ["x", "+"];
/** How far from a cell's centre its sides begin, for a tap. */
const SIDE_ZONE = 0.32;
const PIECES = [
  { symbol: "═", sides: "EW", name: "Left to right", keys: "-=" },
  { symbol: "║", sides: "NS", name: "Top to bottom", keys: "|i" },
  { symbol: "╔", sides: "SE", name: "Bottom to right", keys: "f" },
  { symbol: "╗", sides: "SW", name: "Bottom to left", keys: "7" },
  { symbol: "╚", sides: "NE", name: "Top to right", keys: "l" },
  { symbol: "╝", sides: "NW", name: "Top to left", keys: "j" },
];
const PALETTE = [
  ...PIECES,
  { symbol: SOME_TRACK, name: "Some track", keys: "+" },
  { symbol: NO_TRACK, name: "No track", keys: "x" },
];
const SIDE_NAMES = { N: "top", E: "right", S: "bottom", W: "left" };

/**
 * @param {Position} board
 * @param {Place} place
 */
function shownAt(board, place) {
  const mark = symbolAt(board.marks, place);
  return mark === BLANK ? symbolAt(board.givens, place) : mark;
}

/**
 * @param {Place} from
 * @param {Place} to
 * @returns {Side}
 */
function sideTowards([row, column], [toRow, toColumn]) {
  return toRow < row ? "N" : toRow > row ? "S" : toColumn < column ? "W" : "E";
}

/**
 * @param {Place} place
 * @returns {Place[]}
 */
function neighbours([row, column]) {
  return [
    [row - 1, column],
    [row, column + 1],
    [row + 1, column],
    [row, column - 1],
  ];
}

/**
 * The side between two cells, as moves name it: from the cell above it or to its left.
 * @param {Place} one
 * @param {Place} other
 * @returns {[string, number, number]}
 */
function sideBetween(one, other) {
  return [one[0] === other[0] ? "east" : "south", Math.min(one[0], other[0]), Math.min(one[1], other[1])];
}

/**
 * Whether track is drawn across a side, or a cross is, or neither.
 * @param {Sheet} sheet
 * @param {Place} one
 * @param {Place} other
 * @param {string[][]} layers The rows whose pieces count.
 */
function sideAt(sheet, one, other, layers = [sheet.board.givens, sheet.board.marks]) {
  const [about, row, column] = sideBetween(one, other);
  /** @type {(from: Place, to: Place) => boolean} */
  const leads = (from, to) =>
    PIECES.some(
      ({ symbol, sides }) =>
        sides.includes(sideTowards(from, to)) && layers.some((rows) => symbolAt(rows, from) === symbol),
    );
  const marked = sheet.board.sides?.find((side) => side[0] === about && side[1] === row && side[2] === column);
  return latest(sheet, about, [row, column], leads(one, other) || leads(other, one) || (marked?.[3] ?? null));
}

/**
 * @param {Sheet} sheet
 * @param {Place} place
 * @returns {boolean | null | undefined} Undefined for a cell that takes no mark.
 */
function trackAt(sheet, place) {
  if (!isOn(sheet.board, place) || symbolAt(sheet.board.givens, place) !== BLANK) return undefined;
  const mark = symbolAt(sheet.board.marks, place);
  return latest(sheet, "track", place, mark === BLANK ? null : mark !== NO_TRACK);
}

/**
 * As `trackAt`, but a cell that track runs into counts as marked, so that a row of crosses passes it by.
 * @param {Sheet} sheet
 * @param {Place} place
 */
function markAt(sheet, place) {
  const track = trackAt(sheet, place);
  return track === null && neighbours(place).some((next) => sideAt(sheet, place, next)) ? true : track;
}

/**
 * The first side that a drag can change decides whether it lays track or takes it up. In a draft it may
 * cross the edge of the board, to make an end.
 * @param {() => Sheet} sheet
 * @returns {(from: Place, to: Place) => Move[]}
 */
function trackLayer(sheet) {
  /** @type {boolean | undefined} */
  let rubbing;
  /** @type {string[]} */
  const trail = [];
  return (from, to) => {
    const now = sheet();
    const inside = [from, to].filter((place) => isOn(now.board, place)).length;
    if (inside < (now.board.draft ? 1 : 2)) return [];
    const side = sideBetween(from, to);
    const backtracks = trail.at(-1) === String(side);
    if (backtracks) trail.pop();
    else trail.push(String(side));
    if (inside === 1) return [[...side, rubbing || backtracks ? null : true]];
    const unmarked = { board: { ...now.board, sides: [] }, moves: [] };
    if (sideAt(unmarked, from, to, [now.board.givens])) return [[...side, true]];
    const laid = sideAt(now, from, to) === true;
    rubbing ??= laid;
    if (rubbing || backtracks) return laid ? [[...side, null]] : [];
    return [[...side, true]];
  };
}

/** @type {Editing} */
const editing = {
  palette: PALETTE,
  put(symbol, place) {
    if (PIECES.some((piece) => piece.symbol === symbol)) return [["piece", ...place, symbol]];
    return [
      ["piece", ...place, null],
      ["track", ...place, symbol === BLANK ? null : symbol === SOME_TRACK],
    ];
  },
  tap: () => [],
  // A cell gets the piece that joins the side a drag came in by to the side it left by.
  drag(sheet) {
    /** @type {Side | undefined} */
    let entry;
    return (from, to) => {
      const crossed = [entry, sideTowards(from, to)];
      const piece = PIECES.find(({ sides }) => [...sides].every((side) => crossed.some((used) => used === side)));
      entry = sideTowards(to, from);
      return piece && isOn(sheet().board, from) ? [["piece", ...from, piece.symbol]] : [];
    };
  },
  instructions: "Type the numbers along the margins. Drag through a cell to give its piece; from outside for an end.",
  answer: "Draw the track that the puzzle must have. Start and finish outside the board.",
};

/** @type {Controls} */
export const tracks = {
  tools: [
    { name: "Track", symbol: "═" },
    { name: "Cross", symbol: NO_TRACK },
  ],
  target({ x, y, place: [row, column], onHint }) {
    const [down, across] = [y - row, x - column];
    if (onHint || Math.abs(down) > SIDE_ZONE === Math.abs(across) > SIDE_ZONE) return [row, column];
    return Math.abs(down) > SIDE_ZONE ? [row + Math.sign(down) / 2, column] : [row, column + Math.sign(across) / 2];
  },
  tap(sheet, [row, column], secondary, cycles) {
    /** @type {Place[]} */
    const [first, last] = [Math.floor, Math.ceil].map((round) => [round(row), round(column)]);
    if (!isOn(sheet.board, first) || !isOn(sheet.board, last)) return [];
    if (row % 1 || column % 1) {
      return [[...sideBetween(first, last), tapped(sideAt(sheet, first, last), secondary, cycles)]];
    }
    const track = trackAt(sheet, first);
    return track === undefined ? [] : [["track", row, column, tapped(track, secondary, cycles)]];
  },
  drag: (sheet, secondary) =>
    secondary ? painter("track", false, (place) => markAt(sheet(), place)) : trackLayer(sheet),
  arrow(sheet, from, to, secondary) {
    if (!secondary) return trackLayer(() => sheet)(from, to);
    return tracks.tap(sheet, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], true, false);
  },
  clear: (sheet, place) => [
    ["track", ...place, null],
    ...neighbours(place)
      .filter((next) => isOn(sheet.board, next))
      .map((next) => /** @type {Move} */ ([...sideBetween(place, next), null])),
  ],
  closeOff(sheet, [row, column]) {
    const length = row ? sheet.board.width : sheet.board.height;
    /** @type {Place[]} */
    const line = Array.from({ length }, (_, index) => [row || index + 1, column || index + 1]);
    return line.filter((place) => markAt(sheet, place) === null).map((place) => ["track", ...place, false]);
  },
  sketch([about, , , value]) {
    if (about === "track") return value === null ? "" : value ? SOME_TRACK : NO_TRACK;
    return value ? about : "";
  },
  describe(board, place) {
    const name = PALETTE.find(({ symbol }) => symbol === shownAt(board, place))?.name.toLowerCase() ?? "blank";
    const given = symbolAt(board.givens, place) === BLANK ? "" : ", given";
    const sides = neighbours(place).flatMap((next) => {
      const mark = sideAt({ board, moves: [] }, place, next, []);
      return mark === null ? [] : [`, ${mark ? "track" : "a cross"} at the ${SIDE_NAMES[sideTowards(place, next)]}`];
    });
    return name + given + sides.join("");
  },
  instructions: {
    mouse: "Drag to lay track. Click a cell or a side to mark track there, and right-click to cross it out.",
    touch: "Drag to lay track. Tap a cell or a side to mark track there, and again to cross it out.",
    keys: [
      ["Shift+Arrow", "lay or take up track"],
      ["Ctrl+Arrow", "cross out a side (or Alt+Arrow)"],
      ["Enter", "some track"],
      ["X", "no track"],
    ],
  },
  editing,
};
