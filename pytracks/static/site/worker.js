/** The Web Worker in which the engine runs. It takes one request at a time: see lane.js. */

import { startEngine } from "./engine.js";

const POLL_MILLISECONDS = 20;
const folder = new URL("../engine/", import.meta.url).href;

/** @param {string} name */
async function read(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * A busy worker hears no messages, and shared memory needs HTTP headers that most hosts do not send. But it can see
 * whether a blob: address still leads anywhere, so the page revokes the `permit` of a request to interrupt it.
 * @param {string | undefined} permit
 * @returns {() => boolean} Whether the permit has been revoked.
 */
function watch(permit) {
  let [checked, revoked] = [performance.now(), false];
  return () => {
    if (!permit || revoked || performance.now() - checked < POLL_MILLISECONDS) return revoked;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", permit, false);
      request.send();
      revoked = request.status !== 200;
    } catch {
      revoked = true;
    }
    checked = performance.now();
    return revoked;
  };
}

async function start() {
  const modules = ["swipl.js", "pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
  const [{ default: loadProlog }, { loadPyodide }, { default: createPyodideModule }] = await Promise.all(modules);
  const { answer } = await startEngine({
    loadProlog,
    loadPyodide: (options) => loadPyodide({ ...options, createPyodideModule }),
    folder,
    read,
  });
  addEventListener("message", async ({ data: { request, permit } }) => {
    postMessage({ reply: await answer(request, watch(permit)) });
  });
  postMessage({});
}

addEventListener("unhandledrejection", ({ reason }) => postMessage({ fault: String(reason) }));
start();
