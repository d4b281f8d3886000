/** Has the service worker keep the site for use offline, and moves on to a new version when it has one. */

import { button, byId, html } from "../dom.js";

/** Only a secure page has this, and some private windows do not. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
let registering = false;

/** Call this once the engine has loaded, so that the files to keep are in the browser's cache already. */
export async function keepForOffline() {
  if (registering) return;
  registering = true;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const follow = () => {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "installed" && registration.active) offerUpdate(installing);
    });
  };
  follow();
  registration.addEventListener("updatefound", follow);
  if (registration.waiting && registration.active) offerUpdate(registration.waiting);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

/** @param {ServiceWorker} newer */
function offerUpdate(newer) {
  const update = button("Update", () => newer.postMessage("take over"), { class: "small" });
  const later = button("Later", () => notice.remove(), { class: "small" });
  const notice = html("p", { id: "update", role: "status" }, "A new version is ready. ", update, later);
  document.getElementById("update")?.remove();
  byId("connection").after(notice);
}

// A page that has only just opened has nothing to interrupt.
workers?.getRegistration().then(
  (registration) => registration?.waiting?.postMessage("take over"),
  () => {},
);

let isControlled = Boolean(workers?.controller);
workers?.addEventListener("controllerchange", () => {
  // Every move is stored as it is made. If the page has had to say that one was not, a reload would lose it.
  if (isControlled && byId("storage").hidden) location.reload();
  isControlled = true;
});
