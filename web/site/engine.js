/**
 * The page's one engine: svmlib in a web worker, started at the first need.
 *
 * A request waits here until it is answered or cancelled, so a failed start loses none.
 * Python cannot be interrupted without special headers, so Cancel ends the whole worker.
 */

import { config, word } from "./config.js";
import { statusNote } from "./status.js";

const LONG = 700; // ms; a solve that takes longer is announced, and can be cancelled
const SILENT = 10_000; // ms; a server that says nothing for so long is taken to be out of reach

/** The worker is answering the first. @type {{request: string, settle: (answer: object) => void}[]} */
const queue = [];
/** @type {Worker | null} */
let worker = null;
let [ready, prepared, timer] = [false, false, 0];
const status = statusNote({ retry: start, cancel });

/** Say what the engine is doing, if anyone is waiting for it. @type {typeof status.show} */
function sayIfAwaited(state, share) {
  if (queue.length) status.show(state, share);
}

async function start() {
  if (location.protocol === "file:") return sayIfAwaited("needs_server");
  const { folder, files } = config.engine;
  const started = new Worker(config.engine.worker, { type: "module" });
  worker = started;
  worker.onerror = fail;
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => receive(data);
  sayIfAwaited("starting");
  const outdated = await isOutdated();
  if (worker !== started) return; // it was cancelled, or failed, meanwhile
  if (!outdated) return worker.postMessage({ folder: new URL(folder, location.href).href, files });
  stop();
  sayIfAwaited("outdated");
}

/** Whether the site has been rebuilt since this page was. Offline, the page's own engine serves. */
async function isOutdated() {
  const { folder, version } = config.engine;
  try {
    // The time keeps a proxy from answering for the server.
    const address = `${folder}version.json?at=${Date.now()}`;
    const options = {
      cache: /** @type {const} */ ("no-store"),
      signal: AbortSignal.timeout(SILENT),
    };
    return (await (await fetch(address, options)).json()).version !== version;
  } catch {
    return false;
  }
}

/** @param {FromWorker} message */
function receive({ fetched, answer, failure }) {
  if (failure) return fail(failure);
  if (fetched) return fetched < 1 ? sayIfAwaited("loading", fetched) : sayIfAwaited("starting");
  ready = true;
  if (answer) queue.shift()?.settle(JSON.parse(answer));
  sendFirst();
}

function sendFirst() {
  clearTimeout(timer);
  status.hide();
  if (!queue.length) return;
  worker?.postMessage({ request: queue[0].request });
  timer = setTimeout(() => sayIfAwaited("solving"), LONG);
}

function stop() {
  clearTimeout(timer);
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  [worker, ready] = [null, false];
}

/** @param {unknown} cause */
function fail(cause) {
  console.warn(cause);
  sayIfAwaited(ready ? "stopped" : "cannot_load");
  stop();
}

function cancel() {
  stop();
  status.hide();
  for (const { settle } of queue.splice(0)) settle({ error: word("cancelled"), cancelled: true });
}

/**
 * `kind` and `fields` are a function of svmlib/view/site/answers.py and its arguments.
 * @type {<T>(kind: string, fields: object) => Promise<Answer<T>>}
 */
export function ask(kind, fields) {
  const request = JSON.stringify({ kind, language: config.language, ...fields });
  return new Promise((settle) => {
    queue.push({ request, settle });
    if (!worker) start();
    else if (queue.length > 1) return;
    else if (ready) sendFirst();
    else sayIfAwaited("starting");
  });
}

/** Start ahead of a request that is sure to come. If this start fails, that request tries again. */
export function prepare() {
  if (!worker && !prepared) start();
  prepared = true;
}

/** The `patience` for a form or an explorer: the engine's own note says when it is slow. */
export const PATIENCE = 2 ** 31 - 1; // the longest that a timer takes
