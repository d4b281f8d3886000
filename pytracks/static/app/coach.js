/** Help for a player: hints in three levels, "why?", "am I right so far?" and the whole walkthrough. */

import { readAddress, replaceAddress } from "../address.js";
import { define } from "../board/figures.js";
import { byId } from "../dom.js";
import { techniqueName, tierTag } from "../lesson/guide.js";
import { addressBoard, addressHelp } from "./lesson_history.js";
import { complain, counted, say } from "./message.js";
import { ask, Latest } from "./server.js";

/** @import { Stage } from "./stage.js" */
/** @import { Stepper } from "../lesson/stepper.js" */

/**
 * @typedef {object} Advice
 * @property {string} text
 * @property {Stamp[]} marks
 * @property {Figures} figures
 * @property {Place[]} focus
 * @property {number} level
 * @property {string | null} rule
 * @property {Lesson} [lesson]
 * @property {{label: string, board: Position}} [taken] The board once the advice is followed.
 */

const HINT_LABELS = ["Hint", "More", "Show me"];
const WHOLE_STEP = 3;
const POSITIONS_IN_ONE_REQUEST = 100;
const PATIENCE_MILLISECONDS = 250;

export class Coach {
  teaching = false;
  /** The level of hint that was last asked for, and the level that the player has seen. */
  #asked = 0;
  #level = 0;
  /** @type {Advice["taken"]} */
  #taken;
  #work = new Latest((problem) => {
    this.#asked = this.#level;
    complain(problem);
  });
  #stage;
  #stepper;
  #onDone;

  /**
   * @param {Stage} stage
   * @param {Stepper} stepper
   * @param {() => void} onDone
   */
  constructor(stage, stepper, onDone) {
    this.#stage = stage;
    this.#stepper = stepper;
    this.#onDone = onDone;
    stepper.onShow = ({ name: step }) => {
      replaceAddress({ ...readAddress(), step });
      if (readAddress().help === "explain") stage.session.saved.walkthrough = { marks: this.#marksNow(), step };
    };
  }

  /** @param {Record<string, string>} address Asks again for the help that was on the screen. */
  resume({ help, level, row, column, step }) {
    if (help === "hint") this.hint(Number(level), step);
    else if (help === "why") this.why([Number(row), Number(column)], step);
    else if (help === "explain") this.explain(step);
  }

  /**
   * Tells one level more each time. Presses that cannot be answered do not add up.
   * @param {number} level
   * @param {string} [step]
   */
  hint(level = Math.min((this.#stage.session.away ? this.#level : this.#asked) + 1, WHOLE_STEP), step) {
    this.#asked = level;
    this.#advise("hint", { level }, step);
  }

  /**
   * @param {Place} place
   * @param {string} [step]
   */
  why([row, column], step) {
    this.#setLevel(0);
    this.#advise("why", { row, column }, step);
  }

  /** @param {string} [step] */
  explain(step) {
    this.#setLevel(0);
    this.#advise("explain", {}, step);
  }

  check() {
    this.dismiss();
    this.#ask("check", {}, ({ right, text, mendable }) => {
      if (right) return say({ tone: "good", heading: ["Right so far"], lines: [text] });
      if (right === null) return say({ tone: "open", heading: ["Not known"], lines: [text] });
      /** @type {[string, () => void][]} */
      const actions = [
        ["Go back until right", () => this.#goBack()],
        ["Show me", () => this.hint(WHOLE_STEP)],
      ];
      say({ tone: "bad", heading: ["Something is wrong"], lines: [text], actions: mendable ? actions : [] });
    });
  }

  take() {
    if (this.#taken) this.#stage.session.act({ board: this.#taken.board });
  }

  /** Stops any help, and takes it out of the address. */
  dismiss() {
    addressBoard();
    this.stop();
  }

  /** Stops any help, and puts the player's own board back. */
  stop() {
    this.#work.cancel();
    this.#setLevel(0);
    if (!this.teaching) return;
    this.#setTeaching(false);
    this.#stage.board.unframe();
    this.#stage.draw();
  }

  leave() {
    this.dismiss();
    this.#stage.draw();
    this.#onDone();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const key = event.ctrlKey || event.altKey ? "" : event.key.toLowerCase();
    if (this.teaching && this.#stepper.takeKey(event)) return true;
    if (key === "escape" && (this.teaching || this.#asked)) this.leave();
    else if (this.teaching && (key === "h" || key === "t")) this.take();
    else if (key === "h") this.hint();
    else if (key === "c") this.check();
    else return false;
    return true;
  }

  /**
   * @param {string} question
   * @param {object} details
   * @param {(reply: any) => void} use
   */
  #ask(question, details, use) {
    this.#think(async (signal) => use(await ask(question, { board: this.#stage.session.board, ...details }, signal)));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #think(work) {
    this.#work.run(async (signal) => {
      /** @type {[string, () => void][]} */
      const actions = [["Stop", () => this.leave()]];
      const wait = () => say({ tone: "quiet", lines: ["Thinking…"], working: true, actions });
      const timer = setTimeout(() => signal.aborted || wait(), PATIENCE_MILLISECONDS);
      try {
        await this.#stage.session.settled();
        await work(signal);
      } finally {
        clearTimeout(timer);
      }
    });
  }

  /**
   * @param {string} help
   * @param {Record<string, number>} details
   * @param {string} [step]
   */
  #advise(help, details, step) {
    this.#ask(help, details, (/** @type {Advice} */ advice) => {
      const { saved } = this.#stage.session;
      // The levels of one hint count once, and so does help that a reload asks for again.
      if (!readAddress().help && !saved.solved) saved.hints++;
      const words = Object.entries(details).map(([name, value]) => [name, String(value)]);
      addressHelp({ help, ...Object.fromEntries(words) }, Boolean(advice.lesson));
      this.#setLevel(details.level ?? 0);
      const left = help === "explain" && saved.walkthrough?.marks === this.#marksNow() ? saved.walkthrough : undefined;
      if (advice.lesson) this.#teach(advice.lesson, advice.taken, step ?? left?.step);
      else this.#nudge(advice);
    });
  }

  /** @param {Advice} advice */
  #nudge({ text, marks, figures, focus, rule, level }) {
    const { board, kind } = this.#stage;
    define(figures);
    board.mark([...this.#stage.marks, ...marks]);
    if (focus.length) board.bringIntoView(focus);
    // With nothing to hold back, there is nothing more to ask for.
    if (level === WHOLE_STEP) this.#setLevel(0);
    if (!rule) return say({ tone: "hint", heading: level === WHOLE_STEP ? undefined : ["A nudge"], lines: [text] });
    const [name, tier] = [techniqueName(rule), kind.techniques.find(({ name }) => name === rule)?.tier];
    say({ tone: "hint", heading: [name, tier ? tierTag(tier) : ""], lines: [text] });
  }

  /**
   * @param {Lesson} lesson
   * @param {Advice["taken"]} taken
   * @param {string} [step]
   */
  #teach(lesson, taken, step) {
    this.#taken = taken;
    byId("take").hidden = !taken;
    byId("take").textContent = taken?.label ?? "";
    this.#setTeaching(true);
    this.#stage.board.putCursor(null);
    this.#stage.board.dim([]);
    this.#stepper.open(lesson, this.#stage.kind.techniques, step);
  }

  #marksNow() {
    const { marks, sides } = this.#stage.session.board;
    return String([marks, sides]);
  }

  #goBack() {
    const { session } = this.#stage;
    this.#think(async (signal) => {
      const earlier = [...session.earlier()];
      let distance = 0;
      for (let start = 0; start < earlier.length && !distance; start += POSITIONS_IN_ONE_REQUEST) {
        const boards = earlier.slice(start, start + POSITIONS_IN_ONE_REQUEST);
        const { index } = await ask("first_right", { boards }, signal);
        if (index !== null) distance = start + index + 1;
      }
      if (!distance) return complain("It was wrong when it was opened. A hint will show where.");
      session.act({ travel: -distance });
      await session.settled();
      const lines = [`Went back ${counted(distance, "move")}. Redo brings ${distance > 1 ? "them" : "it"} back.`];
      say({ tone: "good", heading: ["Right so far"], lines });
    });
  }

  /** @param {number} level */
  #setLevel(level) {
    this.#asked = this.#level = level;
    byId("hint-label").textContent = HINT_LABELS[level % WHOLE_STEP];
    byId("hint").dataset.level = String(level);
  }

  /** @param {boolean} teaching */
  #setTeaching(teaching) {
    const focusWasInPanel = byId("panel").contains(document.activeElement);
    this.teaching = teaching;
    if (!teaching) this.#taken = undefined;
    document.body.classList.toggle("teaching", teaching);
    if (focusWasInPanel) byId("board").focus({ preventScroll: true });
  }
}
