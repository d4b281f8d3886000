/** The figures that the drawing code has sent. Each is defined once, and stamped wherever it is needed. */

import { svg } from "../dom.js";

/** The side of a cell, in the units that figures are drawn in. */
export const CELL = 48;

const definitions = svg("defs");
const known = new Set();
document.body.append(svg("svg", { class: "definitions", "aria-hidden": true }, definitions));

/** @param {Figures} figures Markup from the drawing code, which holds no user's text. */
export function define(figures) {
  for (const [name, markup] of Object.entries(figures)) {
    if (known.has(name)) continue;
    known.add(name);
    definitions.appendChild(svg("g", { id: name })).innerHTML = markup;
  }
}

/** @param {Stamp} stamp */
export function stamped([figure, row, column]) {
  return svg("use", { href: `#${figure}`, x: column * CELL, y: row * CELL });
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
