/** Keeping a puzzle that has just come, and the dialogs that wait for one. */

import { goTo } from "../address.js";
import { byId } from "../dom.js";
import { notify, sentence } from "./message.js";
import { Latest } from "./server.js";
import { gameFor, load, saveGame, store } from "./storage.js";

/**
 * Keeps puzzles in this browser, and shows whatever there is to know about how they were read.
 * @param {Collection} collection
 * @param {Partial<Saved>} details What is known of a single puzzle.
 * @returns {Record<string, string>} The address of its first puzzle, or of the one that was open last.
 */
export function keep(collection, details = {}) {
  const { name, notes, entries } = collection;
  const [{ id, board }, ...others] = entries;
  if (notes.length) showNotes(notes);
  if (id && board && !others.length) {
    saveGame({ ...gameFor(id, board, name), notes, ...details });
    return { game: id };
  }
  store(`file:${collection.id}`, collection);
  return { file: collection.id, puzzle: load(`place:${collection.id}`) ?? "1" };
}

/** @param {string[]} notes */
export function showNotes(notes) {
  notify("Before you start", notes.map(sentence));
}

/**
 * @param {Position} board
 * @returns {Saved}
 */
export function keepDraft(board) {
  const draft = gameFor(`draft-${Date.now().toString(36)}`, board);
  saveGame(draft);
  return draft;
}

/**
 * Runs a dialog's work, which goes to an address, shows why it cannot, or is cancelled by closing the dialog.
 * @param {HTMLDialogElement} dialog
 */
export function worker(dialog) {
  const status = /** @type {HTMLElement} */ (dialog.querySelector(".status"));
  /** @type {(text: string, working: boolean) => void} */
  const tell = (text, working) => {
    status.textContent = text;
    status.toggleAttribute("data-working", working);
  };
  const latest = new Latest((problem) => tell(sentence(problem), false));
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    latest.cancel();
    tell("", false);
  });
  /** @type {(doing: string, work: (signal: AbortSignal) => Promise<Record<string, string> | void>) => void} */
  return (doing, work) => {
    if (!dialog.open) dialog.showModal();
    tell(doing, true);
    latest.run(async (signal) => {
      const address = await work(signal);
      if (!address) return dialog.close(); // The work goes on in another dialog.
      goTo(address);
      dialog.close();
      byId("board").focus();
    });
  };
}
