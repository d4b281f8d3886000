/** Tells a setter what a draft is worth: first the verdict, and then the rest, until the draft changes. */

import { define } from "../board/figures.js";
import { button, byId, enable, html } from "../dom.js";
import { withCellNames } from "../lesson/cell_names.js";
import { tierTag } from "../lesson/guide.js";
import { say, sentence } from "./message.js";
import { ask, Latest } from "./server.js";

/** @import { Stage } from "./stage.js" */
/** @import { Message } from "./message.js" */

/**
 * @typedef {object} Findings
 * @property {keyof VERDICTS} verdict
 * @property {string[]} notes
 * @property {boolean} final Whether there is nothing more to find out.
 * @property {Stamp[]} [marks]
 * @property {Figures} [figures]
 * @property {{text: string, clues: Move[], marks: Stamp[]}[]} [repairs]
 * @property {{tier: string, score: number}} [grade]
 */

const VERDICTS = /** @type {const} */ ({
  incomplete: ["quiet", "Not a puzzle yet"],
  unknown: ["quiet", "Not known"],
  none: ["bad", "No solution"],
  unlike: ["bad", "No solution with this answer"],
  many: ["open", "Many solutions"],
  one: ["good", "One solution"],
});
const PATIENCE_MILLISECONDS = 300;

export class Analyst {
  #work = new Latest((problem) => {
    this.cancel();
    say({ tone: "bad", lines: [sentence(problem)], actions: [["Check the draft", () => this.analyse()]] });
  });
  #patience = 0;
  #stage;
  #play;

  /**
   * @param {Stage} stage
   * @param {() => void} play
   */
  constructor(stage, play) {
    this.#stage = stage;
    this.#play = play;
  }

  cancel() {
    this.#work.cancel();
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  /** The draft has changed, so the verdict stands no longer. It stays a moment, since the next is seldom far behind. */
  withdraw() {
    this.#work.cancel();
    for (const offer of byId("message").querySelectorAll("button:not(.more)")) enable(offer, false);
    this.#patience ||= setTimeout(() => {
      this.#stage.board.mark([]);
      say({ tone: "quiet", lines: ["Your latest changes have not been checked yet…"], working: true });
    }, PATIENCE_MILLISECONDS);
  }

  analyse() {
    const { board } = this.#stage.session;
    this.cancel();
    this.withdraw();
    this.#work.run(async (signal) => {
      /** @type {Findings} */
      let findings = await ask("verdict", { board }, signal);
      clearTimeout(this.#patience);
      this.#patience = 0;
      this.#report(findings);
      if (findings.verdict === "one") {
        findings = { ...findings, grade: await ask("grade", { board }, signal) };
        this.#report(findings);
      }
      for (const patient of [false, true]) {
        if (findings.final) return;
        const more = await ask("analyze", { board, patient }, signal);
        if (more.verdict === findings.verdict) findings = { ...findings, ...more };
        this.#report({ ...findings, final: findings.final || patient });
      }
    });
  }

  /**
   * Has the engine supply what the design lacks.
   * @param {string} tier
   */
  async complete(tier) {
    const { session } = this.#stage;
    await session.settled(); // Or the analysis of the last change would cancel this.
    this.cancel();
    this.#work.run(async (signal) => {
      const lines = [`Looking for clues that make it ${tier}…`];
      say({ tone: "quiet", lines, working: true, actions: [["Stop", () => this.analyse()]] });
      const { board, text, tiers, marks, figures } = await ask("complete", { board: session.board, tier }, signal);
      if (board) return session.act({ board });
      define(figures);
      this.#stage.board.mark(marks);
      const actions = tiers.map((/** @type {string} */ other) => [`Make it ${other}`, () => this.complete(other)]);
      say({ tone: "bad", lines: [sentence(text)], actions });
    });
  }

  /** @param {Findings} findings */
  #report({ verdict, notes, final, marks = [], figures = {}, repairs = [], grade }) {
    const { board, session } = this.#stage;
    const [tone, title] = VERDICTS[verdict];
    define(figures);
    board.mark(marks);
    const offers = repairs.map((repair) => {
      const apply = button("Apply", () => session.act({ clues: repair.clues }), {
        class: "small primary",
        "aria-label": `Apply: ${repair.text}`,
      });
      const offer = html("p", { class: "repair" }, html("span", {}, ...withCellNames(repair.text)), apply);
      const preview = () => board.mark([...marks, ...repair.marks]);
      for (const type of ["pointerenter", "focusin"]) offer.addEventListener(type, preview);
      for (const type of ["pointerleave", "focusout"]) offer.addEventListener(type, () => board.mark(marks));
      return offer;
    });
    const rating = grade ? [tierTag(grade.tier), html("span", { class: "tag" }, `score ${grade.score}`)] : [];
    /** @type {Message["actions"]} */
    const actions = verdict === "one" ? [["Play it", this.#play]] : [];
    const lines = [...offers, ...notes.map(sentence)];
    // A small screen has no other place for the instructions, but they must not push a repair out of sight.
    if (!session.saved.past.length && !offers.length && ["incomplete", "many"].includes(verdict)) {
      lines.unshift(html("p", { class: "cramped" }, this.#stage.controls.editing.instructions));
    }
    say({ tone, heading: [title, ...rating], lines, actions, working: !final, unasked: true });
  }
}
