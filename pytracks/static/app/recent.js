/** The list of earlier games and drafts. */

import { hashOf } from "../address.js";
import { CELL, stamped } from "../board/figures.js";
import { button, byId, html, onClick, svg } from "../dom.js";
import { tierTag } from "../lesson/guide.js";
import { savedFiles, savedGames } from "./storage.js";

const LISTED_AT_ONCE = 20;

/**
 * @param {Setup["kinds"]} kinds
 * @param {HTMLDialogElement} dialog
 */
export function listGames(kinds, dialog) {
  const [list, games, files] = [byId("recent"), savedGames(), savedFiles()];
  /** @type {Map<string | undefined, {file: string, puzzle: string}>} */
  const inFiles = new Map();
  for (const { id: file, entries } of files) {
    for (const [index, { id }] of entries.entries()) inFiles.set(id, { file, puzzle: String(index + 1) });
  }

  /** @param {Saved} saved */
  function item({ id, title, board, tier, solved, used, past, place }) {
    const address = files.some((file) => file.id === place?.file) ? place : inFiles.get(id);
    const number = (address ?? place)?.puzzle;
    const state = board.draft ? "Draft" : solved ? "Solved" : past.length ? "Begun" : "Not begun";
    const when = new Date(used).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const kind = kinds[board.kind];
    const words = html("span", {}, `${kind.name} ${board.width}×${board.height} `, tier ? tierTag(tier) : "");
    words.append(html("small", {}, [title, number && `Puzzle ${number}`, state, when].filter(Boolean).join(" · ")));
    const link = html("a", { href: hashOf(address ?? { game: id }) }, miniature(board, kind), words);
    onClick(link, () => dialog.close());
    return html("li", {}, link);
  }

  const older = html("li", {}, button("Show older ones", extend));
  function extend() {
    older.remove();
    list.append(...games.splice(0, LISTED_AT_ONCE).map(item), ...(games.length ? [older] : []));
  }
  list.replaceChildren();
  extend();
}

/**
 * @param {Position} board
 * @param {Kind} kind
 */
function miniature({ width, height, givens, marks }, kind) {
  /** @type {(rows: string[], figures: Record<string, string>) => SVGElement[]} */
  const layer = (rows, figures) =>
    rows.flatMap((symbols, row) =>
      [...symbols].flatMap((symbol, column) => (figures[symbol] ? [stamped([figures[symbol], row, column])] : [])),
    );
  const box = { x: -CELL / 2, y: -CELL / 2, width: width * CELL, height: height * CELL };
  const attributes = { class: "miniature", viewBox: Object.values(box).join(" "), "aria-hidden": true };
  return svg("svg", attributes, svg("rect", box), ...layer(givens, kind.givens), ...layer(marks, kind.symbols));
}
