/** One cell of a reading, or one number beside it: what it shows now, and what else it may be. */

/** @type {Record<string, Record<string, string>>} */
const WORDS = {
  lightup: { X: "wall", "*": "light", "+": "no light" },
  tracks: { x: "no track", "+": "some track" },
};

export class Spot {
  #board;

  /**
   * @param {Reading} reading
   * @param {Reading["options"][number]} options A number has row 0 or column 0.
   */
  constructor(reading, [row, column, options]) {
    this.#board = reading.board;
    this.row = row;
    this.column = column;
    this.options = options;
    this.isDoubtful = reading.doubtful.some((other) => other[0] === row && other[1] === column);
  }

  get name() {
    if (this.row && this.column) return `Row ${this.row}, column ${this.column}`;
    return `Number of ${this.row ? `row ${this.row}` : `column ${this.column}`}`;
  }

  /** The option that the board shows. */
  get chosen() {
    const [given, mark] =
      this.row && this.column
        ? [this.#board.givens, this.#board.marks].map((rows) => rows[this.row - 1][this.column - 1])
        : [String(this.#numbers[this.row + this.column - 1] ?? "_"), "_"];
    return this.options.find((option) => option[0] === given && option[1] === mark) ?? this.options[0];
  }

  set chosen(option) {
    if (!this.row || !this.column) {
      this.#numbers[this.row + this.column - 1] = option[0] === "_" ? null : Number(option[0]);
      return;
    }
    [this.#board.givens, this.#board.marks].forEach((rows, layer) => {
      const cells = rows[this.row - 1];
      rows[this.row - 1] = cells.slice(0, this.column - 1) + option[layer] + cells.slice(this.column);
    });
  }

  /** Goes on to the next likeliest option, and from the last to the first. */
  advance() {
    this.chosen = this.options[(this.options.indexOf(this.chosen) + 1) % this.options.length];
  }

  /** @param {ReadingOption} option */
  describe([given, mark]) {
    const symbol = given === "_" ? mark : given;
    const words = symbol === "_" ? "empty" : (WORDS[this.#board.kind][symbol] ?? symbol);
    const isAlsoMark = this.options.some((option) => option[1] === given && given !== "_");
    return isAlsoMark ? `${words} given` : words;
  }

  /** @returns {(number | null)[]} */
  get #numbers() {
    return (this.row ? this.#board.row_hints : this.#board.column_hints) ?? [];
  }
}
