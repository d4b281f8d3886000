/** Starts Prolog and Python in WebAssembly, and has Python answer requests. The worker and the build both use it. */

/** A phone would sooner close the page than give it much more. */
const MEGABYTES = "512";

/**
 * @typedef {object} Parts
 * @property {(options: object) => Promise<any>} loadProlog
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {string} folder Where the files of the engine are, with a slash at the end.
 * @property {(name: string) => Promise<Uint8Array>} read Gives one of those files.
 */

/** @typedef {(request: string, isInterrupted: () => boolean) => Promise<string | undefined>} Answer */

/**
 * @param {Parts} parts
 * @returns {Promise<{answer: Answer, python: any}>} A request and its reply are JSON. One that is interrupted has none.
 */
export async function startEngine({ loadProlog, loadPyodide, folder, read }) {
  const [prolog, python, program] = await Promise.all([
    read("prolog.state").then((state) => startProlog(loadProlog, state)),
    loadPyodide({ indexURL: folder, env: { PYTRACKS_MEMORY_MB: MEGABYTES } }),
    read("pytracks.zip"),
  ]);
  /** @type {(goal: string, inputs: object) => any} */
  const call = (goal, inputs) => prolog.query(`unthreaded:${goal}`, inputs).once();
  python.registerJsModule("swipl_wasm", {
    /** @type {(text: string, megabytes: number) => number} */
    begin_request: (text, megabytes) =>
      call("begin_request(Text, Megabytes, Id)", { Text: new prolog.String(text), Megabytes: megabytes }).Id,
    /** @type {(id: number) => string} */
    next_event: (id) => call("next_event(Id, Text)", { Id: id }).Text.v,
    /** @type {(id: number) => void} */
    end_request: (id) => void call("end_request(Id)", { Id: id }),
  });
  python.unpackArchive(program, "zip", { extractDir: "/program" });
  python.pyimport("sys").path.append("/program");
  const { respond } = python.pyimport("pytracks.web.worker");

  /** @type {Answer} */
  async function answer(request, isInterrupted) {
    try {
      return respond(request, isInterrupted);
    } catch (/** @type {any} */ error) {
      const missing = error.type === "ModuleNotFoundError" && python.pyimport("sys").last_exc.name;
      // A large package is fetched only when Python finds that it needs it.
      const wheels = JSON.parse(new TextDecoder().decode(await read("wheels.json")));
      if (!Object.hasOwn(wheels, missing)) throw error;
      const loaded = await python.loadPackage(folder + wheels[missing], { messageCallback: () => {} });
      if (loaded.length) return respond(request, isInterrupted);
      return JSON.stringify({ error: "this needs a download the first time, which failed. Try again when online" });
    }
  }
  return { answer, python };
}

/**
 * @param {Parts["loadProlog"]} load
 * @param {Uint8Array} state
 */
async function startProlog(load, state) {
  const preRun = [(/** @type {any} */ module) => module.FS.writeFile("state", state)];
  const { prolog } = await load({ arguments: ["-q", "-x", "state"], preRun });
  prolog.call("unthreaded:listen_to_heartbeat");
  return prolog;
}
