/** Turns mice, pens and fingers into taps, drags from cell to cell, pans and pinches. */

import { clamp } from "../dom.js";

/** @import { Board } from "./board.js" */

/** How far from a cell's centre a drag must go to leave it. Over a half, so that a wobble on a line does nothing. */
const LEAVING_DISTANCE = 0.62;
const TAP_PIXELS = 8;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** @typedef {{x: number, y: number}} Pixel */

export class Pointers {
  /** @type {(press: Press) => Gesture | null} */
  onPress = () => null;
  /** @type {(point: Point) => Place | null} What a click here would act on. */
  onHover = () => null;
  /** @type {Map<number, Pixel>} */
  #down = new Map();
  /** @type {{gesture: Gesture, start: Pixel, cell: Place, moved: boolean} | null} */
  #stroke = null;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const surface = board.container;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#release(event));
    surface.addEventListener("pointercancel", (event) => this.#release(event));
    surface.addEventListener("pointerleave", () => board.hover(null));
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chromium takes a quick drag for a fling, whatever `touch-action` says, and then swallows the next tap.
    surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {MouseEvent} event */
  #pixel(event) {
    const { left, top } = this.#board.container.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const start = this.#pixel(event);
    this.#board.container.setPointerCapture(event.pointerId);
    this.#board.hover(null);
    this.#down.set(event.pointerId, start);
    this.#board.container.toggleAttribute("data-pressed", true);
    this.#stroke = null;
    if (this.#down.size > 1 || event.button === MIDDLE_BUTTON) return;
    const point = this.#board.pointAt(start.x, start.y);
    const secondary = event.button === RIGHT_BUTTON || event.ctrlKey;
    const gesture = this.onPress({ point, secondary, touch: event.pointerType !== "mouse" });
    if (gesture) this.#stroke = { gesture, start, cell: [Math.round(point.y), Math.round(point.x)], moved: false };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, now] = [this.#down.get(event.pointerId), this.#pixel(event)];
    if (!before) return this.#board.hover(this.onHover(this.#board.pointAt(now.x, now.y)));
    this.#down.set(event.pointerId, now);
    const other = [...this.#down.values()].find((pixel) => pixel !== now);
    if (other) return this.#pinch(before, now, other);
    if (this.#stroke?.gesture.enter) return this.#drag(this.#stroke, this.#board.pointAt(now.x, now.y));
    if (this.#stroke && distance(now, this.#stroke.start) < TAP_PIXELS) return;
    this.#stroke = null;
    this.#board.pan(now.x - before.x, now.y - before.y);
  }

  /**
   * Visits every cell on the way, since a quick drag reports only a few points.
   * @param {{gesture: Gesture, cell: Place, moved: boolean}} stroke
   * @param {Point} point
   */
  #drag(stroke, { x, y }) {
    for (;;) {
      const [row, column] = stroke.cell;
      const [down, across] = [y - row, x - column];
      if (Math.max(Math.abs(down), Math.abs(across)) < LEAVING_DISTANCE) return;
      const vertical = Math.abs(down) > Math.abs(across);
      stroke.cell = vertical ? [row + Math.sign(down), column] : [row, column + Math.sign(across)];
      stroke.moved = true;
      stroke.gesture.enter?.([row, column], stroke.cell);
    }
  }

  /**
   * @param {Pixel} before
   * @param {Pixel} now
   * @param {Pixel} other The finger that did not move.
   */
  #pinch(before, now, other) {
    this.#board.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    const factor = distance(now, other) / Math.max(1, distance(before, other));
    this.#board.zoom(factor, (now.x + other.x) / 2, (now.y + other.y) / 2);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const stroke = this.#stroke;
    this.#down.delete(event.pointerId);
    this.#board.container.toggleAttribute("data-pressed", this.#down.size > 0);
    this.#stroke = null;
    if (stroke && !stroke.moved && event.type === "pointerup") stroke.gesture.tap();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const { x, y } = this.#pixel(event);
    // A pinch on a touchpad arrives as a wheel with Ctrl held.
    if (event.ctrlKey) this.#board.zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), x, y);
    else if (this.#board.camera.isZoomed) this.#board.pan(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }
}

/**
 * @param {Pixel} one
 * @param {Pixel} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
