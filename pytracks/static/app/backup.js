/** All games, drafts and best times as one file, since a browser may clear what a site has stored. */

import { download } from "../dom.js";
import { bestTimes, offerTime } from "./clock.js";
import { counted, notify } from "./message.js";
import { Refusal } from "./server.js";
import { load, savedFiles, savedGames, saveGame, store } from "./storage.js";

const VERSION = 1;
const OPENING = /^\s*\{\s*"pytracks"\s*:\s*"games"/;

export function saveBackup() {
  const all = { pytracks: "games", version: VERSION, games: savedGames(), files: savedFiles(), times: bestTimes() };
  const name = `pytracks-games-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, new Blob([JSON.stringify(all)], { type: "application/json" }));
}

/** @param {File} file */
export async function isBackup(file) {
  const start = file.slice(0, 100).text();
  return OPENING.test(await start.catch(() => ""));
}

/**
 * Adds to what this browser has. Where both have played on from the same position, both games are kept.
 * @param {string} text
 * @param {Setup["kinds"]} kinds
 * @returns {Record<string, string>} The address of the latest game in the file.
 */
export function restore(text, kinds) {
  const { games, files, times } = parsed(text, kinds);
  const added = games.filter(restoreGame).length;
  for (const file of files) store(`file:${file.id}`, file);
  for (const time of times) offerTime(time);
  const here = games.length - added;
  const lines = [`Restored ${counted(added, "game")}, counting drafts.`, "They are listed under Open."];
  if (here) lines.splice(1, 0, `This browser had ${here} already, as far on or further.`);
  notify("Your games", lines);
  return games.length ? { game: games[0].id } : {};
}

/** @param {Saved} game */
function restoreGame(game) {
  /** @type {Saved | null} */
  const own = load(`game:${game.id}`);
  if (!own) store(`game:${game.id}`, game, true);
  else if (leadsTo(game, own)) return false;
  else if (leadsTo(own, game)) saveGame(game);
  else return restoreGame({ ...game, id: `${game.id}-${game.used.toString(36)}`, place: undefined });
  return true;
}

/**
 * Whether one game is the other, or an earlier state of it.
 * @param {Saved} earlier
 * @param {Saved} later
 */
function leadsTo(earlier, later) {
  const [start, whole] = [earlier, later].map(({ past, queue }) =>
    [...past, ...queue.filter(({ travel }) => travel !== 0)].map((change) => JSON.stringify(change)),
  );
  return start.every((change, index) => change === whole[index]);
}

/**
 * @param {string} text
 * @param {Setup["kinds"]} kinds
 * @returns {{games: Saved[], files: Collection[], times: BestTime[]}}
 */
function parsed(text, kinds) {
  /** @type {(list: unknown, type: string) => boolean} */
  const isListOf = (list, type) => Array.isArray(list) && list.every((item) => typeof item === type);
  /** @param {Position} board */
  const isBoard = ({ kind, givens, marks }) =>
    Object.hasOwn(kinds, kind) && isListOf(givens, "string") && isListOf(marks, "string");
  /** @param {Saved} game */
  const isGame = ({ id, title, board, past, future, queue, used, seconds, hints }) =>
    isBoard(board) &&
    isListOf([id, title], "string") &&
    isListOf([used, seconds, hints], "number") &&
    [past, future, queue].every((list) => isListOf(list, "object"));
  /** @param {Collection} file */
  const isFile = ({ entries, notes }) =>
    isListOf(notes, "string") && entries.length && entries.every(({ board }) => !board || isBoard(board));
  /** @param {BestTime} time */
  const isTime = ({ kind, seconds }) => Object.hasOwn(kinds, kind) && seconds >= 0;
  try {
    const all = JSON.parse(text);
    const sound = all.games.every(isGame) && all.files.every(isFile) && all.times.every(isTime);
    if (sound && all.version === VERSION) return all;
  } catch {
    // Whatever is missing, the answer is the same.
  }
  throw new Refusal("this file of games is damaged, or is from a later version. Nothing was restored");
}
