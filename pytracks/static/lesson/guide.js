/** The rules of a puzzle, the key to its symbols, and its techniques. */

import { define, sample } from "../board/figures.js";
import { html } from "../dom.js";

export const CELL_NAMES =
  "“r3c5” is the cell in row 3, counted from the top, and column 5, counted from the left. " +
  "Point at a name in a sentence, or tap it, to light up its cell.";

/** @param {string} rule */
export function techniqueName(rule) {
  return rule[0].toUpperCase() + rule.slice(1).replaceAll("_", " ");
}

/** @param {string} tier */
export function tierTag(tier) {
  return html("span", { class: "tag", "data-tier": tier }, tier);
}

/** @param {Guide} guide */
export function rulesSection({ name, rules }) {
  const list = html("ul", { class: "rules" }, ...rules.map((rule) => html("li", {}, rule)));
  return html("section", {}, html("h3", {}, `The rules of ${name}`), list);
}

/** @param {Guide} guide */
export function keySections({ figures, key }) {
  define(figures);
  return key.map(({ heading, entries }) => {
    const items = entries.map(({ figure, name, meaning, centre }) =>
      html("li", {}, sample(figure, centre), html("span", {}, html("strong", {}, name), ` ${meaning}`)),
    );
    return html("section", {}, html("h3", {}, heading), html("ul", { class: "key" }, ...items));
  });
}

/** @param {Guide} guide */
export function techniquesSection({ techniques }) {
  const items = techniques.flatMap(({ name, tier, summary }) => [
    html("dt", {}, techniqueName(name), " ", tierTag(tier)),
    html("dd", {}, summary),
  ]);
  return html("section", {}, html("h3", {}, "Techniques"), html("dl", { class: "techniques" }, ...items));
}
