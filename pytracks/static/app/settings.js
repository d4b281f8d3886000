/** What a player has chosen to see, and the dialog that has those switches, the best times and the backup. */

import { byId, html, onClick } from "../dom.js";
import { tierTag } from "../lesson/guide.js";
import { saveBackup } from "./backup.js";
import { bestTimes, onTheClock } from "./clock.js";
import { load, store } from "./storage.js";

/** @type {{errors: boolean, clock: boolean}} */
export const settings = { errors: true, clock: true, ...load("settings") };

/**
 * @param {Setup} setup
 * @param {{changed: () => void, saving: () => void}} listener
 */
export function startSettings({ kinds }, listener) {
  for (const name of /** @type {const} */ (["errors", "clock"])) {
    const box = byId(`show-${name}`, HTMLInputElement);
    box.checked = settings[name];
    box.addEventListener("change", () => {
      settings[name] = box.checked;
      store("settings", settings);
      byId("clock").hidden = !settings.clock;
      listener.changed();
    });
  }
  byId("clock").hidden = !settings.clock;

  onClick(byId("show-settings"), () => {
    const times = bestTimes().sort((one, other) => one.width * one.height - other.width * other.height);
    const items = times.flatMap(({ kind, width, height, tier, seconds }) => [
      html("dt", {}, `${kinds[kind].name} ${width}×${height} `, tierTag(tier)),
      html("dd", {}, onTheClock(seconds)),
    ]);
    byId("times").replaceChildren(...items);
    byId("times").hidden = !items.length;
    byId("settings", HTMLDialogElement).showModal();
  });
  onClick(byId("save-all"), () => {
    listener.saving();
    saveBackup();
  });
}
