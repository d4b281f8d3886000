/** One open game or draft: its history, and the queue of actions that wait for the server. */

import { difference, patched } from "./patches.js";
import { ask, Refusal, Unavailable } from "./server.js";
import { saveGame } from "./storage.js";

const RETRY_MILLISECONDS = 1000;

export class Session {
  /** Called as soon as the player acts. */
  onAct = () => {};
  /** @type {(shown: Shown, action: Action) => void} Called when the server has answered. */
  onShow = () => {};
  /** @type {(message: string) => void} */
  onRefusal = () => {};
  /** Whether actions are waiting for a server that is not there. */
  away = false;
  /** @type {Shown | null} */
  shown = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #closed = false;
  #strokes = Date.now();

  /** @param {Saved} saved */
  constructor(saved) {
    this.saved = saved;
  }

  get board() {
    return this.saved.board;
  }

  /** @returns {Sheet} */
  get sheet() {
    return { board: this.board, moves: this.saved.queue.flatMap(({ moves, clues }) => moves ?? clues ?? []) };
  }

  newStroke() {
    return ++this.#strokes;
  }

  /** @param {Action} action */
  act(action) {
    const { queue } = this.saved;
    if (this.#closed || (action.moves ?? action.clues)?.length === 0) return;
    // The first in the queue has been sent. The rest of a quick drag can go in one request.
    const waiting = queue.length > 1 && action.stroke && queue[queue.length - 1];
    if (waiting && waiting.stroke === action.stroke && !action.instead) {
      (waiting.moves ?? waiting.clues)?.push(...(action.moves ?? action.clues ?? []));
    } else queue.push(action);
    this.#sending ??= this.#send();
    saveGame(this.saved);
    this.onAct();
  }

  /** Resolves when the server has answered every action. */
  async settled() {
    while (this.#sending) await this.#sending;
  }

  close() {
    this.#closed = true;
  }

  /** The positions before this one, the latest first. */
  *earlier() {
    let position = this.board;
    for (const patch of this.saved.past.toReversed()) {
      position = patched(position, patch, false);
      yield position;
    }
  }

  async #send() {
    const { queue } = this.saved;
    while (queue.length && !this.#closed) {
      try {
        await this.#carryOut(queue[0]);
      } catch (error) {
        this.away = error instanceof Unavailable;
        if (this.away) await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
        else if (error instanceof Refusal) {
          queue.shift();
          this.onRefusal(error.message);
        } else throw error;
      }
    }
    this.#sending = null;
  }

  /** @param {Action} action */
  async #carryOut(action) {
    const { travel, stroke, instead, ...changes } = action;
    const start = this.#travelled(travel ?? 0);
    const { board } = instead && stroke === this.saved.stroke ? this.#travelled(-1) : start;
    /** @type {Shown} */
    const shown = await ask(board.draft ? "edit" : "move", { board, ...changes });
    if (this.#closed) return;
    this.away = false;
    Object.assign(this.saved, start);
    if (travel === undefined) this.#record(shown.board, stroke);
    else if (travel) this.saved.stroke = undefined;
    this.saved.queue.shift();
    this.shown = shown;
    this.onShow(shown, action);
    saveGame(this.saved);
  }

  /** @param {number} distance */
  #travelled(distance) {
    const [past, future] = [[...this.saved.past], [...this.saved.future]];
    const [from, to] = distance > 0 ? [future, past] : [past, future];
    let board = this.board;
    for (const patch of from.splice(Math.max(0, from.length - Math.abs(distance))).reverse()) {
      board = patched(board, patch, distance > 0);
      to.push(patch);
    }
    return { board, past, future };
  }

  /**
   * @param {Position} board
   * @param {Action["stroke"]} [stroke]
   */
  #record(board, stroke) {
    if (!difference(this.board, board).length) return;
    if (stroke && stroke === this.saved.stroke) Object.assign(this.saved, this.#travelled(-1));
    const patch = difference(this.board, board);
    if (patch.length) this.saved.past.push(patch);
    this.saved.stroke = patch.length ? stroke : undefined;
    Object.assign(this.saved, { board, future: [] });
  }
}
