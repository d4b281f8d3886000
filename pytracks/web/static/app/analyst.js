/** Tells a setter what a draft is worth: first the verdict, and then the rest, until the draft changes. */

import { define } from "../board/figures.js";
import { button, html } from "../dom.js";
import { tierTag } from "../lesson/guide.js";
import { complain, say, sentence } from "./message.js";
import { ask, Latest } from "./server.js";

/** @import { Stage } from "./stage.js" */
/** @import { Message } from "./message.js" */

/**
 * @typedef {object} Findings
 * @property {keyof VERDICTS} verdict
 * @property {string[]} notes
 * @property {Stamp[]} [marks]
 * @property {Figures} [figures]
 * @property {{text: string, board: Position, marks: Stamp[]}[]} [repairs]
 * @property {{tier: string, score: number}} [grade]
 */

const VERDICTS = /** @type {const} */ ({
  incomplete: ["quiet", "Not a puzzle yet"],
  unknown: ["quiet", "Not known"],
  none: ["bad", "No solution"],
  many: ["open", "Many solutions"],
  one: ["good", "One solution"],
});
const PATIENCE_MILLISECONDS = 300;

export class Analyst {
  #work = new Latest(complain);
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
  }

  analyse() {
    const { board } = this.#stage.session;
    this.#work.run(async (signal) => {
      const wait = () => signal.aborted || say({ tone: "quiet", lines: ["Looking for solutions…"], working: true });
      const timer = setTimeout(wait, PATIENCE_MILLISECONDS);
      /** @type {Findings} */
      let findings = await ask("verdict", { board }, signal).finally(() => clearTimeout(timer));
      const more = ["none", "one", "many"].includes(findings.verdict);
      this.#report(findings, more);
      if (findings.verdict === "one") {
        findings = { ...findings, grade: await ask("grade", { board }, signal) };
        this.#report(findings, true);
      }
      if (!more) return;
      /** @type {Findings} */
      const rest = await ask("analyze", { board }, signal);
      this.#report({ ...findings, ...(rest.verdict === findings.verdict && rest) }, false);
    });
  }

  /**
   * Has the engine supply what the design lacks.
   * @param {string} tier
   */
  complete(tier) {
    const { session } = this.#stage;
    this.#work.run(async (signal) => {
      const lines = [`Completing the design as ${tier === "easy" || tier === "expert" ? "an" : "a"} ${tier} puzzle…`];
      await session.settled();
      say({ tone: "quiet", lines, working: true, actions: [["Stop", () => this.analyse()]] });
      session.act(await ask("complete", { board: session.board, tier }, signal));
    });
  }

  /**
   * @param {Findings} findings
   * @param {boolean} working
   */
  #report({ verdict, notes, marks = [], figures = {}, repairs = [], grade }, working) {
    const { board, session } = this.#stage;
    const [tone, title] = VERDICTS[verdict];
    define(figures);
    board.mark(marks);
    const offers = repairs.map((repair) => {
      const apply = button("Apply", () => session.act({ board: repair.board }), {
        class: "small primary",
        "aria-label": `Apply: ${repair.text}`,
      });
      const offer = html("p", { class: "repair" }, html("span", {}, repair.text), apply);
      const preview = () => board.mark([...marks, ...repair.marks]);
      for (const type of ["pointerenter", "focusin"]) offer.addEventListener(type, preview);
      for (const type of ["pointerleave", "focusout"]) offer.addEventListener(type, () => board.mark(marks));
      return offer;
    });
    const rating = grade ? [tierTag(grade.tier), html("span", { class: "tag" }, `score ${grade.score}`)] : [];
    /** @type {Message["actions"]} */
    const actions = verdict === "one" ? [["Play it", this.#play]] : [];
    say({ tone, heading: [title, ...rating], lines: [...offers, ...notes.map(sentence)], actions, working });
  }
}
