/** The title of the open puzzle, and the way through the puzzles of a file. */

import { goTo, readAddress } from "../address.js";
import { byId, clamp, enable, onClick } from "../dom.js";
import { tierTag } from "../lesson/guide.js";

/**
 * @param {Saved} saved
 * @param {Kind} kind
 */
export function showHeading({ board, title, tier, notes = [] }, kind) {
  const name = `${kind.name} ${board.width}×${board.height}`;
  byId("title").replaceChildren(name, " ", tier ? tierTag(tier) : "");
  byId("subtitle").textContent = title;
  byId("show-notes").hidden = !notes.length;
  document.title = `${name}${board.draft ? " (draft)" : ""} · pytracks`;
}

/**
 * @param {Collection | null} collection
 * @param {number} number
 */
export function showPager(collection, number) {
  const total = collection?.entries.length ?? 0;
  byId("pager").hidden = !collection;
  Object.assign(byId("number", HTMLInputElement), { value: number, max: total });
  byId("total").textContent = `of ${total}`;
  enable(byId("previous"), number > 1);
  enable(byId("following"), number < total);
}

/** @param {number} distance */
export function turnPage(distance) {
  const { file, puzzle } = readAddress();
  const last = Number(byId("number", HTMLInputElement).max);
  const wanted = String(clamp(Number(puzzle) + distance, 1, last));
  if (file && wanted !== puzzle) goTo({ file, puzzle: wanted });
}

export function startPager() {
  const number = byId("number", HTMLInputElement);
  onClick(byId("previous"), () => turnPage(-1));
  onClick(byId("following"), () => turnPage(1));
  number.addEventListener("change", () =>
    turnPage(Math.round(number.valueAsNumber - Number(readAddress().puzzle)) || 0),
  );
}
