/** The Open dialog, and whatever is pasted or dropped onto the page: text, pictures, files and folders. */

import { readAddress } from "../address.js";
import { byId, isTaken, onClick } from "../dom.js";
import { isBackup, restore } from "./backup.js";
import { keep, worker } from "./opening.js";
import { isPicture } from "./pictures/decoding.js";
import { startPictureDialog } from "./pictures/dialog.js";
import { listGames } from "./recent.js";
import { ask, Refusal } from "./server.js";

const MOST_FILES = 200;
const SHARED_ADDRESS = /^\S*(#(?:\S*&)?board=\S*)$/;

/** @param {Setup} setup */
export function startOpenDialog({ kinds, limits }) {
  const dialog = byId("open", HTMLDialogElement);
  const [pasted, chooser] = [byId("pasted", HTMLTextAreaElement), byId("file", HTMLInputElement)];
  const [run, readPicture] = [worker(dialog), startPictureDialog(limits)];

  /** @param {File[] | Promise<File[]>} coming Text is a file with no name. */
  function receive(coming) {
    if (!dialog.open) listGames(kinds, dialog);
    run("Reading…", async (signal) => {
      const files = await coming;
      if (files.length === 1 && isPicture(files[0])) return readPicture(files[0], signal);
      if (files.length === 1 && (await isBackup(files[0]))) return restore(await files[0].text(), kinds);
      return keep(await (files.length === 1 ? read(files[0], limits, signal) : readAll(files, limits, signal)));
    });
  }

  /** @param {string} text */
  function receiveText(text) {
    pasted.value = text;
    const hash = text.trim().match(SHARED_ADDRESS)?.[1];
    if (hash) run("", async () => ({ board: readAddress(hash).board }));
    else receive([new File([text], "")]);
  }

  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    receiveText(pasted.value);
  });
  for (const id of ["choose-file", "restore"]) onClick(byId(id), () => chooser.click());
  chooser.addEventListener("change", () => {
    byId("settings", HTMLDialogElement).close();
    if (chooser.files?.length) receive([...chooser.files]);
    chooser.value = "";
  });
  const camera = byId("camera", HTMLInputElement);
  onClick(byId("take-photo"), () => camera.click());
  camera.addEventListener("change", () => {
    if (camera.files?.length) receive([...camera.files]);
    camera.value = "";
  });
  addEventListener("paste", (event) => {
    const [text, files] = [event.clipboardData?.getData("text"), [...(event.clipboardData?.files ?? [])]];
    // Cells copied from a spreadsheet come with a picture of themselves, so text goes first.
    if (text ? isTaken(event) : !files.length) return;
    event.preventDefault();
    if (text) receiveText(text);
    else receive(files);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const text = event.dataTransfer?.getData("text");
    if (!items.length && event.target === pasted) return;
    event.preventDefault();
    if (items.length) receive(filesIn(items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile())));
    else if (text) receiveText(text);
  });
  onClick(byId("show-open"), () => {
    listGames(kinds, dialog);
    dialog.showModal();
    pasted.select();
  });
}

/**
 * The bytes go as they are, so that they are read as the command line would read them.
 * @param {File} file
 * @param {Setup["limits"]} limits
 * @param {AbortSignal} signal
 * @returns {Promise<Collection>}
 */
async function read(file, limits, signal) {
  if (file.size > limits.bytes) throw new Refusal(`that is over the limit of ${limits.bytes / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return ask("open", { name: file.name, content }, signal);
}

/**
 * Several files are gone through as one. A file that holds no puzzle costs only a note.
 * @param {File[]} files
 * @param {Setup["limits"]} limits
 * @param {AbortSignal} signal
 * @returns {Promise<Collection>}
 */
async function readAll(files, limits, signal) {
  if (files.length > MOST_FILES) throw new Refusal(`at most ${MOST_FILES} files can be opened at once`);
  /** @type {Collection} */
  const all = { id: "", name: `${files.length} files`, entries: [], notes: [] };
  for (const file of files.toSorted((one, other) => one.name.localeCompare(other.name, [], { numeric: true }))) {
    try {
      const { id, name, entries, notes } = await read(file, limits, signal);
      all.id = ((Number.parseInt(all.id || "0", 16) * 15 + Number.parseInt(id, 16)) % 2 ** 48).toString(16);
      all.entries.push(...entries.map((entry) => ({ ...entry, name })));
      all.notes.push(...notes.map((note) => `In ${name}: ${note}`));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      all.notes.push(`Skipped ${file.name}: ${error.message}`);
    }
  }
  if (!all.entries.length) throw new Refusal(all.notes[0] ?? "that folder is empty");
  return all;
}

/**
 * The files that were dropped, and those inside any folders, as far as one past the limit. Hidden ones are left.
 * @param {(FileSystemEntry | File | null)[]} dropped
 * @returns {Promise<File[]>}
 */
async function filesIn(dropped) {
  /** @type {File[]} */
  const files = [];
  for (const entry of dropped) {
    if (!entry || files.length > MOST_FILES) continue;
    if (entry instanceof File) files.push(entry);
    else if (entry.isFile) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      files.push(await new Promise((give, fail) => fileEntry.file(give, fail)).catch(unreadable));
    } else dropped.push(...(await entriesOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
  }
  return files;
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesOf(folder) {
  const [reader, entries] = [folder.createReader(), /** @type {FileSystemEntry[]} */ ([])];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((give, fail) => reader.readEntries(give, fail)).catch(unreadable);
    if (!batch.length) return entries;
    entries.push(...batch.filter(({ name }) => !name.startsWith(".")));
  }
}

/** @returns {never} */
function unreadable() {
  throw new Refusal("the browser could not read that");
}
