/** The card beside the board, where the page says things. */

import { button, byId, html } from "../dom.js";

/**
 * @typedef {object} Message
 * @property {"quiet" | "hint" | "good" | "bad" | "open" | "solved"} tone
 * @property {(Node | string)[]} [heading]
 * @property {(Node | string)[]} lines
 * @property {[label: string, action: () => void][]} [actions] The first is the likeliest.
 * @property {boolean} [working]
 */

/** @param {Message} message */
export function say({ tone, heading, lines, actions = [], working = false }) {
  const card = byId("message");
  const hadFocus = card.contains(document.activeElement);
  const buttons = actions.map(([label, action], index) => button(label, action, { class: index ? "" : "primary" }));
  const parts = lines.filter(Boolean).map((line) => (typeof line === "string" ? html("p", {}, line) : line));
  if (heading) parts.unshift(html("h2", {}, ...heading));
  if (buttons.length) parts.push(html("div", { class: "actions" }, ...buttons));
  const before = card.textContent;
  card.dataset.tone = tone;
  card.toggleAttribute("data-working", working);
  // Saying the same again would make a screen reader repeat it after every move.
  if (!buttons.length && before === parts.map((part) => part.textContent).join("")) return;
  card.replaceChildren(...parts);
  // A hint is shown whole. The card then stays that high, so that the board never moves under a finger.
  if (tone === "hint" && card.scrollHeight > card.clientHeight) card.style.minHeight = `${card.scrollHeight + 2}px`;
  card.scrollTop = 0;
  if (hadFocus) (buttons[0] ?? byId("board")).focus();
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
