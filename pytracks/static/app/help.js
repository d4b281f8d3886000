/** The rules, the key, the controls and the techniques of the open puzzle. */

import { byId, html } from "../dom.js";
import { CELL_NAMES, keySections, rulesSection, techniquesSection } from "../lesson/guide.js";

const SHARED_KEYS = [
  ["Arrow", "move the cursor"],
  ["Delete", "clear a cell"],
  ["U", "undo (or Ctrl+Z)"],
  ["R", "redo (or Ctrl+Y)"],
  ["H", "a hint; again for more, and to take it"],
  ["W", "why?"],
  ["C", "am I right so far?"],
  ["[+]", "zoom out and in"],
  ["N", "a new puzzle"],
  ["O", "open"],
];

/**
 * @param {Kind} kind
 * @param {Controls} controls
 */
export function fillHelp(kind, { instructions, editing }) {
  const typed = editing.palette.map(({ name, keys }) => [keys[0].toUpperCase(), name.toLowerCase()]);
  const playing = html(
    "section",
    {},
    html("h3", {}, "Playing"),
    html("p", {}, html("strong", {}, "Mouse. "), instructions.mouse),
    html("p", {}, html("strong", {}, "Touch. "), instructions.touch, " Two fingers zoom and pan."),
    html("p", {}, "Choose a number that has a tick, to rule out the cells that it has left."),
    html("p", {}, CELL_NAMES),
    keyList([...instructions.keys, ...SHARED_KEYS]),
  );
  const setting = html("section", {}, html("h3", {}, "Editing"), html("p", {}, editing.instructions), keyList(typed));
  byId("guide").replaceChildren(rulesSection(kind), playing, ...keySections(kind), setting, techniquesSection(kind));
  byId("legend").replaceChildren(...keySections(kind));
}

/** @param {string[][]} entries */
function keyList(entries) {
  const items = entries.flatMap(([keys, meaning]) => [
    html("dt", {}, ...keys.split(/\+(?=.)/).map((key) => html("kbd", {}, key))),
    html("dd", {}, meaning),
  ]);
  return html("dl", { class: "keys" }, ...items);
}
