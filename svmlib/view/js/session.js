/**
 * The conversation with Python about edits.
 *
 * One request is out at a time, and only the newest waits behind it, so a slow solve never
 * builds a queue.
 */

import { uniqueId } from "./dom.js";

const PATIENCE = 3000; // ms of silence; while Python works on a request, it says so every second

/** @typedef {{type: string, points: Points, load?: boolean, id?: string, history?: Points[]}} Request */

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
    this.waiting = { ...request, history: [...this.history] };
    if (!this.sent) this.sendNext();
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
    this.send({ type, id, C, ghost, points: load ? { ...points, X: null } : points });
  }

  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      if (this.sent?.type === "edit") {
        // A busy kernel will still get to the edit, so queue its reversal behind it.
        const id = uniqueId();
        this.abandoned.add(this.sent.id).add(id);
        this.send({ type: "edit", id, points: this.settled.points });
      }
      this.giveUp(this.app.say("no_kernel"));
    }, PATIENCE);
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
  receive({ type, id, path, hard, blame, reason }) {
    if (!this.sent || id !== this.sent.id) return;
    if (type === "working") return this.wait();
    const { type: asked, points } = this.sent;
    if (type === "refused" && asked === "edit" && !this.waiting) return this.giveUp(reason ?? "");
    this.sendNext();
    if (type === "preview")
      this.app.setScene({ points, path: path ?? null, hard, blame, error: null }, false);
  }
}
