/** Entering a puzzle from paper, or setting one: typing and drawing its clues. */

import { ARROWS } from "../board/board.js";
import { sample } from "../board/figures.js";
import { button, byId, set } from "../dom.js";
import { iconButton } from "../icons.js";
import { BLANK } from "../kinds/sheet.js";
import { Analyst } from "./analyst.js";
import { HintTypist } from "./hint_typist.js";
import { counted, notify } from "./message.js";

/** @import { Stage } from "./stage.js" */

export class Edit {
  #stage;
  #editing;
  #typist;
  /** Whether the pen draws the answer, and not the clues. */
  #answering = false;
  /** @type {Record<"cells" | "hints", HTMLElement[]>} */
  #keypads;

  /**
   * @param {Stage} stage
   * @param {() => void} play
   */
  constructor(stage, play) {
    this.#stage = stage;
    this.#editing = stage.controls.editing;
    this.#typist = new HintTypist(stage);
    this.analyst = new Analyst(stage, play);
    this.#keypads = { cells: this.#cellKeypad(), hints: this.#hintKeypad() };
    byId("twins").hidden = !this.#editing.twins;
    stage.cursor.place = stage.session.board.column_hints ? [0, 1] : [1, 1];
    this.choosePen(false);
  }

  close() {
    this.analyst.cancel();
  }

  acted() {
    this.analyst.withdraw();
    this.#stage.sketch();
  }

  show() {
    const { cursor, session } = this.#stage;
    const { width, height } = session.board;
    cursor.place = [Math.min(cursor.place[0], height), Math.min(cursor.place[1], width)];
    this.#stage.draw();
    if (!session.saved.queue.length) this.analyst.analyse();
  }

  /** @param {boolean} answering */
  choosePen(answering) {
    const { cursor } = this.#stage;
    this.#answering = answering;
    this.#typist.reset();
    set(byId("pen-clues"), { "aria-pressed": !answering });
    set(byId("pen-answer"), { "aria-pressed": answering });
    byId("instructions").textContent = answering ? this.#editing.answer : this.#editing.instructions;
    cursor.visible = !answering;
    if (answering && cursor.onHint) cursor.place = [1, 1];
    this.#stage.board.putCursor(answering ? null : cursor.place);
    this.#showKeypad();
  }

  /** @param {Point} point */
  hover(point) {
    const target = this.#stage.targetAt(point);
    return this.#answering ? target : target && point.place;
  }

  /**
   * @param {Press} press
   * @returns {Gesture | null}
   */
  press(press) {
    if (this.#answering) return this.#stage.mark(press);
    const { session, board, cursor } = this.#stage;
    const { place, onHint } = press.point;
    const [stroke, drag] = [session.newStroke(), this.#editing.drag(() => session.sheet)];
    /** @type {Gesture} */
    const gesture = {
      tap: () => {
        if (!onHint && !board.contains(place)) return;
        const again = String(place) === String(cursor.place);
        this.#select(place);
        if (press.secondary) this.#erase();
        else if (!onHint) this.#change(this.#editing.tap(session.sheet, place, again));
      },
    };
    if (this.#stage.drawsFrom(press.point)) gesture.enter = (from, to) => this.#change(drag(from, to), stroke);
    return gesture;
  }

  /**
   * @param {string} text
   * @returns {boolean} Whether it was a row of numbers, and not a puzzle to open.
   */
  paste(text) {
    if (!this.#stage.session.board.column_hints || !HintTypist.takes(text)) return false;
    this.choosePen(false);
    if (!this.#stage.cursor.onHint) this.#select([0, 1]);
    const left = this.#typist.paste(text);
    this.#showKeypad();
    if (left) notify("Too many numbers", [`There was no line left for the last ${counted(left, "number")}.`]);
    return true;
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (this.#answering) return this.#stage.markByKey(event);
    const { cursor, session } = this.#stage;
    const key = event.key.toLowerCase();
    // AltGr, which many keyboards need for | and #, is reported as Ctrl and Alt together.
    if (event.ctrlKey !== event.altKey && /^([a-z\d]|arrow.*)$/.test(key)) return false;
    const chosen = this.#editing.palette.find(({ keys }) => key.length === 1 && keys.includes(key));
    if (event.key in ARROWS) this.#select(cursor.beyond(ARROWS[event.key]));
    else if (cursor.onHint || (key === "backspace" && this.#typist.movedOn)) return this.#type(key);
    else if (chosen) this.#put(chosen.symbol);
    else if (["backspace", "delete", ".", "_"].includes(key)) this.#erase();
    else if (key === "enter" || key === " ") this.#change(this.#editing.tap(session.sheet, cursor.place, true));
    else return false;
    return true;
  }

  /** @param {string} key */
  #type(key) {
    const taken = this.#typist.type(key);
    this.#showKeypad();
    return taken;
  }

  /** @param {Place} place */
  #select(place) {
    this.#typist.reset();
    this.#stage.cursor.put(place);
    this.#showKeypad();
  }

  /** @param {string} symbol */
  #put(symbol) {
    this.#change(this.#editing.put(symbol, this.#stage.cursor.place));
  }

  #erase() {
    if (this.#stage.cursor.onHint) this.#type("delete");
    else if (this.#typist.movedOn) this.#type("backspace");
    else this.#put(BLANK);
  }

  /**
   * @param {Move[]} clues
   * @param {number} [stroke]
   */
  #change(clues, stroke) {
    const { session } = this.#stage;
    const symmetric = byId("twins").getAttribute("aria-pressed") === "true";
    const twins = (symmetric && this.#editing.twins?.(session.sheet, clues)) || [];
    this.#typist.reset();
    session.act({ clues: [...clues, ...twins], stroke });
  }

  #cellKeypad() {
    const keys = this.#editing.palette.map(({ name, symbol, keys }) => {
      const labels = { "aria-label": name, title: `${name} (${keys[0].toUpperCase()})` };
      return button(sample(this.#stage.kind.givens[symbol]), () => this.#put(symbol), labels);
    });
    return [...keys, iconButton("erase", "Erase", () => this.#erase())];
  }

  #hintKeypad() {
    const digits = [..."1234567890"].map((digit) => button(digit, () => this.#type(digit)));
    const erase = iconButton("erase", "Erase", () => this.#type("backspace"));
    return [...digits, erase, iconButton("next", "Next number", () => this.#type("next"))];
  }

  #showKeypad() {
    const keypad = byId("keypad");
    const keys = this.#keypads[this.#stage.cursor.onHint ? "hints" : "cells"];
    if (keypad.firstChild !== keys[0]) {
      if (keypad.contains(document.activeElement)) byId("board").focus();
      keypad.replaceChildren(...keys);
    }
    keypad.hidden = this.#answering;
  }
}
