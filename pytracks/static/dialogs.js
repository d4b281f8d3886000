/** Gives every dialog a button that closes it, and closes it on a click outside. */

import { iconButton } from "./icons.js";

export function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("header")?.append(iconButton("close", "Close", () => dialog.close()));
    // To close as the finger lands would leave its click to the button beneath. A selection may end outside, too.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => {
      pressedOutside = event.target === dialog;
    });
    dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dialog.close());
  }
}
