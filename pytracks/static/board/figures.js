/** The figures that the drawing code has sent. Each is defined once, and stamped wherever it is needed. */

import { set, svg } from "../dom.js";

/** The side of a cell, in the units that figures are drawn in. */
export const CELL = 48;

/** The point that each command of a path ends at. */
const PATH_POINT = /(-?[\d.]+) (-?[\d.]+)(?=[MLAZ]|$)/g;

/** @type {Map<string, SVGGElement>} */
const defined = new Map();

/** @param {Figures} figures Markup from the drawing code, which holds no user's text. */
export function define(figures) {
  for (const [name, markup] of Object.entries(figures)) {
    if (defined.has(name)) continue;
    const figure = svg("g", { "data-figure": name });
    figure.innerHTML = markup;
    joinStrokes(figure);
    defined.set(name, figure);
  }
}

/**
 * Makes one path of each run of lines that are drawn alike, such as the sleepers of a piece of track.
 * @param {SVGGElement} figure
 */
function joinStrokes(figure) {
  /** @type {(shape: Element | null) => string | undefined} */
  const paint = (shape) => shape?.outerHTML.match(/^<path d="[^"]*"( fill="none".*)/)?.[1];
  for (const shape of [...figure.children]) {
    const before = shape.previousElementSibling;
    if (!before || !paint(shape) || paint(shape) !== paint(before)) continue;
    set(shape, { d: `${before.getAttribute("d")}${shape.getAttribute("d")}` });
    before.remove();
  }
}

/**
 * A copy of a figure, moved by rewriting its points. A browser repaints a large board several times as quickly
 * from these as from `use` elements, each of which has a transform of its own.
 * @param {Stamp} stamp
 */
export function stamped([name, row, column]) {
  const copy = /** @type {SVGGElement} */ (defined.get(name)?.cloneNode(true));
  const [x, y] = [column * CELL, row * CELL];
  for (const shape of copy.children) {
    const route = shape.getAttribute("d");
    if (route) set(shape, { d: route.replace(PATH_POINT, (_, px, py) => `${Number(px) + x} ${Number(py) + y}`) });
    else set(shape, { x: Number(shape.getAttribute("x")) + x, y: Number(shape.getAttribute("y")) + y });
  }
  return set(copy, { "data-row": row, "data-column": column });
}

/**
 * A figure on a cell of its own, for a button or the key.
 * @param {string} figure
 * @param {number[]} centre The point of the figure to put in the middle.
 */
export function sample(figure, [x, y] = [0, 0]) {
  const box = [-CELL / 2, -CELL / 2, CELL, CELL].join(" ");
  return svg("svg", { class: "sample", viewBox: box, "aria-hidden": true }, stamped([figure, -y, -x]));
}
