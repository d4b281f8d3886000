/** The icons on buttons, as strokes on a grid of 24. */

import { button, svg } from "./dom.js";

const CIRCLE = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

/** @type {Record<string, string>} */
const STROKES = {
  add: "M12 5v14M5 12h14",
  subtract: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  first: "M6 5v14M18 6l-6 6l6 6",
  back: "M15 6l-6 6l6 6",
  next: "M9 6l6 6l-6 6",
  last: "M18 5v14M6 6l6 6l-6 6",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5l-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  open: "M3 6h6l2 2.5h10V19H3z",
  export: "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
  share:
    "M10 14a4.2 4.2 0 0 0 6 0l3.5-3.5a4.2 4.2 0 0 0-6-6L12 6M14 10a4.2 4.2 0 0 0-6 0l-3.5 3.5a4.2 4.2 0 0 0 6 6L12 18",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6a3 3 0 0 0 0-6M8 14a3 3 0 1 0 0 6a3 3 0 0 0 0-6",
  help: `${CIRCLE}M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.9M12 17v.1`,
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4A8.5 8.5 0 1 0 20 14.5",
  hint: "M11 4l2 6l6 2l-6 2l-2 6l-2-6l-6-2l6-2zM19 3v4M17 5h4",
  check: `${CIRCLE}M8 12.5l3 3l5-6`,
  why: "M4 4h16v13H11l-4 4v-4H4zM10 8.7a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3M12 14.2v.1",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  erase: "M9 6h12v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
};

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: STROKES[name] }));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  return button(icon(name), action, { class: "square", "aria-label": label, title: label });
}

/** Puts its icon into every element that names one. */
export function drawIcons() {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }
}
