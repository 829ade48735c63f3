/** An SVG chart: its size, its axes, and the way from values to pixels. */

import { set, svg } from "../dom.js";
import { decimal } from "../model/format.js";
import { uniqueId, watcher } from "../model/identity.js";

/** @typedef {[value: number, label: string][]} Ticks */
/** @typedef {{range: number[], label?: string, ticks?: Ticks, step?: number, margin?: number}} Axis */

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

/** @type {(x: number, y: number) => string} */
export const at = (x, y) => `${x.toFixed(2)},${y.toFixed(2)}`;

/** @type {WeakMap<number[], string>} */
const moves = new WeakMap();

/** Start a path at a point's place. That seldom changes, and writing numbers is slow. @param {number[]} place */
export function moveTo(place) {
  if (!moves.has(place)) moves.set(place, `M${at(place[0], place[1])}`);
  return moves.get(place);
}

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const box = (x, y, width, height) =>
  `M${at(x, y)}h${width.toFixed(2)}v${height.toFixed(2)}h${(-width).toFixed(2)}z`;

/** A line from side to side of a frame. @type {(frame: Frame, y: number) => string} */
export const across = ({ left, right }, y) => `M${at(left, y)}L${at(right, y)}`;

/** @type {(frame: Frame, x: number) => string} */
export const upright = ({ top, bottom }, x) => `M${at(x, top)}L${at(x, bottom)}`;

/** @type {(x: number, y: number, r: number) => string} */
export const ring = (x, y, r) =>
  `M${at(x - r, y)}a${at(r, r)} 0 1 0 ${at(2 * r, 0)}a${at(r, r)} 0 1 0 ${at(-2 * r, 0)}z`;

/** @type {(x: number, y: number, text: string, anchor?: string, kind?: string) => SVGTextElement} */
export const label = (x, y, text, anchor = "middle", kind = "svm-tick") =>
  svg("text", { x: x.toFixed(1), y: y.toFixed(1), "text-anchor": anchor, class: kind }, text);

/**
 * Add a path to `parent` for each name in `classes`, and return the function that draws them.
 * Whatever that is not given is cleared.
 * @type {<K extends string>(parent: Element, classes: Record<K, string>) => (paths?: Partial<Record<K, string>>) => void}
 */
export function layers(parent, classes) {
  const all = Object.entries(classes).map(([name, kind]) => ({
    name: /** @type {keyof typeof classes} */ (name),
    node: parent.appendChild(svg("path", { class: String(kind), d: "" })),
    d: "", // kept here, since reading a long attribute back is slow
  }));
  return (paths = {}) => {
    for (const layer of all) {
      const d = paths[layer.name] ?? "";
      if (d !== layer.d) layer.node.setAttribute("d", d);
      layer.d = d;
    }
  };
}

export class Chart {
  /** @param {string} name For screen readers. @param {() => void} resized */
  constructor(name, resized) {
    const id = uniqueId();
    this.axes = svg("g", { "aria-hidden": true });
    this.window = svg("rect");
    /** What is drawn here is cut off at the axes. */
    this.inside = svg("g", { "clip-path": `url(#${id})`, "aria-hidden": true });
    this.el = svg("svg", { class: "svm-chart", role: "img", "aria-label": name });
    this.el.append(svg("clipPath", { id }, this.window), this.axes, this.inside);
    this.size = { width: 0, height: 0, em: 14, family: "sans-serif" };
    this.changed = watcher();
    /** @type {Frame} */
    this.frame = this.layout({ range: [0, 1] }, { range: [0, 1] });
    new ResizeObserver(([{ contentRect }]) => {
      const { fontSize, fontFamily: family } = getComputedStyle(this.el);
      const em = Number.parseFloat(fontSize);
      if (!contentRect.width || !em) return;
      this.size = { width: contentRect.width, height: contentRect.height, em, family };
      resized();
    }).observe(this.el);
  }

  /** Add layers inside the axes. @template {string} K @param {Record<K, string>} classes */
  layers(classes) {
    return layers(this.inside, classes);
  }

  /** @param {(pixel: number[]) => void} callback */
  onClick(callback) {
    this.el.addEventListener("click", (event) => callback(this.pointer(event)));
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
   * @param {Axis} along
   * @param {Axis} up
   * @returns {Frame}
   */
  layout(along, up, equal = false) {
    const { em } = this.size;
    const [width, height] = [this.size.width || 600, this.size.height || 300];
    const rough = ticksOver(up.range, roundStep((up.range[1] - up.range[0]) / 8));
    const longest = Math.max(0, ...(up.ticks ?? rough).map(([, text]) => text.length));
    const left = em * (up.margin ?? (up.label ? 2.2 : 0.8) + 0.5 * longest);
    const [right, top, bottom] = [width - 0.8 * em, 0.7 * em, height - 2.9 * em];
    const lengths = [Math.max(right - left, 1), Math.max(bottom - top, 1)];
    let units = [along, up].map(({ range }, k) => (range[1] - range[0]) / lengths[k]);
    if (equal) units = units.map(() => Math.max(...units));
    const [xs, ys] = [along, up].map(({ range }, k) =>
      [-1, 1].map((side) => (range[0] + range[1] + side * units[k] * lengths[k]) / 2),
    );
    const steps = [along, up].map(
      ({ step }, k) => step ?? roundStep(units[k] * em * (k || equal ? 2.8 : 3.6)),
    );
    const placed = new WeakMap();
    /** @type {Frame} */
    const frame = {
      x: (value) => left + (value - xs[0]) / units[0],
      y: (value) => bottom - (value - ys[0]) / units[1],
      place: ([x, y = 0]) => [frame.x(x), frame.y(y)],
      places: (X) => placed.get(X) ?? placed.set(X, X.map(frame.place)).get(X),
      valueX: (pixel) => xs[0] + (pixel - left) * units[0],
      valueY: (pixel) => ys[0] + (bottom - pixel) * units[1],
      ...{ left, right, top, bottom, em, steps },
    };

    const xTicks = along.ticks ?? ticksOver(xs, steps[0]);
    const yTicks = up.ticks ?? ticksOver(ys, steps[1]);
    const grid = [
      ...(along.ticks ? [] : xTicks).map(([value]) => upright(frame, frame.x(value))),
      ...(up.ticks ? [] : yTicks).map(([value]) => across(frame, frame.y(value))),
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
      label((left + right) / 2, height - 0.4 * em, along.label ?? "", "middle", "svm-axis-name"),
      side,
    );
    set(this.window, { x: left, y: top, width: lengths[0], height: lengths[1] });
    this.frame = frame;
    return frame;
  }

  /**
   * Where a pointer is, in the chart's pixels.
   * @param {Pointer} event
   */
  pointer({ clientX, clientY }) {
    const { left, top } = this.el.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
