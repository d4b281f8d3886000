/** Playing a puzzle: the tools, what is said after each move, and the end. */

import { sample } from "../board/figures.js";
import { button, byId, html } from "../dom.js";
import { bestTime, Clock, offerTime, onTheClock } from "./clock.js";
import { Coach } from "./coach.js";
import { counted, say } from "./message.js";
import { settings } from "./settings.js";

/** @import { Stage } from "./stage.js" */
/** @import { Stepper } from "../lesson/stepper.js" */

const MOST_RULES_SHOWN = 6;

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
    this.#clock = new Clock(stage.session.saved);
    const tools = stage.controls.tools.map(({ name, symbol }, index) => {
      const tool = button(sample(stage.kind.symbols[symbol]), () => this.#choose(index === 1, false));
      tool.append(name);
      return tool;
    });
    byId("tools").replaceChildren(...tools);
    this.#choose(false, false);
  }

  close() {
    this.#clock.stop();
    this.coach.stop();
  }

  acted() {
    this.coach.dismiss();
    this.#stage.sketch();
  }

  /**
   * @param {Shown} shown
   * @param {Action} action
   */
  show({ progress }, { travel }) {
    const { saved } = this.#stage.session;
    if (progress?.solved && !saved.solved) this.#finish(travel !== undefined);
    saved.solved = Boolean(progress?.solved);
    this.redraw();
  }

  /** @param {Record<string, string>} address The browser has gone back or forwards within this game. */
  follow(address) {
    this.coach.stop();
    this.redraw();
    this.coach.resume(address);
  }

  redraw() {
    if (this.coach.teaching) return;
    this.#stage.draw();
    this.#clock.show();
    this.#report();
  }

  restart() {
    const { session } = this.#stage;
    const { saved } = session;
    session.settled().then(() => {
      if (saved.solved) Object.assign(saved, { result: effortOf(saved), seconds: 0, hints: 0 });
      session.act({ board: { ...session.board, marks: [], sides: [] } });
    });
  }

  /** @param {boolean} again Whether Undo or Redo has led to the answer, which then has the time that it had before. */
  #finish(again) {
    const { session, board } = this.#stage;
    const { saved } = session;
    const { kind, width, height } = saved.board;
    board.celebrate();
    if (again) return Object.assign(saved, saved.result);
    const start = [...session.earlier()].at(-1);
    const unaided = !saved.result && !saved.hints && start && !/[^_,]/.test(String([start.marks, start.sides]));
    if (unaided && saved.tier) offerTime({ kind, width, height, tier: saved.tier, seconds: saved.seconds });
    saved.result = effortOf(saved);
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

  #report() {
    const { session, controls, kind } = this.#stage;
    const { solved, broken } = session.shown?.progress ?? { solved: false, broken: [] };
    if (this.#asking) say({ tone: "hint", heading: ["Why?"], lines: ["Choose a cell, to see what settles it."] });
    else if (solved) {
      say({ tone: "solved", heading: ["Solved!"], lines: [achievement(session.saved)], actions: [this.#onwards] });
    } else if (broken.length && settings.errors) {
      const more = broken.length - MOST_RULES_SHOWN;
      const lines = [...broken.slice(0, MOST_RULES_SHOWN), more > 0 ? `And ${more} more.` : ""];
      say({ tone: "bad", lines, unasked: true });
    } else {
      const how = controls.instructions[matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"];
      const [goal, ...rules] = kind.rules.map((rule) => html("p", { class: "goal" }, rule));
      say({ tone: "quiet", lines: [goal, how, ...(session.saved.past.length ? [] : rules)], unasked: true });
    }
  }
}

/** @param {Saved} saved */
function effortOf({ seconds, hints }) {
  return { seconds, hints };
}

/** @param {Saved} saved */
function achievement({ board, tier, seconds, hints, past }) {
  if (!past.length) return "This board came with its answer on it.";
  const help = hints ? counted(hints, "hint") : "no hints";
  if (!settings.clock) return `With ${help}.`;
  const time = seconds < 60 ? counted(seconds, "second") : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  const best = tier && bestTime({ ...board, tier });
  return `In ${time}, with ${help}.${best ? ` Your best is ${onTheClock(best.seconds)}.` : ""}`;
}
