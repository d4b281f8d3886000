"use strict";

const byId = (id) => document.getElementById(id);
const { cell, faces, frames } = JSON.parse(byId("data").textContent);
const LAYERS = ["floors", "contents", "suppositions"];
const LAST = frames.length - 1;

const cells = new Map();
let current = 0;

function stamp(layer, figure, x, y) {
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `#${figure}`);
  use.setAttribute("x", x);
  use.setAttribute("y", y);
  return byId(layer).appendChild(use);
}

function paint(row, column, index) {
  const place = `${row},${column}`;
  const face = faces[index];
  cells.get(place)?.forEach((use) => use.remove());
  const layers = LAYERS.filter((layer) => face[layer]);
  cells.set(place, layers.map((layer) => {
    const use = stamp(layer, face[layer], column * cell, row * cell);
    use.classList.toggle("faint", face.faint && layer !== "suppositions");
    return use;
  }));
}

// A frame lists only the new face of each cell. Going back needs the old one as well.
function rememberOldFaces() {
  const latest = new Map();
  for (const frame of frames) {
    frame.undo = frame.changes.map(([row, column]) => [row, column, latest.get(`${row},${column}`)]);
    frame.changes.forEach(([row, column, face]) => latest.set(`${row},${column}`, face));
  }
}

// However long the jump, each cell is painted once.
function moveBoardTo(target) {
  const pending = new Map();
  const note = (change) => pending.set(`${change[0]},${change[1]}`, change);
  while (current < target) frames[++current].changes.forEach(note);
  while (current > target) frames[current--].undo.forEach(note);
  pending.forEach((change) => paint(...change));
}

function showMarks(frame) {
  byId("marks").replaceChildren();
  // Conclusions come last, and are what the reader must be able to see on a board that scrolls.
  const focus = frame.marks.map((mark) => stamp("marks", ...mark)).pop();
  if (focus) bringIntoView(focus.getBoundingClientRect());
}

function bringIntoView(mark) {
  const view = byId("window").getBoundingClientRect();
  const margin = mark.width;
  const across = mark.left < view.left + margin || mark.right > view.right - margin;
  const down = mark.top < view.top + margin || mark.bottom > view.bottom - margin;
  byId("window").scrollBy(
    across ? (mark.left + mark.right - view.left - view.right) / 2 : 0,
    down ? (mark.top + mark.bottom - view.top - view.bottom) / 2 : 0,
  );
}

function showStory(frame) {
  for (const part of ["heading", "text", "rule", "tier"]) byId(part).textContent = frame[part] ?? "";
  byId("tier").dataset.tier = frame.tier ?? "";
  byId("what-if").textContent = ["", "supposing"][frame.depth] ?? `supposing, ${frame.depth} deep`;
  byId("story").classList.toggle("supposing", frame.depth > 0);
  byId("story").scrollTop = 0;
}

// `aria-disabled`, because a button that is really disabled would lose the keyboard's focus.
function showControls(frame) {
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", current === 0);
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", current === LAST);
  byId("slider").value = current;
  byId("slider").setAttribute("aria-valuetext", frame.heading);
}

function goTo(target) {
  moveBoardTo(Math.max(0, Math.min(LAST, target)));
  for (const show of [showMarks, showStory, showControls]) show(frames[current]);
}

const MOVES = {
  first: () => goTo(0),
  back: () => goTo(current - 1),
  next: () => goTo(current + 1),
  last: () => goTo(LAST),
};
const KEYS = { Home: MOVES.first, ArrowLeft: MOVES.back, ArrowRight: MOVES.next, End: MOVES.last };

function onKey(event) {
  const meantForBrowser = event.altKey || event.ctrlKey || event.metaKey;
  if (meantForBrowser || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
}

for (const [id, move] of Object.entries(MOVES)) byId(id).addEventListener("click", move);
document.addEventListener("keydown", onKey);
byId("slider").max = LAST;
byId("slider").addEventListener("input", (event) => goTo(event.target.valueAsNumber));

rememberOldFaces();
frames[0].changes.forEach((change) => paint(...change));
goTo(0);
