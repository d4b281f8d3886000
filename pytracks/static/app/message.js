/** The card beside the board, where the page says things, and the dialog for what must be read or will not fit. */

import { button, byId, html } from "../dom.js";
import { withCellNames } from "../lesson/cell_names.js";

/**
 * @typedef {object} Message
 * @property {"quiet" | "hint" | "good" | "bad" | "open" | "solved"} tone
 * @property {(Node | string)[]} [heading]
 * @property {(Node | string)[]} lines
 * @property {[label: string, action: () => void][]} [actions] The first is the likeliest.
 * @property {boolean} [working]
 * @property {boolean} [unasked] Whether it follows a move, so that to make room for it would move the board.
 */

/** @type {{parts: HTMLElement[], lines: HTMLElement[], header: HTMLElement | null, unasked: boolean}} */
let said = { parts: [], lines: [], header: null, unasked: false };
const more = button("More…", showAll, { class: "more" });

/** @param {Message} message */
export function say({ tone, heading, lines, actions = [], working = false, unasked = false }) {
  const card = byId("message");
  const hadFocus = card.contains(document.activeElement);
  const buttons = actions.map(([label, action], index) => button(label, action, { class: index ? "" : "primary" }));
  const header = heading ? html("header", {}, html("h2", {}, ...heading)) : null;
  const paragraphs = lines.filter(Boolean).map(paragraph);
  const parts = [...(header ? [header] : []), ...paragraphs];
  if (buttons.length) parts.push(html("div", { class: "actions" }, ...buttons));
  card.dataset.tone = tone;
  card.toggleAttribute("data-working", working);
  more.remove();
  // Saying the same again would make a screen reader repeat it after every move.
  const same = card.textContent === parts.map((part) => part.textContent).join("");
  if (!same || card.querySelector("button")) {
    said = { parts, lines: paragraphs, header, unasked };
    card.replaceChildren(...parts);
    if (hadFocus) (buttons[0] ?? byId("board")).focus();
  }
  fit();
}

/** Gives back the room that the card has taken from the board. */
export function shrinkCard() {
  byId("message").style.minHeight = "";
  fit();
}

/** Nothing is ever cut off: a line is whole, or is behind "More". */
function fit() {
  const card = byId("message");
  const { lines, header, unasked } = said;
  const overflows = () => card.scrollHeight > card.clientHeight;
  // Beside the board, the card's height is its own affair.
  if (card.offsetLeft > card.offsetWidth / 2) card.style.minHeight = "";
  more.remove();
  for (const line of lines) line.hidden = false;
  for (let shown = lines.length; unasked && shown > 1 && overflows(); shown--) {
    lines[shown - 1].hidden = true;
    (header ?? lines[shown - 2]).append(more);
  }
  if (!overflows()) return;
  // The card then stays this high, so that the board moves once and not with every message.
  if (byId("board").matches("[data-pressed]")) addEventListener("pointerup", fit, { once: true });
  else card.style.minHeight = `${card.scrollHeight + 2}px`;
}

function showAll() {
  const { header, lines } = said;
  more.remove();
  for (const line of lines) line.hidden = false;
  notify(header?.firstChild?.firstChild?.textContent ?? "In full", lines);
}

export function startMessages() {
  const notice = byId("notice", HTMLDialogElement);
  notice.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && notice.close());
  notice.addEventListener("close", () => {
    if (notice.open || said.parts.every((part) => part.parentElement === byId("message"))) return;
    byId("message").replaceChildren(...said.parts);
    fit();
  });
  addEventListener("resize", shrinkCard);
}

/**
 * Says something in a dialog.
 * @param {string} title
 * @param {(Node | string)[]} lines
 */
export function notify(title, lines) {
  const notice = byId("notice", HTMLDialogElement);
  byId("notice-title").textContent = title;
  byId("notice-lines").replaceChildren(...lines.map(paragraph));
  if (!notice.open) notice.showModal();
}

/** @param {Node | string} line */
function paragraph(line) {
  return line instanceof HTMLElement ? line : html("p", {}, ...(line instanceof Node ? [line] : withCellNames(line)));
}

/** @param {string} problem */
export function complain(problem) {
  say({ tone: "bad", lines: [sentence(problem)] });
}

/**
 * Errors are worded to follow a colon on the command line.
 * @param {string} text
 */
export function sentence(text) {
  return text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
