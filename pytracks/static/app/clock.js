/** The time that a game has taken, and the best times. */

import { byId } from "../dom.js";
import { load, store } from "./storage.js";

/** Runs from the first move, while the page is in view and the puzzle is not solved. */
export class Clock {
  #timer;
  #saved;

  /** @param {Saved} saved */
  constructor(saved) {
    this.#saved = saved;
    this.#timer = setInterval(() => {
      if (!document.hidden && !saved.solved && saved.past.length) saved.seconds++;
      this.show();
    }, 1000);
    this.show();
  }

  show() {
    byId("clock").textContent = onTheClock(this.#saved.seconds);
  }

  stop() {
    clearInterval(this.#timer);
  }
}

/** @param {number} seconds */
export function onTheClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @returns {BestTime[]} */
export function bestTimes() {
  return load("times") ?? [];
}

/** @param {Omit<BestTime, "seconds">} sort */
export function bestTime({ kind, width, height, tier }, times = bestTimes()) {
  return times.find(
    (time) => String([time.kind, time.width, time.height, time.tier]) === String([kind, width, height, tier]),
  );
}

/**
 * Keeps a time, if it is the best for its kind, size and tier.
 * @param {BestTime} time
 */
export function offerTime(time) {
  const times = bestTimes();
  const best = bestTime(time, times);
  if (!best || time.seconds < best.seconds) store("times", [...times.filter((other) => other !== best), time], true);
}
