/** Gives every dialog a button that closes it, and closes it on a click outside. */

import { iconButton } from "./icons.js";

export function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header")?.append(iconButton("close", "Close", () => dialog.close()));
    dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  }
}
