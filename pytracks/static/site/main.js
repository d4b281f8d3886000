/** Makes the page a static site: its questions go to workers in this browser. This runs before ../main.js. */

import { sendBy, unavailable } from "../app/server.js";
import { byId, html } from "../dom.js";
import { startPrinting, withExports } from "./exporting.js";
import { Lane } from "./lane.js";
import { keepForOffline } from "./offline.js";
import { isQuick, readyReply, remember } from "./ready.js";

const NOT_LOADED = "The solver could not be loaded. It needs a connection and a recent browser. Your work is kept.";
/** A phone has few cores, and the first questions should have them. */
const SECOND_LANE_MILLISECONDS = 4000;

/** Moves get a lane of their own. Until it is ready, they go first in the other. */
const [thinking, moving] = [new Lane(), new Lane()];

const notice = html("p", { id: "loading", role: "status" });
byId("connection").after(notice);
thinking.onState = () => {
  const loading = thinking.state === "loading";
  notice.textContent = loading ? "Loading the solver and its hints…" : "";
  if (thinking.state !== "ready") return;
  setTimeout(() => moving.start(), SECOND_LANE_MILLISECONDS);
  keepForOffline();
};

sendBy(
  withExports(async (request, signal) => {
    const ready = await readyReply(request, thinking.state !== "ready");
    if (ready) return ready;
    const quick = await isQuick(request);
    if (quick && thinking.isBusy) moving.start();
    const lane = quick && moving.state === "ready" ? moving : thinking;
    const reply = await lane.ask(JSON.stringify(request), quick, signal);
    if (!reply) throw unavailable(NOT_LOADED);
    remember(request, reply);
    return reply;
  }),
);
startPrinting();
// The board comes first: on a slow connection, the engine's megabytes would hold up its few files.
addEventListener("load", () => readyReply({ ask: "setup" }, true).then(() => thinking.start()));
