/** The dialog that sets a new puzzle, or starts a blank board. */

import { sample } from "../board/figures.js";
import { byId, html, onClick } from "../dom.js";
import { dailyOrder } from "./daily.js";
import { keep, keepDraft, worker } from "./opening.js";
import { ask } from "./server.js";
import { load, store } from "./storage.js";

/**
 * @param {{kind: string, width: number, height: number, tier: string}} order
 * @param {AbortSignal} [signal]
 */
export async function newPuzzle(order, signal) {
  return keep(await ask("new", order, signal), { tier: order.tier });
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
  onClick(byId("daily"), () =>
    run("Setting today’s puzzle…", (signal) => newPuzzle(dailyOrder(order().kind, new Date()), signal)),
  );
  onClick(byId("show-new"), () => dialog.showModal());
  return ({ board: { kind, width, height }, tier }) => {
    fill({ kind, width, height, tier: tier ?? "easy" });
    generate();
  };
}
