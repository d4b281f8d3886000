/** Which part of a board is in the window, and how large. Lengths on the board are in cells. */

import { clamp } from "../dom.js";

const LARGEST_CELL = 88;
const SMALLEST_READABLE_CELL = 19;
const READING_CELL = 27;
const FEWEST_CELLS_IN_VIEW = 7;

/** One direction of the view. `offset` is the pixel at which the board's coordinate 0 lies. */
class Axis {
  pixels = 1;
  offset = 0;
  start = 0;
  end = 1;
  /** The margins that stay in the window when the board is larger than it. */
  before = 0;
  after = 0;

  get fittingScale() {
    return this.pixels / (this.end - this.start);
  }

  /**
   * Centres a board that fits, and keeps one that does not from sliding away.
   * @param {number} scale
   */
  settle(scale) {
    const [least, most] = [this.pixels - this.end * scale, -this.start * scale];
    this.offset = least > most ? (least + most) / 2 : clamp(this.offset, least, most);
  }

  /** @param {number[]} lines The rows or the columns to be seen. */
  scaleToShow(lines) {
    if (!lines.length) return Infinity;
    return this.pixels / (Math.max(...lines) - Math.min(...lines) + 1.2 + this.before + this.after);
  }

  /**
   * @param {number[]} lines
   * @param {number} scale
   */
  centre(lines, scale) {
    if (lines.length) this.offset = (this.pixels - (Math.min(...lines) + Math.max(...lines)) * scale) / 2;
  }

  /**
   * Moves only if it must, and then leaves some of the surroundings in view.
   * @param {number[]} lines
   * @param {number} scale
   */
  show(lines, scale) {
    if (!lines.length) return;
    const least = (this.before + 0.6 - Math.min(...lines)) * scale;
    const most = this.pixels - (this.after + 0.6 + Math.max(...lines)) * scale;
    const spare = clamp((most - least) / 2, 0, 2 * scale);
    if (this.offset < least || this.offset > most) this.offset = clamp(this.offset, least + spare, most - spare);
  }
}

export class Camera {
  across = new Axis();
  down = new Axis();
  /** Pixels to a cell. */
  scale = 1;
  /** @type {number | null} The scale that the reader asked for. 0 stands for the whole board. */
  #chosen = null;
  /** @type {"reader" | "lesson" | "reader in a lesson"} Who chooses the scale. */
  #chooser = "reader";

  get fittingScale() {
    return Math.min(this.across.fittingScale, this.down.fittingScale, LARGEST_CELL);
  }

  get isZoomed() {
    return this.scale > this.fittingScale;
  }

  get largestScale() {
    const narrowest = Math.min(this.across.pixels, this.down.pixels);
    return Math.max(this.fittingScale, Math.min(LARGEST_CELL, narrowest / FEWEST_CELLS_IN_VIEW));
  }

  reset() {
    this.#chosen = null;
    this.release();
  }

  /** Goes back to the scale that the reader asked for. */
  release() {
    this.#rescale(this.#chosen ?? 0, this.across.pixels / 2, this.down.pixels / 2);
    this.#chooser = "reader";
    this.settle();
  }

  /** Lets a lesson choose the scale, unless the reader has zoomed since it began. */
  lead() {
    if (this.#chooser === "reader") this.#chooser = "lesson";
  }

  /** Puts the view right after the window or the board has changed. */
  settle() {
    if (this.#chooser !== "lesson") this.scale = this.#chosen ?? 0;
    this.scale = clamp(this.scale, this.fittingScale, this.largestScale);
    this.across.settle(this.scale);
    this.down.settle(this.scale);
  }

  /**
   * @param {number} factor
   * @param {number} x The pixel that stays still.
   * @param {number} y
   */
  zoom(factor, x = this.across.pixels / 2, y = this.down.pixels / 2) {
    this.#rescale(this.scale * factor, x, y);
    this.#chosen = this.scale > this.fittingScale ? this.scale : 0;
    if (this.#chooser === "lesson") this.#chooser = "reader in a lesson";
    this.settle();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.across.offset += x;
    this.down.offset += y;
    this.settle();
  }

  /**
   * Brings a subject into the window. A lesson shows it at a size that can be read, if it leaves room for that.
   * @param {Subject} subject
   */
  frame(subject) {
    if (this.#chooser === "lesson") {
      const usual = this.fittingScale < SMALLEST_READABLE_CELL && subject.places.length ? READING_CELL : 0;
      const scale = Math.min(this.#chosen ?? usual, this.#scaleToShow(subject.places));
      this.#rescale(scale, this.across.pixels / 2, this.down.pixels / 2);
    }
    this.look(subject);
  }

  /**
   * Pans to the whole of a subject or, if that does not fit, to as much of its aim as does.
   * @param {Subject} subject
   */
  look({ places, aim }) {
    const fits = (/** @type {Place[]} */ some) => this.#scaleToShow(some) >= this.scale;
    if (!fits(places)) {
      const heart = aim.length ? aim : places;
      const [rows, columns] = linesOf(fits(heart) ? heart : heart.slice(0, 1));
      this.down.centre(rows, this.scale);
      this.across.centre(columns, this.scale);
      this.settle();
    } else this.follow(places);
  }

  /** @param {Place[]} places */
  #scaleToShow(places) {
    const [rows, columns] = linesOf(places);
    return Math.min(this.down.scaleToShow(rows), this.across.scaleToShow(columns));
  }

  /**
   * Pans to places, and keeps the scale.
   * @param {Place[]} places
   */
  follow(places) {
    const [rows, columns] = linesOf(places);
    this.down.show(rows, this.scale);
    this.across.show(columns, this.scale);
    this.settle();
  }

  /**
   * @param {number} wanted
   * @param {number} x
   * @param {number} y
   */
  #rescale(wanted, x, y) {
    const scale = clamp(wanted, this.fittingScale, this.largestScale);
    this.across.offset = x - ((x - this.across.offset) * scale) / this.scale;
    this.down.offset = y - ((y - this.down.offset) * scale) / this.scale;
    this.scale = scale;
  }
}

/**
 * A hint stays in its margin, so it needs only its own row or column to be in view.
 * @param {Place[]} places
 */
function linesOf(places) {
  return [0, 1].map((axis) => [...new Set(places.map((place) => place[axis]))].filter((line) => line > 0));
}
