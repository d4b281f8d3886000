/** The page that `explain -o FILE.html` writes. It holds its own lesson, and needs no server. */

import { readAddress, replaceAddress } from "./address.js";
import { Board } from "./board/board.js";
import { Pointers } from "./board/pointer.js";
import { startDialogs } from "./dialogs.js";
import { byId, html, isTaken, onClick } from "./dom.js";
import { drawIcons } from "./icons.js";
import { startCellNames } from "./lesson/cell_names.js";
import { CELL_NAMES, keySections, rulesSection, techniquesSection } from "./lesson/guide.js";
import { Stepper } from "./lesson/stepper.js";
import { startTheme } from "./theme.js";

/** @type {{lesson: Lesson, guide: Guide}} */
const { lesson, guide } = JSON.parse(byId("data").textContent ?? "");

drawIcons();
startDialogs();
startTheme(byId("theme"), null);
byId("guide").append(html("p", {}, CELL_NAMES), rulesSection(guide), ...keySections(guide), techniquesSection(guide));
byId("legend").append(...keySections(guide));
onClick(byId("show-help"), () => byId("help", HTMLDialogElement).showModal());

const board = new Board(byId("board"), byId("zoom"));
new Pointers(board);
startCellNames(board);
const stepper = new Stepper(byId("lesson"), board);
stepper.onShow = (/** @type {Frame} */ frame) => replaceAddress({ step: frame.name });
stepper.open(lesson, guide.techniques, readAddress().step);
addEventListener("hashchange", () => stepper.goToFrame(readAddress().step));
addEventListener("keydown", (event) => {
  if (!isTaken(event) && (stepper.takeKey(event) || board.takeKey(event))) event.preventDefault();
});
