/** The state that all parts of one explorer share, and the actions that change it. */

import { clamp } from "./dom.js";
import { decimal, fraction, subscript } from "./format.js";
import { Path } from "./path.js";
import { logRange } from "./range.js";

export class App {
  /**
   * @param {Settings} settings
   * @param {Scene} scene
   * @param {number} C
   */
  constructor(settings, scene, C) {
    this.settings = settings;
    /** The last answer from Python. */
    this.scene = scene;
    this.path = scene.path && new Path(scene.points, scene.path);
    /** The points on the screen, which an edit puts ahead of the scene's. */
    this.points = scene.points;
    this.C = Math.min(C, this.path?.cMax ?? C);
    this.state = this.path?.at(this.C) ?? null;
    this.range = logRange(this.path, this.C);
    this.show = new Set(settings.show);
    this.selected = -1;
    /** The last event passed. @type {PathEvent | undefined} */
    this.passed = undefined;
    /** A message that stands in for the caption until C moves. */
    this.notice = "";
    this.dragging = false;
    /** Counts the times that the picture should be fitted to its points afresh. */
    this.fitting = 0;
    /** The line that the class has placed. @type {Line | null} */
    this.guess = null;
    this.revealed = false;
    /** SMO's run on the scene's points, and the step on the screen. */
    this.smo = { run: scene.smo ?? null, step: 1 };
    /** Null in a saved page, and while offline. @type {import("./session.js").Session | null} */
    this.session = null;
    /** The notebook's Python cannot be reached. */
    this.offline = false;
    /** Called after every change. @type {(() => void)[]} */
    this.listeners = [];
  }

  /** The answer on the screen is for other points than those on the screen. */
  get stale() {
    return this.dragging || this.points !== this.scene.points;
  }

  get features() {
    return this.points.X[0].length;
  }

  get canGuess() {
    return this.features <= 2 && !this.points.kernel;
  }

  get guessing() {
    return this.canGuess && this.show.has("guess");
  }

  /** The answer is hidden while the class guesses. */
  get hidden() {
    return this.guessing && !this.revealed;
  }

  /** The hard margin, if it is asked for, exists and may be shown. */
  get ghost() {
    const { path, scene } = this;
    if (!this.show.has("ghost") || this.hidden) return null;
    if (scene.hard) return new Path(scene.points, scene.hard).at(Infinity);
    return path?.data.hardFrom ? path.at(Infinity) : null;
  }

  /** The solution, if it may be shown. */
  get visible() {
    return this.hidden ? null : this.state;
  }

  draw() {
    for (const listener of this.listeners) listener();
  }

  /** @param {number} wanted */
  setC(wanted) {
    const { path, state } = this;
    this.C = Math.min(wanted, path?.cMax ?? wanted);
    this.notice = "";
    if (path && state && !path.data.partial) {
      this.state = path.at(this.C);
      const [from, to] = [state.stop, this.state.stop].sort((a, b) => a - b);
      const crossed = path.events.filter(({ stop }) => from <= stop && stop <= to);
      const landed = crossed.find(({ stop }) => stop === this.state?.stop);
      if (crossed.length) this.passed = landed ?? (crossed.length === 1 ? crossed[0] : undefined);
    }
    this.draw();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} current Whether it answers the points on the screen.
   */
  setScene(scene, current) {
    this.scene = scene;
    this.smo.run = null;
    this.path = scene.path && new Path(scene.points, scene.path);
    this.C = Math.min(this.C, this.path?.cMax ?? this.C);
    this.state = this.path?.at(this.C) ?? null;
    if (this.path && !this.path.data.partial) this.range = logRange(this.path, this.C);
    this.passed = undefined;
    if (current) this.setPoints(scene.points);
    this.draw();
  }

  /** @param {Points} points */
  setPoints(points) {
    if (this.points.source !== points.source || !this.points.scale !== !points.scale) this.refit();
    if (this.selected >= points.y.length) this.selected = -1;
    this.points = points;
  }

  refit() {
    this.fitting += 1;
    this.guess = null;
    this.selected = -1;
  }

  /** @param {number} index */
  select(index) {
    this.selected = index;
    this.draw();
  }

  /** @param {string} name */
  toggle(name) {
    if (!this.show.delete(name)) this.show.add(name);
    if (name === "guess") this.revealed = false;
    this.draw();
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.draw();
  }

  /**
   * @param {string} key
   * @param {Record<string, string | number>} values
   */
  say(key, values = {}) {
    return this.settings.text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /**
   * Write a value of the solution: as a fraction where a student would have one.
   * @param {number} value
   * @param {number} digits
   */
  number(value, digits = 3) {
    const round = this.C === Infinity || fraction(this.C, 20) || fraction(1 / this.C, 1);
    const exact = this.path?.data.labels && (round || (this.state?.stop ?? 0) % 2);
    return (exact && fraction(value, 999)) || decimal(value, digits);
  }

  /**
   * Write b and the ends of its interval, with digits enough to tell them apart.
   * @param {State} state
   */
  intercepts({ low, b, high }) {
    const needed = low < high ? Math.ceil(1.5 + Math.log10(Math.abs(b) / (high - low))) : 0;
    const text = (/** @type {number} */ value) => this.number(value, clamp(needed, 3, 16));
    return { low: text(low), b: text(b), high: text(high) };
  }

  /**
   * Name some points as pictures number them, from 1.
   * @param {number[]} indices
   */
  list(indices) {
    const numbers = indices.slice(0, 6).map((i) => String(i + 1));
    if (indices.length > 6) numbers[5] = this.say("others", { count: indices.length - 5 });
    const last = numbers.pop() ?? "";
    return numbers.length
      ? this.say("and", { first: numbers.join(this.say("comma")), last })
      : last;
  }

  /** @param {number} j */
  featureName(j) {
    const name = this.points.names?.[j] ?? (this.features > 1 ? `x${subscript(j + 1)}` : "x");
    return this.points.scale ? this.say("standardised", { name }) : name;
  }

  /** @param {number} sign */
  className(sign) {
    const label = this.points.classes[sign > 0 ? 1 : 0];
    const signed = sign > 0 ? "+1" : "−1";
    const plain = this.points.classes.every((name, k) => Number(name) === 2 * k - 1);
    return this.say(plain ? "class_name" : "named_class", { sign: signed, name: label });
  }
}
