/** Typing hints straight along the margins: across the top, and then down the side. */

/** @import { Stage } from "./stage.js" */

export class HintTypist {
  /** @type {number | null} A number that could still take another digit. */
  #begun = null;
  /** Whether the last key moved on by itself. A space or a comma then has nothing to do, and Backspace goes back. */
  movedOn = false;
  #stroke = 0;
  #pasting = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {string} text */
  static takes(text) {
    return /^[\d?\s,;]+$/.test(text) && /\d/.test(text);
  }

  /**
   * Enters a row of numbers from the cursor on, as one change. Digits with nothing between them are as if typed.
   * @param {string} text
   * @returns {number} How many numbers were left over.
   */
  paste(text) {
    const { cursor, session } = this.#stage;
    const words = text.match(/\d+|\?/g) ?? [];
    const keys = words.length > 1 ? words : [...words.join("")];
    this.reset();
    this.#pasting = session.newStroke();
    while (keys.length && cursor.onHint) {
      const key = keys.shift() ?? "";
      if (words.length === 1 || key === "?") this.type(key);
      else {
        this.#write(Number(key));
        this.#step(1);
        this.movedOn = true;
      }
    }
    this.#pasting = 0;
    return keys.length;
  }

  reset() {
    this.#begun = null;
    this.movedOn = false;
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether the key means anything on a hint.
   */
  type(key) {
    if (/^\d$/.test(key)) this.#digit(Number(key));
    else if (key === "?") {
      if (this.#begun !== null) this.#step(1);
      this.#write(null);
      this.#step(1);
      this.movedOn = true;
    } else if ([" ", ",", "enter"].includes(key)) {
      if (!this.movedOn) this.#step(1);
    } else if (key === "next") this.#step(1);
    else if (key === "backspace" || key === "delete") {
      if (key === "backspace" && (this.movedOn || this.#isEmpty())) this.#step(-1);
      this.reset();
      this.#write(null);
    } else return false;
    return true;
  }

  /** @param {number} digit */
  #digit(digit) {
    // On a board of 12, the digits 1 and 5 can only be two hints.
    if (this.#begun !== null && this.#begun * 10 + digit > this.#longest()) this.#step(1);
    if (!this.#stage.cursor.onHint) return;
    const number = (this.#begun ?? 0) * 10 + digit;
    this.#write(number);
    this.movedOn = false;
    this.#begun = number;
    if (number === 0 || number * 10 > this.#longest()) {
      this.#step(1);
      this.movedOn = true;
    }
  }

  #longest() {
    const { width, height } = this.#stage.session.board;
    return this.#stage.cursor.place[0] ? width : height;
  }

  #isEmpty() {
    const { board, moves } = this.#stage.session.sheet;
    const [row, column] = this.#stage.cursor.place;
    const waiting = moves.findLast((move) => move[1] === row && move[2] === column);
    return (waiting ? waiting[3] : row ? board.row_hints?.[row - 1] : board.column_hints?.[column - 1]) === null;
  }

  /** @param {number | null} number */
  #write(number) {
    const { cursor, session } = this.#stage;
    if (!cursor.onHint) return;
    if (this.#begun === null) this.#stroke = this.#pasting || session.newStroke();
    session.act({ clues: [[cursor.place[0] ? "row" : "column", ...cursor.place, number]], stroke: this.#stroke });
  }

  /**
   * After the last hint comes the first cell.
   * @param {1 | -1} direction
   */
  #step(direction) {
    const { cursor, session } = this.#stage;
    const { width, height } = session.board;
    const [row, column] = cursor.place;
    const index = Math.max(1, (cursor.onHint ? column || width + row : width + height + 1) + direction);
    this.reset();
    this.movedOn = index > width + height;
    cursor.put(index <= width ? [0, index] : this.movedOn ? [1, 1] : [index - width, 0]);
  }
}
