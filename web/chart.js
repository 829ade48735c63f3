/** An SVG chart: its size, its axes, and the way from values to pixels. */

import { set, svg, uniqueId, watcher } from "./dom.js";
import { decimal } from "./format.js";

/** @typedef {[value: number, label: string][]} Ticks */
/** @typedef {{range: number[], label?: string, ticks?: Ticks, margin?: number}} Axis */

/** @type {(rough: number) => number} */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
}

/** @type {(range: number[], step: number) => Ticks} */
function ticksOver([low, high], step) {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.min(Math.floor(high / step) - first + 1, 50) }, (_, k) => {
    const value = (first + k) * step;
    return [value, decimal(value, 12)];
  });
}

/** @type {(values: ArrayLike<number>) => number[]} */
export function extent(values) {
  const list = Array.from(values);
  return [list.reduce((a, b) => Math.min(a, b)), list.reduce((a, b) => Math.max(a, b))];
}

/** @type {(x: number, y: number) => string} */
export const at = (x, y) => `${x.toFixed(2)},${y.toFixed(2)}`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const box = (x, y, width, height) =>
  `M${at(x, y)}h${width.toFixed(2)}v${height.toFixed(2)}h${(-width).toFixed(2)}z`;

/** @type {(x: number, y: number, r: number) => string} */
export const ring = (x, y, r) =>
  `M${at(x - r, y)}a${at(r, r)} 0 1 0 ${at(2 * r, 0)}a${at(r, r)} 0 1 0 ${at(-2 * r, 0)}z`;

/** @type {(x: number, y: number, text: string, anchor?: string, kind?: string) => SVGTextElement} */
export const label = (x, y, text, anchor = "middle", kind = "svm-tick") =>
  svg("text", { x: x.toFixed(1), y: y.toFixed(1), "text-anchor": anchor, class: kind }, text);

export class Chart {
  /**
   * @param {App} app
   * @param {string} name For screen readers.
   */
  constructor(app, name) {
    const id = uniqueId();
    this.axes = svg("g", { "aria-hidden": true });
    this.window = svg("rect");
    /** What is drawn here is cut off at the axes. */
    this.inside = svg("g", { "clip-path": `url(#${id})`, "aria-hidden": true });
    this.el = svg("svg", { class: "svm-chart", role: "img", "aria-label": name });
    this.el.append(svg("clipPath", { id }, this.window), this.axes, this.inside);
    this.size = { width: 0, height: 0, em: 14 };
    this.changed = watcher();
    new ResizeObserver(([{ contentRect }]) => {
      const em = Number.parseFloat(getComputedStyle(this.el).fontSize);
      if (!contentRect.width || !em) return;
      this.size = { width: contentRect.width, height: contentRect.height, em };
      app.draw();
    }).observe(this.el);
  }

  /**
   * Add a path to what is drawn inside the axes.
   * @param {string} kind
   */
  layer(kind) {
    return this.inside.appendChild(svg("path", { class: kind }));
  }

  /**
   * Whether the size or any of `inputs` has changed since the last call.
   * @param {unknown[]} inputs
   */
  outdated(...inputs) {
    return this.changed(this.size, ...inputs);
  }

  /**
   * Draw the axes. With `equal`, widen one range until a unit is as long on both.
   * @param {Axis} across
   * @param {Axis} up
   * @returns {Frame}
   */
  layout(across, up, equal = false) {
    const { em } = this.size;
    const [width, height] = [this.size.width || 600, this.size.height || 300];
    const rough = ticksOver(up.range, roundStep((up.range[1] - up.range[0]) / 8));
    const longest = Math.max(0, ...(up.ticks ?? rough).map(([, text]) => text.length));
    const left = em * (up.margin ?? (up.label ? 2.2 : 0.8) + 0.5 * longest);
    const [right, top, bottom] = [width - 0.8 * em, 0.7 * em, height - 2.9 * em];
    const lengths = [Math.max(right - left, 1), Math.max(bottom - top, 1)];
    let units = [across, up].map(({ range }, k) => (range[1] - range[0]) / lengths[k]);
    if (equal) units = units.map(() => Math.max(...units));
    const [xs, ys] = [across, up].map(({ range }, k) =>
      [-1, 1].map((side) => (range[0] + range[1] + side * units[k] * lengths[k]) / 2),
    );
    const steps = units.map((unit, k) => roundStep(unit * em * (k || equal ? 2.8 : 3.6)));
    /** @type {Frame} */
    const frame = {
      x: (value) => left + (value - xs[0]) / units[0],
      y: (value) => bottom - (value - ys[0]) / units[1],
      valueX: (pixel) => xs[0] + (pixel - left) * units[0],
      valueY: (pixel) => ys[0] + (bottom - pixel) * units[1],
      ...{ left, right, top, bottom, em, steps },
    };

    const xTicks = across.ticks ?? ticksOver(xs, steps[0]);
    const yTicks = up.ticks ?? ticksOver(ys, steps[1]);
    const grid = [
      ...(across.ticks ? [] : xTicks).map(([value]) => `M${at(frame.x(value), top)}V${bottom}`),
      ...(up.ticks ? [] : yTicks).map(([value]) => `M${at(left, frame.y(value))}H${right}`),
    ];
    const room = em * (0.5 + 0.5 * Math.max(...xTicks.map(([, text]) => text.length)));
    const every = Math.ceil((room * xTicks.length) / (lengths[0] + room)) || 1;
    const side = label(0, 0, up.label ?? "", "middle", "svm-axis-name");
    set(side, { transform: `translate(${at(em, (top + bottom) / 2)}) rotate(-90)` });
    this.axes.replaceChildren(
      svg("path", { class: "svm-grid", d: grid.join("") + box(left, top, lengths[0], lengths[1]) }),
      ...xTicks
        .filter((_, k) => k % every === 0)
        .map(([value, text]) => label(frame.x(value), bottom + 1.15 * em, text)),
      ...yTicks.map(([value, text]) =>
        label(left - 0.4 * em, frame.y(value) + 0.3 * em, text, "end"),
      ),
      label((left + right) / 2, height - 0.4 * em, across.label ?? "", "middle", "svm-axis-name"),
      side,
    );
    set(this.window, { x: left, y: top, width: lengths[0], height: lengths[1] });
    return frame;
  }

  /**
   * Where a pointer is, in the chart's pixels.
   * @param {{clientX: number, clientY: number}} event
   */
  pointer({ clientX, clientY }) {
    const { left, top } = this.el.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
