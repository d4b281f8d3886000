/** Steps through a lesson on a board: a hint, the answer to a "why?", or a whole walkthrough. */

import { button, clamp, enable, html } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { withCellNames } from "./cell_names.js";
import { techniqueName, tierTag } from "./guide.js";

/** @import { Board } from "../board/board.js" */

export class Stepper {
  /** @type {(frame: Frame) => void} */
  onShow = () => {};
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Face[]} */
  #faces = [];
  /** @type {Change[][]} For each frame, the changes that take it back. */
  #reversals = [];
  /** @type {Technique[]} */
  #techniques = [];
  #index = 0;
  #board;

  #story = html("section", { class: "story card", tabindex: 0, "aria-label": "This step", "aria-live": "polite" });
  #slider = html("input", { type: "range", min: 0, "aria-label": "Step", autocomplete: "off" });
  #first = iconButton("first", "Start", () => this.#goTo(0));
  #back = button("Back", () => this.#goTo(this.#index - 1));
  #next = button("Next", () => this.#goTo(this.#index + 1), { class: "primary" });
  #last = iconButton("last", "End", () => this.#goTo(Infinity));
  #skip = button("Skip", () => this.#skipWhatIf(), { "aria-label": "Skip this what-if", class: "small" });
  #controls = html("nav", { class: "steps", "aria-label": "Steps" });

  /**
   * @param {HTMLElement} container
   * @param {Board} board
   */
  constructor(container, board) {
    this.#board = board;
    this.#back.prepend(icon("back"));
    this.#next.append(icon("next"));
    this.#controls.append(this.#slider, this.#first, this.#back, this.#next, this.#last);
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    container.querySelector(".stepping")?.prepend(this.#controls);
    container.prepend(this.#story);
  }

  /**
   * @param {Lesson} lesson
   * @param {Technique[]} techniques
   * @param {string} [name] The frame to start at.
   */
  open({ scene, frames }, techniques, name) {
    this.#frames = frames;
    this.#faces = scene.faces;
    this.#techniques = techniques;
    this.#reversals = reversals(scene.cells, frames);
    this.#index = -1;
    this.#slider.max = String(frames.length - 1);
    this.#controls.hidden = frames.length === 1;
    this.#controls.classList.toggle("short", frames.length < 8);
    this.#board.show(scene);
    this.goToFrame(name);
  }

  /** @param {string} [name] */
  goToFrame(name) {
    this.#goTo(this.#frames.findIndex((frame) => frame.name === name));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the stepper's.
   */
  takeKey(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      Home: () => this.#goTo(0),
      ArrowLeft: () => this.#goTo(this.#index - 1),
      ArrowRight: () => this.#goTo(this.#index + 1),
      End: () => this.#goTo(Infinity),
      s: () => this.#skipWhatIf(),
    };
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || !(event.key in actions)) return false;
    actions[event.key]();
    return true;
  }

  #skipWhatIf() {
    if (document.activeElement === this.#skip) this.#next.focus();
    this.#goTo(this.#frames.findIndex((frame, index) => index >= this.#index && !frame.supposing));
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const last = this.#frames.length - 1;
    this.#moveBoardTo(clamp(wanted, 0, last));
    const frame = this.#frames[this.#index];
    this.#tell(frame);
    for (const control of [this.#first, this.#back]) enable(control, this.#index > 0);
    for (const control of [this.#next, this.#last]) enable(control, this.#index < last);
    this.#slider.value = String(this.#index);
    this.#slider.setAttribute("aria-valuetext", frame.heading);
    this.#board.mark(frame.marks);
    this.#board.pointOut(null);
    this.#board.frame({ places: frame.focus, aim: frame.aim ?? [] });
    this.onShow(frame);
  }

  /**
   * However long the jump, each cell is painted once.
   * @param {number} target
   */
  #moveBoardTo(target) {
    /** @type {Map<string, Change>} */
    const latest = new Map();
    while (this.#index !== target) {
      const changes = this.#index < target ? this.#frames[++this.#index].changes : this.#reversals[this.#index--];
      for (const change of changes) latest.set(placeOf(change), change);
    }
    for (const [row, column, face] of latest.values()) this.#board.paint(row, column, this.#faces[face]);
  }

  /** @param {Frame} frame */
  #tell({ heading, text, rule, tier, supposing }) {
    const header = html("header", {}, html("h2", {}, heading));
    const parts = [header, html("p", { class: "sentence" }, ...withCellNames(text))];
    if (supposing) {
      const count = `What if: ${supposing.position} of ${supposing.length}`;
      header.append(html("span", { class: "tag what-if" }, count), this.#skip);
      if (supposing.text !== text)
        parts.splice(1, 0, html("p", { class: "supposition" }, ...withCellNames(supposing.text)));
    } else if (tier) header.append(tierTag(tier));
    const technique = this.#techniques.find(({ name }) => name === rule);
    if (technique) {
      const name = html("strong", {}, `${techniqueName(technique.name)}. `);
      parts.push(html("p", { class: "technique" }, name, html("span", {}, technique.summary)));
    }
    this.#story.classList.toggle("supposing", Boolean(supposing));
    this.#story.replaceChildren(...parts);
  }
}

/** @param {Change} change */
function placeOf([row, column]) {
  return `${row},${column}`;
}

/**
 * A frame lists only the new face of each cell. Going back needs the old one as well.
 * @param {Change[]} start
 * @param {Frame[]} frames
 */
function reversals(start, frames) {
  const latest = new Map(start.map((change) => [placeOf(change), change]));
  return frames.map(({ changes }) =>
    changes.map((change) => {
      const old = latest.get(placeOf(change)) ?? change;
      latest.set(placeOf(change), change);
      return old;
    }),
  );
}
