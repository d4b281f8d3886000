/** A straightened picture beside its reading. A tap on either corrects a cell. */

import { button, html, set } from "../../dom.js";
import { Spot } from "./corrections.js";
import { canvasOf } from "./decoding.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Comparison {
  #drawing = html("img", { alt: "" });
  /** The options for the cell that was tapped last. */
  choices = html("fieldset", { class: "options" });
  /** @type {Map<Spot, {onPicture: HTMLElement, onDrawing: HTMLElement}>} */
  #targets = new Map();
  /** @type {Spot | undefined} */
  #selected;
  #onChange;

  /**
   * @param {Reading} reading Its board is changed in place.
   * @param {() => void} onChange
   */
  constructor(reading, onChange) {
    this.reading = reading;
    this.#onChange = onChange;
    const picture = html("div", { class: "picture", "aria-hidden": true }, canvasOf(reading.picture));
    const drawing = html("div", { class: "drawing", role: "group", "aria-label": "The reading" }, this.#drawing);
    const { width, height, cell } = reading.picture;
    const margin = (width / cell - reading.board.width) / 2;
    for (const spot of reading.options.map((options) => new Spot(reading, options))) {
      const onDrawing = button("", () => this.#tap(spot), { class: "spot" });
      const onPicture = html("span", { class: "spot" });
      onPicture.addEventListener("click", () => this.#tap(spot));
      onDrawing.addEventListener("keydown", (event) => this.#move(spot, event));
      place(onPicture, spot.column, spot.row, [0.5 - margin, 0.5 - margin, width / cell, height / cell]);
      if (spot.row && spot.column) picture.append(onPicture);
      drawing.append(onDrawing);
      this.#targets.set(spot, { onPicture, onDrawing });
    }
    this.element = html("div", { class: "pair" }, picture, drawing);
    this.#label();
  }

  /** @param {DrawnReading} drawn */
  show({ svg, frame, numbers }) {
    URL.revokeObjectURL(this.#drawing.src);
    this.#drawing.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    for (const [spot, { onDrawing }] of this.#targets) {
      place(onDrawing, spot.column || numbers[0], spot.row || numbers[1], frame);
    }
  }

  /** @param {Spot} spot */
  #tap(spot) {
    spot.advance();
    this.#select(spot);
    this.#onChange();
  }

  /**
   * @param {Spot} from
   * @param {KeyboardEvent} event
   */
  #move(from, event) {
    const [down, across] = ARROWS[event.key] ?? [];
    // The numbers of the rows are drawn on the right.
    const columns = this.reading.board.width + 1;
    const [row, column] = [from.row + down, (from.column + across + columns) % columns];
    const spot = [...this.#targets.keys()].find((other) => other.row === row && other.column === column);
    if (!spot) return;
    event.preventDefault();
    this.#select(spot);
    this.#targets.get(spot)?.onDrawing.focus();
  }

  /** @param {Spot} spot */
  #select(spot) {
    this.#selected = spot;
    const inOrder = spot.options.toSorted((one, other) =>
      one.join().localeCompare(other.join(), "en", { numeric: true }),
    );
    const choices = inOrder.map((option) => {
      const input = html("input", { type: "radio", name: "option" });
      input.checked = option === spot.chosen;
      input.addEventListener("change", () => {
        spot.chosen = option;
        this.#label();
        this.#onChange();
      });
      return html("label", {}, input, spot.describe(option));
    });
    this.choices.replaceChildren(html("legend", {}, spot.name), html("div", { class: "choices" }, ...choices));
    this.#label();
  }

  #label() {
    const spots = [...this.#targets.keys()];
    const entrance = this.#selected ?? spots.find((spot) => spot.isDoubtful) ?? spots[0];
    for (const [spot, { onPicture, onDrawing }] of this.#targets) {
      const label = `${spot.name}: ${spot.describe(spot.chosen)}${spot.isDoubtful ? ", doubtful" : ""}`;
      set(onDrawing, { "aria-label": label, tabindex: spot === entrance ? 0 : -1 });
      for (const { classList } of [onPicture, onDrawing]) {
        classList.toggle("doubtful", spot.isDoubtful);
        classList.toggle("selected", spot === this.#selected);
      }
    }
  }
}

/**
 * Puts an element over the square whose centre is (x, y). The frame is left, top, width and height, in cells.
 * @type {(element: HTMLElement, x: number, y: number, frame: number[]) => void}
 */
function place(element, x, y, [left, top, width, height]) {
  const shares = {
    left: (x - 0.5 - left) / width,
    top: (y - 0.5 - top) / height,
    width: 1 / width,
    height: 1 / height,
  };
  for (const [name, share] of Object.entries(shares)) element.style.setProperty(name, `${100 * share}%`);
}
