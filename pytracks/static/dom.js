/** Small helpers for making and finding elements. Text always goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {T} */ (element);
}

/**
 * @param {Node | string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  return onClick(html("button", { type: "button", ...attributes }, label), action);
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {() => void} action
 */
export function onClick(element, action) {
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
  return element;
}

/**
 * Uses `aria-disabled`, because a button that is really disabled would lose the keyboard's focus.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * Whether a key or a paste is meant for a dialog or a text field, and not for the board.
 * @param {Event} event
 */
export function isTaken(event) {
  const field = "dialog, textarea, select, input:not([type=range], [type=checkbox])";
  return event.defaultPrevented || (event.target instanceof Element && event.target.closest(field) !== null);
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
