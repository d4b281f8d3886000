/** Copies an address that carries the open puzzle, with or without its marks. */

import { hashOf } from "../address.js";
import { byId, onClick } from "../dom.js";
import { sentence } from "./message.js";
import { ask, Latest } from "./server.js";

/** @import { Session } from "./session.js" */

/** @param {() => Session | undefined} session */
export function startShareDialog(session) {
  const dialog = byId("share", HTMLDialogElement);
  const [field, withMarks] = [byId("address", HTMLTextAreaElement), byId("share-marks", HTMLInputElement)];
  const status = byId("share-status");
  const latest = new Latest((problem) => status.replaceChildren(sentence(problem)));
  const copyIt = async () => status.replaceChildren(field.value ? await copy(field) : "");
  byId("share-reach").textContent = reach();

  const refresh = () =>
    latest.run(async (signal) => {
      const open = session();
      if (!open) return;
      field.value = status.textContent = "";
      // Safari lets a page copy only while it handles a tap, so what is known already is not asked for.
      let board = !withMarks.checked && !open.saved.queue.length && open.shown?.code;
      if (!board) {
        await open.settled();
        board = String((await ask("share", { board: open.board, marks: withMarks.checked }, signal)).code);
      }
      field.value = new URL(location.pathname + hashOf({ board }), location.origin).href;
      await copyIt();
    });

  onClick(byId("show-share"), () => {
    if (!session()) return;
    withMarks.checked = false;
    dialog.showModal();
    refresh();
  });
  withMarks.addEventListener("change", refresh);
  dialog.addEventListener("close", () => dialog.open || latest.cancel());
  onClick(byId("copy-address"), copyIt);
}

function reach() {
  if (["127.0.0.1", "localhost", "[::1]"].includes(location.hostname)) {
    return "This address names your own computer. Others can paste it into any pytracks page.";
  }
  const lets = "Anyone who has this address, and can reach this server, can use it.";
  return location.protocol === "http:" ? lets : "Anyone can open this address.";
}

/**
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<string>} What to tell the player.
 */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    // The clipboard is open only to secure pages, which one on another machine of the network is not.
    return document.execCommand("copy") ? "Copied." : "The text is selected, ready to copy.";
  }
}
