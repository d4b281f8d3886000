/** The one way to the engine: a request in JSON, and its reply. */

import { byId } from "../dom.js";

const LOST = "The connection to pytracks is lost. Your work is kept: start it again with “pytracks play”.";

/** The server has answered no, and says why. */
export class Refusal extends Error {}

/** The server cannot answer now, and the same request may succeed later. */
export class Unavailable extends Error {}

/** @typedef {(request: {ask: string} & Record<string, any>, signal?: AbortSignal) => Promise<any>} Send */

/** @type {Send} */
let send = async (request, signal) => {
  const [body, headers] = [JSON.stringify(request), { "Content-Type": "application/json" }];
  let response, reply;
  try {
    response = await fetch("ask", { method: "POST", headers, body, signal });
    reply = await response.json();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw unavailable(LOST);
  }
  if ([403, 503].includes(response.status)) throw unavailable(reply.error);
  return reply;
};

/**
 * The static site has no server, and gives its own way to send a request.
 * @param {Send} other
 */
export function sendBy(other) {
  send = other;
}

/**
 * @param {string} question
 * @param {object} details
 * @param {AbortSignal} [signal] Stops the engine's work as well.
 * @returns {Promise<any>}
 */
export async function ask(question, details = {}, signal) {
  const reply = await send({ ask: question, ...details }, signal);
  signal?.throwIfAborted();
  byId("connection").textContent = "";
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}

/** @param {string} message */
export function unavailable(message) {
  const banner = byId("connection");
  if (banner.textContent !== message) banner.textContent = message;
  return new Unavailable(message);
}

/** Work of which only the latest matters: starting any cancels what went before. */
export class Latest {
  #controller = new AbortController();
  #onFailure;

  /** @param {(message: string) => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  cancel() {
    this.#controller.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async run(work) {
    this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal || error instanceof Unavailable)) throw error;
      this.#onFailure(error.message);
    }
  }
}
