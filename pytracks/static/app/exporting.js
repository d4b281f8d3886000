/** Saves or copies the open puzzle: as text in any format, as a link, as a picture or as a PDF. */

import { byId, enable, html, onClick } from "../dom.js";
import { sentence } from "./message.js";
import { ask, Latest } from "./server.js";
import { copy } from "./sharing.js";

/** @import { Session } from "./session.js" */

/** @typedef {{name: string, type: string, text?: string, content?: string, notes: string[]}} Exported */

/**
 * @param {Setup} setup
 * @param {() => Session | undefined} session
 */
export function startExportDialog({ formats }, session) {
  const dialog = byId("export", HTMLDialogElement);
  const [format, withMarks] = [byId("format", HTMLSelectElement), byId("with-marks", HTMLInputElement)];
  const [text, picture] = [byId("exported", HTMLTextAreaElement), byId("preview", HTMLImageElement)];
  const status = byId("export-status");
  /** @type {{name: string, url: string} | null} */
  let file = null;
  let notes = "";

  /** @type {(message: string, working?: boolean) => void} */
  const tell = (message, working = false) => {
    status.textContent = message;
    status.toggleAttribute("data-working", working);
  };
  const latest = new Latest((problem) => tell(sentence(problem)));

  /** @param {Exported | null} exported */
  function offer(exported) {
    if (file) URL.revokeObjectURL(file.url);
    file = exported && { name: exported.name, url: URL.createObjectURL(blobOf(exported)) };
    text.value = exported?.text ?? "";
    picture.hidden = !exported?.type.startsWith("image/");
    text.hidden = Boolean(exported && exported.text === undefined);
    if (file && !picture.hidden) picture.src = file.url;
    const link = byId("follow", HTMLAnchorElement);
    link.hidden = !/^https:\S+\s*$/.test(text.value);
    if (!link.hidden) link.href = text.value.trim();
    enable(byId("download"), file !== null);
    enable(byId("copy"), Boolean(exported?.text));
  }

  const refresh = () =>
    latest.run(async (signal) => {
      offer(null);
      tell("", true);
      await session()?.settled();
      const details = { board: session()?.board, format: format.value, marks: withMarks.checked };
      /** @type {Exported} */
      const exported = await ask("export", details, signal);
      offer(exported);
      notes = exported.notes.map(sentence).join(" ");
      tell(notes);
    });

  onClick(byId("show-export"), () => {
    const chosen = format.value;
    const usable = formats.filter(({ kinds }) => kinds.includes(session()?.board.kind ?? ""));
    if (!usable.length) return;
    format.replaceChildren(...usable.map(({ name, description }) => html("option", { value: name }, description)));
    if (usable.some(({ name }) => name === chosen)) format.value = chosen;
    dialog.showModal();
    refresh();
  });
  for (const input of [format, withMarks]) input.addEventListener("change", refresh);
  dialog.addEventListener("close", () => latest.cancel());
  onClick(byId("download"), () => file && html("a", { href: file.url, download: file.name }).click());
  onClick(byId("copy"), async () => tell([notes, await copy(text)].join(" ").trim()));
}

/** @param {Exported} exported */
function blobOf({ type, text, content = "" }) {
  return new Blob([text ?? Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], { type });
}
