/** The place that keys act on. It can go onto the hints, and says where it is for a screen reader. */

import { byId } from "../dom.js";
import { isOn } from "../kinds/sheet.js";

/** @import { Stage } from "./stage.js" */

export class Cursor {
  /** @type {Place} */
  place = [1, 1];
  visible = false;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  get onHint() {
    return this.place.includes(0);
  }

  /**
   * @param {Place} place
   * @param {boolean} visible
   */
  put(place, visible = true) {
    this.place = place;
    this.visible = visible;
    this.#stage.board.putCursor(visible ? place : null);
    if (visible) this.#stage.board.bringIntoView([place]);
    this.announce();
  }

  /**
   * Where an arrow leads: the next cell or hint, or nowhere new at an edge.
   * @param {Place} step
   * @returns {Place}
   */
  beyond([down, across]) {
    const { board } = this.#stage.session;
    const [row, column] = [this.place[0] + down, (this.place[1] || board.width + 1) + across];
    if (isOn(board, [row, column])) return [row, column];
    if (board.column_hints && row === 0 && isOn(board, [1, column])) return [0, column];
    if (board.row_hints && column === board.width + 1 && isOn(board, [row, 1])) return [row, 0];
    return this.place;
  }

  announce() {
    if (this.visible) byId("announcement").textContent = this.#description();
  }

  #description() {
    const { session, controls } = this.#stage;
    const [row, column] = this.place;
    const finished = this.#stage.isFinished(this.place) ? ", finished" : "";
    if (row === 0)
      return `Number of column ${column}: ${session.board.column_hints?.[column - 1] ?? "none"}${finished}`;
    if (column === 0) return `Number of row ${row}: ${session.board.row_hints?.[row - 1] ?? "none"}${finished}`;
    return `Row ${row}, column ${column}: ${controls.describe(session.board, this.place)}${finished}`;
  }
}
