/** Changes the size of a draft. */

import { byId, onClick } from "../dom.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Setup} setup
 * @param {() => Session | undefined} session
 */
export function startResizeDialog({ limits }, session) {
  const dialog = byId("resize", HTMLDialogElement);
  const [columns, rows] = [byId("columns", HTMLInputElement), byId("rows", HTMLInputElement)];
  onClick(byId("show-resize"), () => {
    Object.assign(columns, { value: session()?.board.width, max: limits.side });
    Object.assign(rows, { value: session()?.board.height, max: limits.side });
    dialog.showModal();
  });
  byId("resize-form").addEventListener("submit", (event) => {
    event.preventDefault();
    session()?.act({ width: columns.valueAsNumber, height: rows.valueAsNumber });
    dialog.close();
  });
}
