/** What playing and editing share: the board of one session, its cursor, undo and redo, and marking cells. */

import { ARROWS } from "../board/board.js";
import { byId, enable } from "../dom.js";
import { CONTROLS } from "../kinds/index.js";
import { Cursor } from "./cursor.js";
import { settings } from "./settings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "./session.js" */

export class Stage {
  /** Whether the second tool is in hand, as if the right button were held. */
  secondTool = false;

  /**
   * @param {Board} board
   * @param {Session} session
   * @param {Kind} kind
   */
  constructor(board, session, kind) {
    this.board = board;
    this.session = session;
    this.kind = kind;
    this.controls = CONTROLS[session.board.kind];
    this.cursor = new Cursor(this);
  }

  /** The ticks and stop signs on the player's own board. */
  get marks() {
    const { shown } = this.session;
    return shown ? [...shown.marks, ...(settings.errors ? shown.errors : [])] : [];
  }

  /** Draws the position that the server last gave. */
  draw() {
    const { shown, saved } = this.session;
    if (!shown) return;
    this.board.show(shown.scene);
    this.board.mark(this.marks);
    this.board.dim(shown.progress?.met ?? []);
    this.sketch();
    this.board.putCursor(this.cursor.visible ? this.cursor.place : null);
    this.cursor.announce();
    enable(byId("undo"), saved.past.length > 0);
    enable(byId("redo"), saved.future.length > 0);
  }

  /** Shows moves at once, without waiting for the server. */
  sketch() {
    const { queue } = this.session.saved;
    const moves = queue.flatMap((action) => action.moves ?? []);
    /** @type {Stamp[]} */
    const stamps = moves.map((move) => [this.kind.symbols[this.controls.sketch(move)], move[1], move[2]]);
    this.board.sketch(stamps.filter(([figure]) => figure));
    this.board.container.setAttribute("aria-busy", String(queue.length > 0));
  }

  /** @param {Place} place */
  isFinished(place) {
    return this.session.shown?.progress?.met.some((met) => String(met) === String(place)) ?? false;
  }

  /**
   * @param {Point} point
   * @returns {Place | null} The cell or side that a click would mark.
   */
  targetAt(point) {
    if (point.onHint || !this.board.contains(point.place)) return null;
    const target = this.controls.target(point);
    return this.board.contains(target) ? target : point.place;
  }

  /**
   * Marks the board with a pointer.
   * @param {Press} press
   * @returns {Gesture | null}
   */
  mark({ point, secondary, touch }) {
    const { session, controls } = this;
    const target = this.targetAt(point);
    if (target) this.cursor.put(point.place, false);
    const second = secondary !== this.secondTool;
    const [stroke, drag] = [session.newStroke(), controls.drag(() => session.sheet, second)];
    const tapped = point.onHint ? point.place : target;
    /** @type {Gesture} */
    const gesture = { tap: () => tapped && this.#tap(tapped, second, touch) };
    if (this.drawsFrom(point)) gesture.enter = (from, to) => session.act({ moves: drag(from, to), stroke });
    return gesture;
  }

  /**
   * A drag from outside the cells may be a track that starts at its letter. On a zoomed board it pans instead,
   * unless it starts beside a draft, where that is the way to make an end.
   * @param {Point} point
   */
  drawsFrom({ x, y, onHint }) {
    const { board, session } = this;
    const overCells = board.contains([Math.round(y), Math.round(x)]);
    if (overCells) return !onHint;
    return !board.camera.isZoomed || (!onHint && Boolean(session.board.draft && session.board.column_hints));
  }

  /**
   * Marks the board with a key.
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one that marks.
   */
  markByKey(event) {
    const { session, controls, cursor } = this;
    const key = event.key.toLowerCase();
    const second = event.ctrlKey || event.altKey;
    if (event.key in ARROWS) {
      const [from, to] = [cursor.place, cursor.beyond(ARROWS[event.key])];
      const marks = (event.shiftKey || second) && from !== to && [from, to].every((end) => this.board.contains(end));
      if (marks) session.act({ moves: controls.arrow(session.sheet, from, to, second) });
      cursor.put(second || (!cursor.visible && !marks) ? from : to);
      return true;
    }
    if (second) return false;
    if (key === "enter" || key === " ") this.#tap(cursor.place, this.secondTool, key === " ");
    else if (key === "x" || key === ".") this.#tap(cursor.place, true, false);
    else if (key === "backspace" || key === "delete") {
      if (!cursor.onHint) session.act({ moves: controls.clear(session.sheet, cursor.place) });
    } else return false;
    cursor.put(cursor.place);
    return true;
  }

  /**
   * @param {Place} target
   * @param {boolean} second
   * @param {boolean} cycles
   */
  #tap(target, second, cycles) {
    const { session, controls } = this;
    const { sheet } = session;
    if (this.isFinished(target)) return session.act({ moves: controls.closeOff(sheet, target) });
    const moves = controls.tap(sheet, target, second, cycles);
    // A finger passes through one mark to reach the next. That mark must leave no trace, on the board or in its history.
    session.act(cycles ? { moves, stroke: `taps at ${target}`, instead: true } : { moves });
  }
}
