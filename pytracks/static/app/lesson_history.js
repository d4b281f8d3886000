/** A lesson has an entry of its own in the browser's history, so that Back returns to the board. */

import { hashOf, readAddress, replaceAddress } from "../address.js";

const LESSON = "lesson";

/** The address without any help that it asks for. */
function gameAddress() {
  const names = ["game", "file", "puzzle", "board"];
  return Object.fromEntries(Object.entries(readAddress()).filter(([name]) => names.includes(name)));
}

/**
 * @param {Record<string, string>} help
 * @param {boolean} isLesson
 */
export function addressHelp(help, isLesson) {
  if (isLesson && history.state !== LESSON) {
    replaceAddress(gameAddress());
    history.pushState(LESSON, "", hashOf(gameAddress()));
  }
  replaceAddress({ ...gameAddress(), ...help });
}

/** The lesson's entry is emptied before it is left, so that Forward gives no hint that was not asked for. */
export function addressBoard() {
  if (!readAddress().help) return;
  const inLesson = history.state === LESSON;
  history.replaceState(null, "", hashOf(gameAddress()));
  if (inLesson) history.back();
}
