/** Playing a puzzle: the tools, what is said after each move, and the end. */

import { sample } from "../board/figures.js";
import { button, byId, html } from "../dom.js";
import { Coach } from "./coach.js";
import { complain, counted, say } from "./message.js";

/** @import { Stage } from "./stage.js" */
/** @import { Stepper } from "../lesson/stepper.js" */

const MOST_RULES_SHOWN = 2;

export class Play {
  #stage;
  #onwards;
  #asking = false;
  #clock;

  /**
   * @param {Stage} stage
   * @param {Stepper} stepper
   * @param {[string, () => void]} onwards What to offer once the puzzle is solved.
   */
  constructor(stage, stepper, onwards) {
    this.#stage = stage;
    this.#onwards = onwards;
    this.coach = new Coach(stage, stepper, () => this.#report());
    this.#clock = setInterval(() => this.#tick(), 1000);
    const tools = stage.controls.tools.map(({ name, symbol }, index) => {
      const tool = button(sample(stage.kind.symbols[symbol]), () => this.#choose(index === 1, false));
      tool.append(name);
      return tool;
    });
    byId("tools").replaceChildren(...tools);
    this.#choose(false, false);
  }

  close() {
    clearInterval(this.#clock);
    this.coach.stop();
  }

  acted() {
    this.coach.dismiss();
    this.#stage.sketch();
  }

  /** @param {Shown} shown */
  show({ progress }) {
    const { saved } = this.#stage.session;
    if (progress?.solved && !saved.solved) this.#stage.board.celebrate();
    saved.solved = Boolean(progress?.solved);
    this.#stage.draw();
    this.#report();
  }

  restart() {
    const { session } = this.#stage;
    session.settled().then(() => {
      if (session.saved.solved) Object.assign(session.saved, { seconds: 0, hints: 0 });
      session.act({ board: { ...session.board, marks: [], sides: [] } });
    });
  }

  /** The next cell chosen is asked about, and not marked. */
  toggleWhy() {
    this.coach.dismiss();
    this.#choose(this.#stage.secondTool, !this.#asking);
  }

  /** @param {Point} point */
  hover(point) {
    if (this.coach.teaching) return null;
    return this.#asking && this.#stage.targetAt(point) ? point.place : this.#stage.targetAt(point);
  }

  /**
   * @param {Press} press
   * @returns {Gesture | null}
   */
  press(press) {
    if (this.coach.teaching) return null;
    if (!this.#asking) return this.#stage.mark(press);
    return this.#stage.targetAt(press.point) && { tap: () => this.#why(press.point.place) };
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { cursor } = this.#stage;
    if (this.coach.takeKey(event)) return true;
    if (this.coach.teaching) return false;
    const key = event.ctrlKey || event.altKey ? "" : event.key.toLowerCase();
    if (key === "w" || (this.#asking && (key === "enter" || key === " "))) {
      if (cursor.visible && !cursor.onHint) this.#why(cursor.place);
      else this.toggleWhy();
    } else if (key === "escape" && this.#asking) this.toggleWhy();
    else return this.#stage.markByKey(event);
    return true;
  }

  /** @param {Place} place */
  #why(place) {
    this.#stage.cursor.put(place, this.#stage.cursor.visible);
    this.#choose(this.#stage.secondTool, false);
    this.coach.why(place);
  }

  /**
   * @param {boolean} secondTool
   * @param {boolean} asking
   */
  #choose(secondTool, asking) {
    this.#stage.secondTool = secondTool;
    const changed = this.#asking !== asking;
    this.#asking = asking;
    const pressed = [!asking && !secondTool, !asking && secondTool, asking];
    for (const [index, tool] of [...byId("tools").children, byId("why")].entries()) {
      tool.setAttribute("aria-pressed", String(pressed[index]));
    }
    this.#stage.board.container.classList.toggle("asking", asking);
    if (changed) this.#report();
  }

  #tick() {
    const { saved } = this.#stage.session;
    if (!document.hidden && !saved.solved && saved.past.length) saved.seconds++;
  }

  #report() {
    const { session, controls } = this.#stage;
    const { solved, broken } = session.shown?.progress ?? { solved: false, broken: [] };
    if (this.#asking) say({ tone: "hint", heading: ["Why?"], lines: ["Choose a cell, to see what settles it."] });
    else if (solved) {
      say({ tone: "solved", heading: ["Solved!"], lines: [achievement(session.saved)], actions: [this.#onwards] });
    } else if (broken.length) {
      const more = broken.length - MOST_RULES_SHOWN;
      complain([...broken.slice(0, MOST_RULES_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join(" "));
    } else {
      const how = controls.instructions[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"];
      say({ tone: "quiet", lines: [html("p", { class: "goal" }, controls.goal), how] });
    }
  }
}

/** @param {Saved} saved */
function achievement({ seconds, hints, past }) {
  if (!past.length) return "This board came with its answer on it.";
  const time = seconds < 60 ? counted(seconds, "second") : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `In ${time}, ${hints ? `with ${counted(hints, "hint")}` : "with no hints"}.`;
}
