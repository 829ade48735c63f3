/**
 * The conversation with Python about edits.
 *
 * One request is out at a time, and only the newest waits behind it, so a slow solve never
 * builds a queue. When solving is quick, the round trip is what takes the time, and a drag may
 * have a few previews on their way.
 */

import { uniqueId } from "./dom.js";

const PATIENCE = 3000; // ms of silence; while Python works on a request, it says so every second

/** @typedef {{type: string, points: Points, load?: boolean, id?: string, history?: Points[]}} Request */

/**
 * Describe points by how they differ from their source, which Python has. All of X could be more
 * than the server takes in one message.
 * @param {Points} points
 * @param {boolean} [whole] Ask for the source as it is.
 */
function outline({ X, y, rows, source, scale, kernel }, whole) {
  if (whole) return { source, scale, kernel, rows: null };
  return { source, scale, kernel, y, rows: X.map((x, i) => (rows ? rows[i] : i) ?? x) };
}

export class Session {
  /**
   * @param {App} app
   * @param {Model} model
   */
  constructor(app, model) {
    this.app = app;
    this.model = model;
    /** The last scene that holds a whole path. */
    this.settled = app.scene;
    /** @type {Points[]} */
    this.history = [];
    /** The history that led to the settled scene. @type {Points[]} */
    this.settledHistory = [];
    /** Requests whose answers are no longer wanted. @type {Set<unknown>} */
    this.abandoned = new Set();
    /** @type {Request | null} */
    this.sent = null;
    /** @type {Request | null} */
    this.waiting = null;
    /** Previews that are still out, although `sent` followed them. @type {Request[]} */
    this.earlier = [];
    this.quick = false;
    /** The latest question about SMO, and what to say until it is answered. */
    this.smo = { id: "", C: 0, scene: app.scene, timer: 0, status: "" };
    this.timer = 0;
  }

  /**
   * Show edited points at once, and ask for their path.
   * @param {Points} points
   */
  edit(points) {
    this.history.push(this.app.points);
    this.propose("edit", points);
  }

  /**
   * As `edit`, but solve for the current C only until the point is dropped.
   * @param {Points} points
   */
  drag(points) {
    if (!this.app.dragging) this.history.push(this.app.points);
    this.app.dragging = true;
    this.propose("preview", points);
  }

  drop() {
    if (!this.app.dragging) return;
    this.app.dragging = false;
    this.propose("edit", this.app.points);
  }

  undo() {
    const points = this.history.pop();
    if (points) this.propose("edit", points);
  }

  /**
   * Start again from a built-in data set, or from the caller's points if `source` is null.
   * @param {string | null} source
   */
  load(source) {
    const { points } = this.app;
    this.history.push(points);
    this.app.points = { ...points };
    this.request({ type: "edit", points: { ...points, source, scale: null }, load: true });
    this.app.draw();
  }

  /**
   * @param {string} type
   * @param {Points} points
   */
  propose(type, points) {
    this.app.setPoints({ ...points });
    this.request({ type, points });
    this.app.draw();
  }

  /** @param {Request} request */
  request(request) {
    this.app.notice = "";
    this.waiting = { ...request, history: [...this.history] };
    this.sendIfFree();
  }

  sendIfFree() {
    const { sent, waiting, earlier } = this;
    const overlap = sent?.type === "preview" && waiting?.type === "preview";
    if (sent && !(overlap && this.quick && earlier.length < 2)) return;
    if (sent) earlier.push(sent);
    this.sendNext();
  }

  sendNext() {
    clearTimeout(this.timer);
    this.sent = this.waiting && { ...this.waiting, id: uniqueId() };
    this.waiting = null;
    if (!this.sent) return;
    const { type, id, points, load } = this.sent;
    const C = this.app.C === Infinity ? "inf" : this.app.C;
    const ghost = this.app.show.has("ghost");
    this.wait();
    this.send({ type, id, C, ghost, points: outline(points, load) });
  }

  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.sent?.type === "edit") {
        // A busy kernel will still get to the edit, so queue its reversal behind it.
        const id = uniqueId();
        this.abandoned.add(this.sent.id).add(id);
        this.send({ type: "edit", id, points: outline(this.settled.points) });
      }
      this.giveUp(this.app.say("no_kernel"));
    }, PATIENCE);
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    const { app } = this;
    if (app.offline === !connected) return;
    app.offline = !connected;
    app.session = connected ? this : null;
    clearTimeout(this.smo.timer);
    this.smo.id = "";
    if (app.stale) this.giveUp(app.say("no_kernel"));
    else app.draw();
  }

  /** Ask for SMO's run at this C, once the slider rests. Return what to say meanwhile. */
  askForSmo() {
    const { app } = this;
    const { C, scene } = app;
    const asked = this.smo.id && this.smo.C === C && this.smo.scene === scene;
    if (app.stale || C === Infinity) return app.say("solving");
    if (asked) return this.smo.status;
    clearTimeout(this.smo.timer);
    const question = { id: uniqueId(), C, scene, timer: 0, status: app.say("smo_running") };
    question.timer = setTimeout(() => {
      this.send({ type: "smo", id: question.id, C });
      question.timer = setTimeout(() => {
        question.status = app.say("smo_silent");
        app.draw();
      }, PATIENCE);
    }, 150);
    this.smo = question;
    return question.status;
  }

  /** @param {Reply} reply */
  receiveSmo({ type, run, reason }) {
    clearTimeout(this.smo.timer);
    if (type === "working" || this.smo.scene !== this.app.scene) return;
    if (run) this.app.smo = { run, step: Math.min(1, run.steps.length) };
    if (run) this.smo.id = "";
    this.smo.status = reason ?? "";
    this.app.draw();
  }

  /** @param {object} message */
  send(message) {
    try {
      this.model.send(message);
    } catch {
      // The kernel is gone; the timer says so.
    }
  }

  /**
   * Go back to the last points that were solved, for which the slider still works.
   * @param {string} reason
   */
  giveUp(reason) {
    clearTimeout(this.timer);
    this.sent = this.waiting = null;
    this.earlier = [];
    this.app.dragging = false;
    this.history = [...this.settledHistory];
    this.app.setScene(this.settled, true);
    this.app.tell(reason);
  }

  /** @param {Scene} scene */
  receiveScene(scene) {
    if (this.abandoned.delete(scene.request)) return;
    const answered = this.sent !== null && this.sent.id === scene.request;
    // An edit in another view of the same widget can be undone here too.
    if (!this.sent) this.history.push(this.app.points);
    const current = !this.app.dragging && (!this.sent || (answered && !this.waiting));
    if (current && this.sent?.load) this.app.refit();
    this.settled = scene;
    if (answered || !this.sent) this.settledHistory = this.sent?.history ?? [...this.history];
    if (answered) this.sendNext();
    this.app.setScene(scene, current);
  }

  /** @param {Reply} reply */
  receive(reply) {
    const { type, id, path, hard, blame, reason, quick = false } = reply;
    if (id === this.smo.id) return this.receiveSmo(reply);
    const request = [this.sent, ...this.earlier].find((out) => out && out.id === id);
    if (!request) return;
    if (type === "working") return this.wait();
    const { type: asked, points } = request;
    if (type === "refused" && asked === "edit" && !this.waiting) return this.giveUp(reason ?? "");
    this.quick = quick;
    this.earlier = this.earlier.filter((out) => out !== request);
    if (request === this.sent) this.sent = null;
    this.sendIfFree();
    if (type === "preview")
      this.app.setScene({ points, path: path ?? null, hard, blame, error: null }, false);
  }
}
