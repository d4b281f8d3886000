/** The name of a cell in a sentence, such as r3c5, lights up that cell while it is pointed at. */

import { html } from "../dom.js";

/** @import { Board } from "../board/board.js" */

const NAME = /\b(r\d+c\d+|row \d+, column \d+)\b/i;

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withCellNames(text) {
  return text.split(NAME).map((part, index) => (index % 2 ? html("span", { class: "cell-name" }, part) : part));
}

/** @param {Board} board */
export function startCellNames(board) {
  // A finger has no hover, so the light stays until the next thing is touched or pointed at.
  addEventListener("pointerover", ({ target }) => {
    const name = target instanceof Element && target.matches(".cell-name") ? target.textContent : "";
    const [row, column] = name?.match(/\d+/g)?.map(Number) ?? [];
    board.pointOut(row ? [row, column] : null);
  });
}
