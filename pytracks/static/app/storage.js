/** Keeps games, drafts and opened files in this browser. When there is no more room, the oldest go first. */

import { byId } from "../dom.js";

const PREFIX = "pytracks:";
/** What the browser would not keep, so that it lasts at least as long as the page. */
const unkept = new Map();
let lastUsed = 0;

/** A browser that blocks storage throws when it is so much as named. */
function browserStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any} Null if there is nothing, or nothing that can be read.
 */
export function load(key) {
  try {
    return JSON.parse(unkept.get(key) ?? browserStorage()?.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {boolean} precious Whether it is worth the room of other things.
 */
export function store(key, value, precious = false) {
  const text = JSON.stringify(value);
  let kept = write(key, text);
  for (const other of kept ? [] : expendable(precious).filter((other) => other !== key)) {
    browserStorage()?.removeItem(PREFIX + other);
    kept = write(key, text);
    if (kept) break;
  }
  if (kept) unkept.delete(key);
  else unkept.set(key, text);
  if (precious) byId("storage").hidden = kept;
}

/**
 * @param {string} key
 * @param {string} text
 */
function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} sort */
function keys(sort) {
  const stored = Object.keys(browserStorage() ?? {}).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unkept.keys()]);
  return [...all].filter((key) => key.startsWith(`${sort}:`));
}

/**
 * A file can be opened again, and a solved game is over. Work in progress makes way for nothing.
 * @param {boolean} precious
 */
function expendable(precious) {
  const over = precious ? savedGames().filter((saved) => saved.solved || isUntouched(saved)) : [];
  return [...keys("file"), ...over.reverse().map((saved) => `game:${saved.id}`)];
}

/** @param {Saved} saved */
function isUntouched({ board, past, future, queue }) {
  return !board.draft && !past.length && !future.length && !queue.length;
}

/** @returns {Collection[]} */
export function savedFiles() {
  return keys("file").map(load).filter(Boolean);
}

/** @returns {Saved[]} The latest first. */
export function savedGames() {
  const games = keys("game").map(load).filter(Boolean);
  return games.sort((one, other) => other.used - one.used);
}

/** @param {Saved} saved */
export function saveGame(saved) {
  saved.used = lastUsed = Math.max(Date.now(), lastUsed + 1);
  store(`game:${saved.id}`, saved, true);
}

/**
 * The game with this id, which is begun now if it is new.
 * @param {string} id
 * @param {Position} board
 * @param {string} title
 * @returns {Saved}
 */
export function gameFor(id, board, title = "") {
  const fresh = { id, title, board, past: [], future: [], queue: [], used: 0, seconds: 0, hints: 0, solved: false };
  return load(`game:${id}`) ?? fresh;
}
