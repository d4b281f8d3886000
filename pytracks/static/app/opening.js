/** The ways to get a puzzle: a new one, a blank board, pasted text, a file, or one from before. */

import { goTo } from "../address.js";
import { sample } from "../board/figures.js";
import { byId, html, isTaken, onClick } from "../dom.js";
import { tierTag } from "../lesson/guide.js";
import { sentence } from "./message.js";
import { ask, Latest, Refusal } from "./server.js";
import { gameFor, load, savedGames, saveGame, store } from "./storage.js";

/** @param {Collection} collection */
export function titleOf({ name, notes }) {
  return [name, ...notes].filter(Boolean).join(" · ");
}

/**
 * @param {Collection} collection
 * @param {Partial<Saved>} details What is known of a single puzzle.
 * @returns {Record<string, string>} The address of its first puzzle, or of the one that was open last.
 */
export function keep(collection, details = {}) {
  const [{ id, board }, ...others] = collection.entries;
  if (id && board && !others.length) {
    saveGame({ ...gameFor(id, board, titleOf(collection)), ...details });
    return { game: id };
  }
  store(`file:${collection.id}`, collection);
  return { file: collection.id, puzzle: load(`place:${collection.id}`) ?? "1" };
}

/**
 * @param {Position} board
 * @returns {Saved}
 */
export function keepDraft(board) {
  const draft = gameFor(`draft-${Date.now().toString(36)}`, board);
  saveGame(draft);
  return draft;
}

/**
 * @param {{kind: string, width: number, height: number, tier: string}} order
 * @param {AbortSignal} [signal]
 */
export async function newPuzzle(order, signal) {
  return keep(await ask("new", order, signal), { tier: order.tier });
}

/**
 * Runs a dialog's work, which goes to an address, shows why it cannot, or is cancelled by closing the dialog.
 * @param {HTMLDialogElement} dialog
 */
function worker(dialog) {
  const status = /** @type {HTMLElement} */ (dialog.querySelector(".status"));
  /** @type {(text: string, working: boolean) => void} */
  const tell = (text, working) => {
    status.textContent = text;
    status.toggleAttribute("data-working", working);
  };
  const latest = new Latest((problem) => tell(sentence(problem), false));
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    latest.cancel();
    tell("", false);
  });
  /** @type {(doing: string, work: (signal: AbortSignal) => Promise<Record<string, string>>) => void} */
  return (doing, work) => {
    if (!dialog.open) dialog.showModal();
    tell(doing, true);
    latest.run(async (signal) => {
      goTo(await work(signal));
      dialog.close();
      byId("board").focus();
    });
  };
}

/**
 * @param {Setup} setup
 * @returns {(like: Saved) => void} Starts another puzzle of the same kind, size and tier.
 */
export function startNewDialog({ kinds, limits }) {
  const [dialog, form] = [byId("new", HTMLDialogElement), byId("new-form", HTMLFormElement)];
  const run = worker(dialog);
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  for (const [value, { name, emblem }] of Object.entries(kinds)) {
    const radio = html("input", { type: "radio", name: "kind", value });
    byId("kinds").append(html("label", {}, radio, sample(emblem), name));
  }
  /** @param {Record<string, string | number>} order */
  const fill = (order) => {
    for (const [name, value] of Object.entries(order)) field(name).value = String(value);
    const [width, height] = [field("width").value, field("height").value];
    for (const size of byId("sizes").querySelectorAll("input"))
      size.checked = [width, height].every((side) => side === size.value);
  };
  const order = () => {
    const [width, height] = [field("width").valueAsNumber, field("height").valueAsNumber];
    return { kind: field("kind").value, width, height, tier: field("tier").value };
  };
  const generate = () => run("Setting a puzzle…", (signal) => newPuzzle(order(), signal));

  for (const name of ["width", "height"]) {
    field(name).max = String(limits.side);
    field(name).addEventListener("input", () => fill({}));
  }
  byId("sizes").addEventListener("change", () => fill({ width: field("size").value, height: field("size").value }));
  fill(load("order") ?? { kind: "tracks", width: 8, height: 8, tier: "easy" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    store("order", order());
    if (event.submitter?.id !== "blank") return generate();
    run("", async (signal) => ({ game: keepDraft((await ask("blank", order(), signal)).board).id }));
  });
  onClick(byId("show-new"), () => dialog.showModal());
  return ({ board: { kind, width, height }, tier }) => {
    fill({ kind, width, height, tier: tier ?? "easy" });
    generate();
  };
}

/** @param {Setup} setup */
export function startOpenDialog({ kinds, limits }) {
  const dialog = byId("open", HTMLDialogElement);
  const [pasted, chooser] = [byId("pasted", HTMLTextAreaElement), byId("file", HTMLInputElement)];
  const run = worker(dialog);
  /** @type {(name: string, content: Blob) => void} */
  const read = (name, content) =>
    run("Reading…", async (signal) => {
      if (content.size > limits.bytes) throw new Refusal(`That is over the limit of ${limits.bytes / 1e6} MB.`);
      return keep(await ask("open", { name, content: await base64(content) }, signal));
    });

  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read("", new Blob([pasted.value]));
  });
  onClick(byId("choose-file"), () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) read(chooser.files[0].name, chooser.files[0]);
    chooser.value = "";
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || isTaken(event)) return;
    event.preventDefault();
    pasted.value = text;
    read("", new Blob([text]));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file.name, file);
  });
  onClick(byId("show-open"), () => {
    const worthKeeping = savedGames().filter((saved, index) => saved.past.length || index === 0);
    byId("recent").replaceChildren(...worthKeeping.map((saved) => recentItem(saved, kinds, dialog)));
    dialog.showModal();
    pasted.select();
  });
}

/**
 * @param {Saved} saved
 * @param {Setup["kinds"]} kinds
 * @param {HTMLDialogElement} dialog
 */
function recentItem({ id, title, board, tier, solved, used }, kinds, dialog) {
  const { name, emblem } = kinds[board.kind];
  const state = board.draft ? "Draft" : solved ? "Solved" : "Begun";
  const when = new Date(used).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const words = html("span", {}, `${name} ${board.width}×${board.height} `, tier ? tierTag(tier) : "");
  words.append(html("small", {}, [title, state, when].filter(Boolean).join(" · ")));
  const link = html("a", { href: `#${new URLSearchParams({ game: id })}` }, sample(emblem), words);
  return html(
    "li",
    {},
    onClick(link, () => dialog.close()),
  );
}

/**
 * The bytes go as they are, so that the server reads a file as the command line would.
 * @param {Blob} content
 */
async function base64(content) {
  const bytes = new Uint8Array(await content.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
