/** Starts the page that `pytracks play` serves. */

import { App } from "./app/app.js";
import { guardAgainstDoubleTaps } from "./app/double_taps.js";
import { complain, startMessages } from "./app/message.js";
import { ask, Latest } from "./app/server.js";
import { load, store } from "./app/storage.js";
import { define } from "./board/figures.js";
import { startDialogs } from "./dialogs.js";
import { byId } from "./dom.js";
import { drawIcons } from "./icons.js";
import { startTheme } from "./theme.js";

drawIcons();
startDialogs();
startMessages();
guardAgainstDoubleTaps();
startTheme(byId("theme"), load("theme"), (theme) => store("theme", theme));

new Latest(complain).run(async () => {
  /** @type {Setup} */
  const setup = await ask("setup");
  const source = await (await fetch("source")).json();
  for (const kind of Object.values(setup.kinds)) define(kind.figures);
  new App(setup, source).route();
});
