/** What pointers and keys mean in Light Up. */

import { BLANK, isOn, latest, painter, symbolAt, tapped } from "./sheet.js";

const [LIGHT, DOT, WALL] = ["*", "+", "X"];

/**
 * @param {Sheet} sheet
 * @param {Place} place
 * @returns {boolean | null | undefined} Undefined for a cell that takes no mark.
 */
function lightAt(sheet, place) {
  if (!isOn(sheet.board, place) || symbolAt(sheet.board.givens, place) !== BLANK) return undefined;
  const mark = symbolAt(sheet.board.marks, place);
  return latest(sheet, "light", place, mark === BLANK ? null : mark === LIGHT);
}

/**
 * @param {Sheet} sheet
 * @param {Place} place
 */
function wallAt(sheet, place) {
  if (!isOn(sheet.board, place)) return undefined;
  return latest(sheet, "wall", place, symbolAt(sheet.board.givens, place) === BLANK ? null : true);
}

/** @type {Editing} */
const editing = {
  palette: [
    { name: "Wall", symbol: WALL, keys: "#x" },
    ...[..."01234"].map((digit) => ({ name: `Wall with ${digit}`, symbol: digit, keys: digit })),
  ],
  put(symbol, place) {
    if (symbol === BLANK) return [["wall", ...place, null]];
    return [
      ["wall", ...place, true],
      ["number", ...place, symbol === WALL ? null : Number(symbol)],
    ];
  },
  // The first tap on a wall only selects it, so that it can be given a number.
  tap: (sheet, place, again) =>
    !wallAt(sheet, place) ? [["wall", ...place, true]] : again ? editing.put(BLANK, place) : [],
  drag: (sheet) => painter("wall", true, (place) => wallAt(sheet(), place)),
  // A twin that is a wall already is left alone, and so keeps its number.
  twins(sheet, clues) {
    const { width, height } = sheet.board;
    return clues.flatMap(([about, row, column, value]) => {
      /** @type {Place} */
      const twin = [height + 1 - row, width + 1 - column];
      const differs = about === "wall" && String(twin) !== String([row, column]) && wallAt(sheet, twin) !== value;
      return differs ? [["wall", ...twin, value]] : [];
    });
  },
  instructions: "Tap or drag to build walls, and type a number on the one that is selected.",
  answer: "Place any lights that the finished puzzle must have.",
};

/** @type {Controls} */
export const lightUp = {
  tools: [
    { name: "Light", symbol: LIGHT },
    { name: "Dot", symbol: DOT },
  ],
  target: (point) => point.place,
  tap(sheet, place, secondary, cycles) {
    const light = lightAt(sheet, place);
    return light === undefined ? [] : [["light", ...place, tapped(light, secondary, cycles)]];
  },
  // A row of lights is never wanted, so either button drags dots.
  drag: (sheet) => painter("light", false, (place) => lightAt(sheet(), place)),
  arrow: (sheet, from, to) =>
    [from, to].filter((place) => lightAt(sheet, place) === null).map((place) => ["light", ...place, false]),
  clear: (sheet, place) => (lightAt(sheet, place) === undefined ? [] : [["light", ...place, null]]),
  closeOff(sheet, [row, column]) {
    /** @type {Place[]} */
    const beside = [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ];
    return beside.filter((place) => lightAt(sheet, place) === null).map((place) => ["light", ...place, false]);
  },
  sketch: ([, , , value]) => (value === null ? "" : value ? LIGHT : DOT),
  describe({ givens, marks }, place) {
    const given = symbolAt(givens, place);
    if (given !== BLANK) return given === WALL ? "wall" : `wall with ${given}`;
    return { [LIGHT]: "light", [DOT]: "dot" }[symbolAt(marks, place)] ?? "blank";
  },
  instructions: {
    mouse: "Click to place a light, and right-click for a dot. Drag for a row of dots.",
    touch: "Tap for a light, and again for a dot. Drag for a row of dots.",
    keys: [
      ["Enter", "a light"],
      ["X", "a dot"],
      ["Shift+Arrow", "a row of dots"],
    ],
  },
  editing,
};
