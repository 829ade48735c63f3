/**
 * The conversation with Python. It watches the store, and asks what the state leaves unanswered.
 *
 * One edit is out at a time, and only the newest waits behind it, so a slow solve never
 * builds a queue. When solving is quick, the round trip is what takes the time, and a drag may
 * have a few previews on their way.
 */

import { parseC, plainC } from "./format.js";
import { uniqueId, watcher } from "./identity.js";
import { panelOpen, snapshot } from "./state.js";

const PATIENCE = 3000; // ms of silence; while Python works on a request, it says so every second
const QUIET = 120; // ms; telling Python of every move would make the slider wait for it

/**
 * Describe points by how they differ from their source, which Python has. All of X could be more
 * than the server takes in one message. With `whole`, ask for the source as it is.
 * @type {(points: Points, whole?: boolean) => object}
 */
function outline({ X, y, rows, numbers, lastNumber, source, scale, kernel }, whole) {
  if (whole) return { source, scale, kernel, rows: null };
  const described = X.map((x, i) => (rows ? rows[i] : i) ?? x);
  return { source, scale, kernel, y, rows: described, numbers, lastNumber };
}

/** @param {Store} store @param {Channel} channel @param {number} theirC The C that Python has. */
export function openSession({ read, act, subscribe }, channel, theirC) {
  const { send, keep, patience = PATIENCE } = channel;
  /** The last scene that holds a whole path, and the history that led to it. */
  let settled = { scene: read().scene, history: read().history };
  /** Requests whose answers are no longer wanted. */
  const abandoned = new Set();
  /** @type {Edit | null} */
  let sent = null;
  /** @type {Edit | null} */
  let waiting = null;
  /** Previews that are still out, although `sent` followed them. @type {Edit[]} */
  let earlier = [];
  let quick = false;
  /** The latest question about SMO. */
  let question = { id: "", C: 0, scene: settled.scene };
  const timers = { edit: 0, smo: 0, C: 0 };

  /** @type {(name: keyof typeof timers, delay: number, task: () => void) => void} */
  function schedule(name, delay, task) {
    clearTimeout(timers[name]);
    timers[name] = setTimeout(task, delay);
  }

  function sendIfFree() {
    const overlap = sent?.type === "preview" && waiting?.type === "preview";
    if (sent && !(overlap && quick && earlier.length < 2)) return;
    if (sent) earlier.push(sent);
    sendNext();
  }

  function sendNext() {
    clearTimeout(timers.edit);
    [sent, waiting] = [waiting && { ...waiting, id: uniqueId() }, null];
    if (!sent) return;
    const [{ type, id, points, load }, { C, show }] = [sent, read()];
    schedule("edit", patience, timeOut);
    send({ type, id, C: plainC(C), ghost: show.includes("ghost"), points: outline(points, load) });
  }

  function timeOut() {
    if (sent?.type === "edit") {
      // A busy kernel will still get to the edit, so queue its reversal behind it.
      const id = uniqueId();
      abandoned.add(sent.id).add(id);
      send({ type: "edit", id, points: outline(settled.scene.points) });
    }
    giveUp();
  }

  /** Go back to the last points that were solved, for which the slider still works. */
  function giveUp(reason = read().say("no_kernel")) {
    clearTimeout(timers.edit);
    [sent, waiting, earlier] = [null, null, []];
    act.takeBack(settled.scene, settled.history, reason);
  }

  function askForRun() {
    const { C, scene, say } = read();
    question = { id: uniqueId(), C, scene };
    schedule("smo", patience, () => act.failRun(say("smo_silent")));
    send({ type: "smo", id: question.id, C, points: outline(scene.points) });
  }

  /** @param {Reply} reply */
  function receiveRun({ run, reason = "" }) {
    if (question.scene !== read().scene || question.C !== read().C) return;
    clearTimeout(timers.smo);
    if (run) act.setRun(run);
    else act.failRun(reason); // with no reason while Python is working on it
  }

  function reportC() {
    if (read().C === theirC) return;
    theirC = read().C;
    keep("C", plainC(theirC));
  }

  /** Python answers again. */
  function heard() {
    if (read().notice === read().say("no_kernel")) act.tell("");
  }

  const [edited, moved, toggled, loaded, needsRun] = Array.from({ length: 5 }, watcher);
  moved(read().C);
  toggled(read().show);
  loaded(read().starts);
  /** @param {State} state */
  function follow(state) {
    const { request, C, show, starts, scene } = state;
    if (edited(request) && request) {
      waiting = request;
      sendIfFree();
    }
    if (toggled(show)) keep("show", show);
    if (loaded(starts)) keep("starts", starts);
    if (moved(C)) schedule("C", QUIET, reportC);
    const ready = state.canEdit && !state.stale && C < Infinity;
    const wanted = ready && panelOpen(state, "smo") && !state.smo;
    if (!needsRun(wanted, C, scene)) return;
    if (wanted) schedule("smo", QUIET, askForRun);
    else clearTimeout(timers.smo);
  }
  subscribe(follow);
  follow(read());

  return {
    /** Tell Python now what it has not been told yet. */
    flush: reportC,
    close: () => Object.values(timers).forEach(clearTimeout),

    /** No answer will come to the requests that are out. @param {string} reason */
    cancel: (reason) => (read().stale ? giveUp(reason) : act.failRun(reason)),

    /** @param {boolean} connected */
    setConnected(connected) {
      if (connected === read().canEdit) return;
      act.setConnected(connected);
      if (read().stale) giveUp();
      if (connected) heard();
    },

    /** @param {unknown} value */
    receiveC(value) {
      theirC = parseC(String(value)) ?? 1;
      if (theirC !== read().C) act.setC(theirC);
    },

    /** @param {Scene} scene */
    receiveScene(scene) {
      heard();
      if (abandoned.delete(scene.request)) return;
      const state = read();
      const answered = sent !== null && sent.id === scene.request;
      // An edit in another view of the same widget can be undone here too.
      const history = sent ? state.history : [...state.history, snapshot(state)];
      const current = !state.dragging && (!sent || (answered && !waiting));
      const fresh = current && sent?.load;
      settled = {
        scene,
        history: answered || !sent ? (sent?.history ?? history) : settled.history,
      };
      if (answered) sendNext();
      act.setScene(scene, { current, fresh, history });
    },

    /** @param {Reply} reply */
    receive(reply) {
      const { type, id, path = null, hard, blame, reason = "" } = reply;
      heard();
      if (id === question.id) return receiveRun(reply);
      const request = [sent, ...earlier].find((out) => out && out.id === id);
      if (!request) return;
      if (type === "working") return schedule("edit", patience, timeOut);
      if (type === "refused" && request.type === "edit" && !waiting) return giveUp(reason);
      quick = reply.quick ?? false;
      earlier = earlier.filter((out) => out !== request);
      if (request === sent) sent = null;
      sendIfFree();
      if (type === "preview")
        act.setScene({ points: request.points, path, hard, blame, error: null });
    },
  };
}
