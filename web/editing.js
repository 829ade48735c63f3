/** Selecting, dragging, adding, deleting and relabelling points, by pointer and keyboard. */

import { clamp, ownKeys, set, watcher } from "./dom.js";

/** @typedef {ReturnType<typeof import("./plane.js").plane>} Picture */

/** @type {(event: KeyboardEvent) => number[] | undefined} */
export const arrow = ({ key }) =>
  ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] })[key];

/** @type {(value: number, step: number) => number} */
const roundTo = (value, step) => Number((Math.round(value / step) * step).toPrecision(14));

/** @type {(points: Points) => (number | null)[]} */
const rows = (points) => points.rows ?? [...points.y.keys()];

export class Editor {
  /**
   * @param {App} app
   * @param {() => Picture} picture The main picture, which changes with the number of features.
   */
  constructor(app, picture) {
    this.app = app;
    this.picture = picture;
    this.snap = false;
  }

  /** Points can be placed only where the picture shows their coordinates. */
  get canPlace() {
    return Boolean(this.app.session) && this.app.features <= 2;
  }

  /** The step of each coordinate: the grid's, or a round number about a pixel wide. */
  steps(coarse = this.snap) {
    const { valueX, valueY, steps } = this.picture().frame();
    const pixels = [valueX(1) - valueX(0), valueY(0) - valueY(1)];
    return coarse ? steps : pixels.map((pixel) => 10 ** Math.floor(Math.log10(2 * pixel)));
  }

  /** @param {number[]} pixel */
  coordinates([x, y]) {
    const { left, right, top, bottom, valueX, valueY } = this.picture().frame();
    const ranges = [
      [valueX(left), valueX(right)],
      [valueY(bottom), valueY(top)],
    ];
    return this.steps()
      .map((step, j) => {
        const [low, high] = [Math.ceil(ranges[j][0] / step), Math.floor(ranges[j][1] / step)];
        return roundTo(clamp(j ? valueY(y) : valueX(x), low * step, high * step), step);
      })
      .slice(0, this.app.features);
  }

  /**
   * @param {number} index
   * @param {number[]} x
   */
  moved(index, x) {
    const { points } = this.app;
    return { ...points, X: points.X.with(index, x), rows: rows(points).with(index, null) };
  }

  /**
   * @param {number} sign
   * @param {number[]} [pixel] A free place near the middle of the picture if left out.
   */
  add(sign, pixel) {
    if (!this.canPlace) return;
    const { points, session } = this.app;
    const x = pixel ? this.coordinates(pixel) : this.freePlace();
    this.app.selected = points.y.length;
    session?.edit({
      ...points,
      X: [...points.X, x],
      y: [...points.y, sign],
      rows: [...rows(points), null],
    });
    this.picture().el.focus({ preventScroll: true });
  }

  /** A new point on top of an old one would look as if nothing had happened. */
  freePlace() {
    const { marks, frame } = this.picture();
    const { left, right, top, bottom, em, x, y } = frame();
    const places = Array.from({ length: 30 }, (_, k) =>
      this.coordinates([(left + right) / 2 + (-1) ** k * k * em, (top + bottom) / 2]),
    );
    return places.find((p) => marks.nearest([x(p[0]), y(p[1] ?? 0)], em) < 0) ?? places[0];
  }

  remove() {
    const { points, selected, session } = this.app;
    if (selected < 0 || !session) return;
    if (points.y.length === 1) return this.app.tell(this.app.say("last_point"));
    this.app.selected = -1;
    session.edit({
      ...points,
      X: points.X.toSpliced(selected, 1),
      y: points.y.toSpliced(selected, 1),
      rows: rows(points).toSpliced(selected, 1),
    });
    this.picture().el.focus({ preventScroll: true });
  }

  relabel() {
    const { points, selected, session } = this.app;
    if (selected >= 0)
      session?.edit({ ...points, y: points.y.with(selected, -points.y[selected]) });
  }

  /** @param {number} step */
  selectNext(step) {
    const { selected, points } = this.app;
    const n = points.y.length;
    this.app.select(selected < 0 && step < 0 ? n - 1 : (selected + step + n) % n);
  }

  /**
   * @param {number[]} way
   * @param {boolean} far
   */
  nudge(way, far) {
    const { points, selected, session } = this.app;
    if (selected < 0 || !this.canPlace) return this.selectNext(way[0] - way[1]);
    const steps = this.steps(true).map((step) => (this.snap || far ? step : step / 10));
    const x = points.X[selected].map((value, j) =>
      way[j] || this.snap
        ? roundTo(value + way[j] * steps[j], this.snap ? steps[j] : steps[j] / 1e6)
        : value,
    );
    if (way.slice(0, x.length).some(Boolean)) session?.edit(this.moved(selected, x));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const way = arrow(event);
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    /** @type {Record<string, () => void>} */
    const actions = {
      n: () => this.selectNext(1),
      p: () => this.selectNext(-1),
      a: () => this.add(event.shiftKey ? -1 : 1),
      l: () => this.relabel(),
      delete: () => this.remove(),
      backspace: () => this.remove(),
      escape: () => this.app.select(-1),
      "ctrl+z": () => this.app.session?.undo(),
    };
    const action = way ? () => this.nudge(way, event.shiftKey) : actions[key];
    if (!action || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!this.app.dragging) action();
  }

  /** @param {Picture} picture */
  attach({ el, chart, marks }) {
    const { app } = this;
    ownKeys(set(el, { tabindex: 0, role: "listbox", "aria-description": app.say("keys") }));
    /** @type {{start: number[], offset: number[], moved?: boolean} | null} */
    let grip = null;
    const under = (/** @type {{clientX: number, clientY: number}} */ event, reach = 7) =>
      marks.nearest(chart.pointer(event), reach);

    el.addEventListener("keydown", (event) => this.press(event));
    // A finger on a point drags it; anywhere else it scrolls the page.
    const hold = (/** @type {TouchEvent} */ event) => {
      if (this.canPlace && under(event.touches[0], 16) >= 0) event.preventDefault();
    };
    el.addEventListener("touchstart", hold, { passive: false });
    el.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      const [index, start] = [
        under(event, event.pointerType === "touch" ? 16 : 7),
        chart.pointer(event),
      ];
      app.select(index);
      if (index < 0 || !this.canPlace) return;
      grip = { start, offset: marks.places[index].map((value, j) => value - start[j]) };
      el.setPointerCapture(event.pointerId);
    });
    el.addEventListener("pointermove", (event) => {
      if (grip?.moved && !app.dragging) grip = null; // the edit was taken back
      if (!grip || app.selected < 0) {
        el.style.cursor = under(event) < 0 ? "" : this.canPlace ? "grab" : "pointer";
        return;
      }
      const [[x, y], { start, offset }] = [chart.pointer(event), grip];
      if (!app.dragging && Math.hypot(x - start[0], y - start[1]) < 4) return; // still a click
      const to = this.coordinates([x + offset[0], y + offset[1]]);
      if (to.join() === app.points.X[app.selected].join()) return;
      grip.moved = true;
      app.session?.drag(this.moved(app.selected, to));
    });
    for (const type of ["pointerup", "pointercancel"]) {
      el.addEventListener(type, () => {
        grip = null;
        app.session?.drop();
      });
    }
    el.addEventListener("dblclick", (event) => {
      if (under(event) >= 0 || app.hidden) return;
      const neighbour = app.points.y[under(event, Infinity)];
      this.add(event.shiftKey ? -neighbour : neighbour, chart.pointer(event));
    });

    const changed = watcher();
    app.listeners.push(() => {
      if (!changed(app.selected)) return;
      el.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
      set(el, { "aria-activedescendant": app.selected < 0 ? null : `${marks.id}-${app.selected}` });
      marks.nodes[app.selected]?.setAttribute("aria-selected", "true");
    });
  }
}
