/** Replies that need no engine, so that there is a board while it loads: from the build, and from the last visit. */

import { load } from "../app/storage.js";

/**
 * @typedef {object} Ready
 * @property {string} version
 * @property {string[]} quick The questions that need no search.
 * @property {Setup} setup
 * @property {{order: Record<string, string | number>, collection: Collection, shown: Shown}[]} puzzles
 */

/** @typedef {Record<string, any>} Request */

const LAST = "pytracks-site:last";
/** Games need the browser's room more than this does. */
const MOST_CHARACTERS = 100_000;

/** @type {Promise<Ready | null>} */
const ready = fetch(new URL("ready.json", import.meta.url))
  .then((response) => response.json())
  .catch(() => null);

/** @type {Shown | undefined} */
let lastShown;

/** @param {Request} request */
export async function isQuick(request) {
  return (await ready)?.quick.includes(request.ask) ?? false;
}

/**
 * @param {Request} request
 * @param {boolean} isLoading Whether the engine would keep the player waiting.
 * @returns {Promise<object | undefined>}
 */
export async function readyReply({ ask, ...details }, isLoading) {
  const { version, setup, puzzles = [] } = (await ready) ?? {};
  if (ask === "setup") return setup;
  if (!isLoading) return undefined;
  if (ask === "new") {
    const fitting = puzzles.filter(({ order }) => Object.keys(details).every((key) => details[key] === order[key]));
    const unplayed = fitting.filter(({ collection }) => !load(`game:${collection.entries[0].id}`));
    return unplayed[Math.floor(Math.random() * unplayed.length)]?.collection;
  }
  if (!isDrawing(ask)) return undefined;
  const known = [...puzzles.map(({ shown }) => shown), ...recalled(version)];
  return known.find(({ board }) => JSON.stringify({ board }) === JSON.stringify(details));
}

/**
 * @param {Request} request
 * @param {any} reply
 */
export function remember(request, reply) {
  if (isDrawing(request.ask) && reply.scene) lastShown = reply;
}

/** @param {string} question */
function isDrawing(question) {
  return question === "move" || question === "edit";
}

/**
 * @param {string | undefined} version Another version may draw a board in another way.
 * @returns {Shown[]}
 */
function recalled(version) {
  try {
    const last = JSON.parse(localStorage.getItem(LAST) ?? "null");
    return last && last.version === version ? [last.shown] : [];
  } catch {
    return [];
  }
}

ready.then((known) => {
  const keep = () => {
    const text = JSON.stringify({ version: known?.version, shown: lastShown });
    try {
      if (lastShown && text.length < MOST_CHARACTERS) localStorage.setItem(LAST, text);
    } catch {
      // With no room, the next visit waits for the engine.
    }
  };
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
});
