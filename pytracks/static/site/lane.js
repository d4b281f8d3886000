/** One worker, and the requests that wait for it. The latest goes first, and one that it interrupts is asked again. */

/** Python hears an interruption only while Prolog works. After this long, it is quicker to start a new worker. */
const DEAF_MILLISECONDS = 3000;

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {boolean} quick Whether it needs no search. Such a job goes before the rest, and is never interrupted.
 * @property {(reply: any) => void} finish
 * @property {string} [permit] While it runs: the address that worker.js watches.
 * @property {boolean} [dropped]
 */

export class Lane {
  /** @type {"unstarted" | "loading" | "ready" | "failed"} */
  state = "unstarted";
  onState = () => {};
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {number | undefined} */
  #patience;

  get isBusy() {
    return this.#running !== undefined;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => (data.fault ? this.#fail(data.fault) : this.#hear(data.reply));
    this.#worker.onerror = (event) => this.#fail(event.message);
    this.#become("loading");
  }

  /**
   * @param {string} request
   * @param {boolean} quick
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>} The reply, or null if the engine cannot be loaded.
   */
  ask(request, quick, signal) {
    return new Promise((finish, reject) => {
      signal?.throwIfAborted();
      /** @type {Job} */
      const job = { request, quick, finish };
      signal?.addEventListener("abort", () => {
        job.dropped = true;
        this.#waiting = this.#waiting.filter((other) => other !== job);
        if (job === this.#running) this.#interrupt();
        reject(signal.reason);
      });
      this.#waiting.push(job);
      this.start();
      this.#interrupt();
      this.#next();
    });
  }

  #next() {
    if (this.state !== "ready" || this.#running) return;
    const job = this.#waiting.find(({ quick }) => quick) ?? this.#waiting.at(-1);
    if (!job) return;
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    this.#running = job;
    if (!job.quick) job.permit = URL.createObjectURL(new Blob());
    this.#worker?.postMessage({ request: job.request, permit: job.permit });
  }

  #interrupt() {
    if (!this.#running?.permit) return;
    URL.revokeObjectURL(this.#running.permit);
    // A job that is still wanted is better finished than begun again.
    if (this.#running.dropped) this.#patience ??= setTimeout(() => this.#restart(), DEAF_MILLISECONDS);
  }

  /** @param {string | undefined} reply There is none when the worker has started, or has been interrupted. */
  #hear(reply) {
    const job = this.#release();
    if (reply) job?.finish(JSON.parse(reply));
    else if (job && !job.dropped) this.#waiting.unshift(job);
    this.#become("ready");
    this.#next();
  }

  /** @param {string} fault */
  #fail(fault) {
    console.error(fault);
    if (this.#running) {
      this.#running.finish({ error: "the solver stopped on this question, perhaps for lack of memory" });
      return this.#restart();
    }
    this.#stop();
    this.#become("failed");
    for (const job of this.#waiting.splice(0)) job.finish(null);
  }

  #restart() {
    this.#stop();
    this.start();
  }

  #stop() {
    this.#release();
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #release() {
    const job = this.#running;
    if (job?.permit) URL.revokeObjectURL(job.permit);
    clearTimeout(this.#patience);
    this.#running = this.#patience = undefined;
    return job;
  }

  /** @param {Lane["state"]} state */
  #become(state) {
    if (state === this.state) return;
    this.state = state;
    this.onState();
  }
}
