/** The dialog in which a player checks what was read from a picture, before playing it. */

import { byId, html } from "../../dom.js";
import { sentence } from "../message.js";
import { keep, worker } from "../opening.js";
import { ask, Latest } from "../server.js";
import { Comparison } from "./comparison.js";
import { decode } from "./decoding.js";

/**
 * @param {Setup["limits"]} limits
 * @returns {(file: File, signal: AbortSignal) => Promise<void>} Reads a picture, and opens the dialog on it.
 */
export function startPictureDialog(limits) {
  const dialog = byId("reading", HTMLDialogElement);
  const [verdict, tabs] = [byId("reading-verdict"), byId("reading-boards")];
  const run = worker(dialog);
  /** @type {(text: string, isGood?: boolean) => void} */
  const tell = (text, isGood = false) => {
    verdict.textContent = sentence(text);
    verdict.classList.toggle("good", isGood);
  };
  const drawing = new Latest(tell);
  /** @type {{name: string, comparisons: Comparison[], shown: number}} */
  let current = { name: "", comparisons: [], shown: 0 };

  function redraw() {
    const comparison = current.comparisons[current.shown];
    const { board, warning } = comparison.reading;
    return drawing.run(async (signal) => {
      /** @type {DrawnReading} */
      const drawn = await ask("reading", { board }, signal);
      comparison.show(drawn);
      if (warning) tell(`this board ${warning}`);
      else tell(`this board ${drawn.fault || "has one solution"}`, !drawn.fault);
    });
  }

  function corrected() {
    current.comparisons[current.shown].reading.warning = "";
    redraw();
  }

  /** @param {number} index */
  function show(index) {
    current.shown = index;
    byId("comparison").replaceChildren(current.comparisons[index].element);
    byId("reading-options").replaceChildren(current.comparisons[index].choices);
    return redraw();
  }

  /** @type {(reading: Reading, index: number) => HTMLElement} */
  function tab({ warning }, index) {
    const input = html("input", { type: "radio", name: "board" });
    input.checked = index === 0;
    input.addEventListener("change", () => show(index));
    return html("label", {}, input, `Board ${index + 1}${warning ? " (check)" : ""}`);
  }

  byId("reading-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, comparisons, shown } = current;
    run("Opening…", async (signal) => {
      const boards = comparisons.map(({ reading }) => reading.board);
      const address = keep(await ask("readings", { name, boards }, signal));
      return address.file ? { ...address, puzzle: String(shown + 1) } : address;
    });
  });

  return async (file, signal) => {
    /** @type {{readings: Reading[]}} */
    const { readings } = await ask("picture", await decode(file, limits), signal);
    current = { name: file.name, comparisons: readings.map((one) => new Comparison(one, corrected)), shown: 0 };
    tabs.replaceChildren(...readings.map(tab));
    tabs.hidden = readings.length === 1;
    await show(0);
    signal.throwIfAborted();
    if (!dialog.open) dialog.showModal();
  };
}
