/** Shows a scene in a window that can be zoomed and panned, with the hints and labels always in view. */

import { clamp, enable, set, svg } from "../dom.js";
import { iconButton } from "../icons.js";
import { Camera } from "./camera.js";
import { CELL, define, stamped } from "./figures.js";

const HINT_BAND = 1;
const LABEL_BAND = 0.7;
const BARE_EDGE = 0.15;
const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;

/** @type {Record<string, Place>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A rectangle of the window, which shows part of the board and hides the rest. */
class Pane {
  /**
   * @param {string} name
   * @param {SVGElement[]} layers
   */
  constructor(name, ...layers) {
    this.content = svg("g", {}, ...layers);
    this.element = svg("svg", { class: name }, this.content);
  }

  /**
   * @param {Span} across
   * @param {Span} down
   * @param {number} scale
   */
  place(across, down, scale) {
    const [width, height] = [across, down].map((span) => Math.max(0, span.to - span.from));
    set(this.element, { x: across.from, y: down.from, width, height });
    const shift = `${across.offset - across.from} ${down.offset - down.from}`;
    set(this.content, { transform: `translate(${shift}) scale(${scale / CELL})` });
  }
}

/** @typedef {{from: number, to: number, offset: number, pinned?: boolean}} Span Pixels, and where coordinate 0 is. */

/** @param {string} name */
const layer = (name) => svg("g", { class: name });

export class Board {
  camera = new Camera();
  #paper = svg("rect", { class: "paper", x: CELL / 2, y: CELL / 2 });
  #floors = layer("floors");
  #fixtures = layer("fixtures");
  #contents = layer("contents");
  #pending = layer("pending");
  #hover = svg("rect", { class: "hover", rx: 6 });
  #spotlight = svg("rect", { class: "spotlight", width: CELL, height: CELL, rx: 4 });
  #cursor = svg("rect", { class: "cursor", width: CELL - 4, height: CELL - 4, rx: 6 });
  #marks = { field: layer("marks"), top: layer("marks"), right: layer("marks") };
  #hints = { top: layer("hints"), right: layer("hints") };
  #labels = { left: layer("labels"), bottom: layer("labels") };
  // Marks go under the contents, or their outlines would hide what is on the sides of cells.
  #panes = {
    field: new Pane("field", this.#paper, this.#floors, this.#fixtures, this.#marks.field, this.#contents),
    top: new Pane("top", this.#marks.top, this.#hints.top),
    right: new Pane("right", this.#marks.right, this.#hints.right),
    left: new Pane("left", this.#labels.left),
    bottom: new Pane("bottom", this.#labels.bottom),
  };
  /** @type {Map<string, {look: string, copies: SVGElement[]}>} */
  #painted = new Map();
  /** @type {Map<string, SVGElement>} */
  #marked = new Map();
  #surroundings = "";
  #hintBands = { top: { from: 0, to: 0 }, right: { from: 0, to: 0 } };
  /** @type {Subject | null} What to keep in view if the window changes size or is zoomed, until the reader pans. */
  #subject = null;
  width = 0;
  height = 0;

  /**
   * @param {HTMLElement} container
   * @param {HTMLElement} zoomBar Where the buttons that zoom go.
   */
  constructor(container, zoomBar) {
    this.container = container;
    this.#panes.field.content.append(this.#pending, this.#hover);
    const panes = Object.values(this.#panes).map((pane) => pane.element);
    this.picture = svg("svg", { class: "picture", role: "img", "aria-label": "The board" }, ...panes);
    this.zoomButtons = [
      iconButton("add", "Zoom in", () => this.zoom(ZOOM_STEP)),
      iconButton("subtract", "Zoom out", () => this.zoom(1 / ZOOM_STEP)),
      iconButton("fit", "Show the whole board", () => this.zoom(0)),
    ];
    this.zoomBar = zoomBar;
    zoomBar.append(...this.zoomButtons);
    container.append(this.picture);
    new ResizeObserver(() => this.#resize()).observe(container);
  }

  /** @param {Scene} scene */
  show(scene) {
    define(scene.figures);
    const resized = scene.width !== this.width || scene.height !== this.height;
    if (resized) this.#startAfresh(scene);
    set(this.picture, { "aria-label": scene.description });
    const surroundings = JSON.stringify([scene.fixtures, scene.hints, scene.room]);
    if (surroundings !== this.#surroundings) this.#surround(scene);
    this.#surroundings = surroundings;
    for (const [row, column, face] of scene.cells) this.paint(row, column, scene.faces[face]);
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {Face} face
   */
  paint(row, column, { floor, content, faint }) {
    const [place, look] = [`${row},${column}`, `${floor},${content},${faint}`];
    const old = this.#painted.get(place);
    if (old?.look === look) return;
    for (const copy of old?.copies ?? []) copy.remove();
    const copies = [];
    if (floor) copies.push(this.#floors.appendChild(stamped([floor, row, column])));
    if (content) copies.push(this.#contents.appendChild(stamped([content, row, column])));
    for (const copy of copies) copy.classList.toggle("faint", faint);
    this.#painted.set(place, { look, copies });
  }

  /** @param {Stamp[]} marks */
  mark(marks) {
    const [old, kept] = [this.#marked, new Map()];
    for (const mark of marks) {
      const key = String(mark);
      if (!kept.has(key))
        kept.set(key, old.get(key) ?? this.#marks[paneOf(mark[1], mark[2])].appendChild(stamped(mark)));
    }
    for (const [key, copy] of old) if (!kept.has(key)) copy.remove();
    this.#marked = kept;
  }

  /** @param {Place[]} places Hints and numbers that need no more thought. */
  dim(places) {
    const numbers = places.map(([row, column]) => {
      if (row && column) return this.#painted.get(`${row},${column}`)?.copies.at(-1);
      return row ? this.#hints.right.children[row - 1] : this.#hints.top.children[column - 1];
    });
    for (const number of [...this.picture.querySelectorAll(".met"), ...numbers]) {
      number?.classList.toggle("met", numbers.includes(number));
    }
  }

  /** @param {Stamp[]} stamps Moves that the server has yet to answer. */
  sketch(stamps) {
    this.#pending.replaceChildren(...stamps.map(stamped));
  }

  /** @param {Place | null} place */
  putCursor(place) {
    if (!place) return this.#cursor.remove();
    const [row, column] = place;
    set(this.#cursor, { x: (column - 0.5) * CELL + 2, y: (row - 0.5) * CELL + 2 });
    this.#panes[paneOf(row, column)].content.append(this.#cursor);
  }

  /** @param {Place | null} target A cell, or with a half in it the side between two. */
  hover(target) {
    const [row, column] = target ?? [0, 0];
    const [height, width] = [row, column].map((line) => (target ? (line % 1 ? 0.3 : 0.92) * CELL : 0));
    set(this.#hover, { x: column * CELL - width / 2, y: row * CELL - height / 2, width, height });
  }

  /** @param {Place | null} cell One that a sentence names. */
  pointOut(cell) {
    if (!cell || !this.contains(cell)) return this.#spotlight.remove();
    set(this.#spotlight, { x: (cell[1] - 0.5) * CELL, y: (cell[0] - 0.5) * CELL });
    this.#panes.field.content.append(this.#spotlight);
    this.camera.follow([cell]);
    this.#arrange();
  }

  /** @param {Subject} subject A step of a lesson, which may choose the zoom until the reader does. */
  frame(subject) {
    this.#subject = subject;
    this.camera.lead();
    this.#resize(); // The words that go with it may just have taken some of the window.
  }

  /** @param {Place[]} places To be seen, with no more change of view than that takes. */
  bringIntoView(places) {
    this.#subject = { places, aim: [] };
    this.camera.look(this.#subject);
    this.#arrange();
  }

  /** Goes back to the reader's own zoom, after a lesson has chosen one. */
  unframe() {
    this.#subject = null;
    this.camera.release();
    this.#arrange();
  }

  /** A wave of light crosses the board. */
  celebrate() {
    const diagonals = this.width + this.height;
    const wave = svg("g", { class: "wave" });
    for (const place of this.#painted.keys()) {
      const [row, column] = place.split(",").map(Number);
      const square = svg("rect", { x: (column - 0.5) * CELL, y: (row - 0.5) * CELL, width: CELL, height: CELL });
      square.style.animationDelay = `${(0.7 * (row + column)) / diagonals}s`;
      wave.append(square);
    }
    this.#panes.field.content.append(wave);
    setTimeout(() => wave.remove(), 1600);
  }

  /** Shows the whole board, and forgets any zoom. */
  reset() {
    this.#subject = null;
    this.camera.reset();
    this.#arrange();
  }

  /**
   * Zooms on a pixel, or else on what was last shown.
   * @param {number} factor
   * @param {number} [x]
   * @param {number} [y]
   */
  zoom(factor, x, y) {
    if (x !== undefined) this.#subject = null;
    this.camera.zoom(factor, x, y);
    if (this.#subject) this.camera.look(this.#subject);
    this.#arrange();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pan(x, y) {
    this.#subject = null;
    this.camera.pan(x, y);
    this.#arrange();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one that zooms or pans.
   */
  takeKey(event) {
    const factor = { "]": ZOOM_STEP, "[": 1 / ZOOM_STEP }[event.key];
    const arrow = event.shiftKey && ARROWS[event.key];
    if (event.metaKey) return false;
    if (factor) this.zoom(factor);
    else if (arrow) this.pan(-arrow[1] * PAN_PIXELS, -arrow[0] * PAN_PIXELS);
    return Boolean(factor || arrow);
  }

  /**
   * @param {number} left A pixel of the window.
   * @param {number} top
   * @returns {Point}
   */
  pointAt(left, top) {
    const { across, down, scale } = this.camera;
    const [x, y] = [(left - across.offset) / scale, (top - down.offset) / scale];
    const [row, column] = [Math.round(y), Math.round(x)];
    const bands = this.#hintBands;
    if (top >= bands.top.from && top < bands.top.to && this.contains([1, column])) {
      return { x, y, place: [0, column], onHint: true };
    }
    if (left >= bands.right.from && left < bands.right.to && this.contains([row, 1])) {
      return { x, y, place: [row, 0], onHint: true };
    }
    return { x, y, place: [row, column], onHint: false };
  }

  /** @param {Place} place */
  contains([row, column]) {
    return row >= 1 && row <= this.height && column >= 1 && column <= this.width;
  }

  /** @param {Scene} scene */
  #startAfresh({ width, height }) {
    Object.assign(this, { width, height });
    set(this.#paper, { width: width * CELL, height: height * CELL });
    this.#floors.replaceChildren();
    this.#contents.replaceChildren();
    this.#painted.clear();
    this.#surroundings = "";
    this.reset();
  }

  /** @param {Scene} scene */
  #surround({ width, height, room, fixtures, hints, ends }) {
    this.#fixtures.replaceChildren(...fixtures.map(stamped));
    this.#hints.top.replaceChildren(...hints.filter(([, row]) => row === 0).map(stamped));
    this.#hints.right.replaceChildren(...hints.filter(([, row]) => row !== 0).map(stamped));
    const taken = new Set(ends.map(String));
    /** @type {(count: number, place: (line: number) => Place) => SVGElement[]} */
    const labels = (count, place) =>
      Array.from({ length: count }, (_, index) => {
        const [row, column] = place(index + 1);
        const [x, y] = [column && column * CELL, column ? 0 : row * CELL];
        return svg("text", { x, y, class: taken.has(String([row, column])) ? "at-end" : "" }, String(index + 1));
      });
    this.#labels.left.replaceChildren(...labels(height, (row) => [row, 0]));
    this.#labels.bottom.replaceChildren(...labels(width, (column) => [height + 1, column]));

    const band = hints.length ? HINT_BAND : 0;
    const [left, bottom] = [Math.max(LABEL_BAND, room.W), Math.max(LABEL_BAND, room.S)];
    const [top, right] = [room.N + (band || BARE_EDGE), room.E + (band || BARE_EDGE)];
    Object.assign(this.camera.across, { start: 0.5 - left, end: width + 0.5 + right, before: LABEL_BAND, after: band });
    Object.assign(this.camera.down, { start: 0.5 - top, end: height + 0.5 + bottom, before: band, after: LABEL_BAND });
    this.#resize();
  }

  #resize() {
    this.camera.across.pixels = Math.max(1, this.container.clientWidth);
    this.camera.down.pixels = Math.max(1, this.container.clientHeight);
    this.camera.settle();
    if (this.#subject) this.camera.frame(this.#subject);
    this.#arrange();
  }

  /** Puts each margin beside the board or, if that is outside the window, at the window's edge. */
  #arrange() {
    const { across, down, scale, fittingScale, largestScale } = this.camera;
    const left = margin(across, 0.5 - LABEL_BAND / 2, LABEL_BAND, scale, "start");
    const top = margin(down, down.start + down.before / 2, down.before, scale, "start");
    const right = margin(across, across.end - across.after / 2, across.after, scale, "end");
    const bottom = margin(down, this.height + 0.5 + LABEL_BAND / 2, LABEL_BAND, scale, "end");
    const [columns, rows] = [between(across, left, right), between(down, top, bottom)];
    this.#panes.field.place(columns, rows, scale);
    this.#panes.top.place(columns, top, scale);
    this.#panes.bottom.place(columns, bottom, scale);
    this.#panes.left.place(left, rows, scale);
    this.#panes.right.place(right, rows, scale);
    this.#hintBands = { top, right };

    const fontSize = clamp((11 / scale) * CELL, 0.2 * CELL, 0.52 * CELL);
    set(this.#labels.left, { "font-size": fontSize, "data-pinned": Boolean(left.pinned) });
    set(this.#labels.bottom, { "font-size": fontSize, "data-pinned": Boolean(bottom.pinned) });
    const [closer, further, whole] = this.zoomButtons;
    enable(closer, scale < largestScale);
    for (const button of [further, whole]) enable(button, scale > fittingScale);
    this.zoomBar.hidden = Math.max(this.width, this.height) <= 10 && scale === fittingScale;
  }
}

/**
 * @param {number} row
 * @param {number} column
 */
function paneOf(row, column) {
  return row === 0 ? "top" : column === 0 ? "right" : "field";
}

/**
 * A band whose own coordinate 0 is at its middle.
 * @param {Camera["across"]} axis
 * @param {number} middle
 * @param {number} cells
 * @param {number} scale
 * @param {"start" | "end"} edge
 * @returns {Span}
 */
function margin(axis, middle, cells, scale, edge) {
  const [usual, half] = [axis.offset + middle * scale, (cells * scale) / 2];
  const offset = edge === "start" ? Math.max(usual, half) : Math.min(usual, axis.pixels - half);
  return { from: offset - half, to: offset + half, offset, pinned: Math.abs(offset - usual) > 0.5 };
}

/**
 * @param {Camera["across"]} axis
 * @param {Span} first
 * @param {Span} last
 * @returns {Span}
 */
function between(axis, first, last) {
  return { from: first.pinned ? first.to : 0, to: last.pinned ? last.from : axis.pixels, offset: axis.offset };
}
