/**
 * Every label in a picture is placed by one rule: of the spots that it may take, the first that
 * covers least. Covering a label costs most, then a point, and then a line. A label that is not
 * `needed` is left out, if it could only stand on a label or a point.
 */

import { html, set, svg, write } from "../dom.js";
import { watcher } from "../model/identity.js";
import { at, box, layers } from "./chart.js";

/** What is covered is kept on a grid of cells this many pixels wide. */
const CELL = 2;
const [LINE, POINT, LABEL] = [1, 2, 3];
/** For a cell that holds nothing, or each of those. */
const COSTS = [0, 1, 1e4, 1e5];
/** Corners first, since a point's neighbours in a grid of points lie beside and above it. */
const WAYS = [-1, -3, 1, 3, 0, 4, -2, 2, -0.5, -3.5, 0.5, 3.5, -1.5, -2.5, 1.5, 2.5].map((k) => ({
  dx: Math.cos((k * Math.PI) / 4),
  dy: Math.sin((k * Math.PI) / 4),
}));
/** In em. A label that stands away from its object is joined to it by a thin line. */
const DISTANCES = [0, 0.3, 0.9, 1.8, 3];
/** Of a label's letters, in em. */
const SIZE = 0.93;

/** @typedef {{x: number, y: number, leader?: () => string}} Spot */

/**
 * Places at most `step` apart along the straight pieces of path data.
 * @type {(d: string, step: number) => number[][]}
 */
export function placesAlong(d, step) {
  const places = [];
  let [x, y] = [0, 0];
  for (const [, command, first, second] of d.matchAll(/([MLl])(-?[\d.]+),(-?[\d.]+)/g)) {
    const [dx, dy] = command === "l" ? [+first, +second] : [+first - x, +second - y];
    const count = command === "M" ? 1 : Math.ceil(Math.hypot(dx, dy) / step);
    for (let k = 1; k <= count; k++) places.push([x + (dx * k) / count, y + (dy * k) / count]);
    [x, y] = [x + dx, y + dy];
  }
  return places;
}

export class Labels {
  /** @param {import("./chart.js").Chart} chart */
  constructor(chart) {
    this.chart = chart;
    this.el = svg("g", { class: "svm-labels", "aria-hidden": true });
    this.drawPaths = layers(this.el, { leaders: "svm-leader", plates: "svm-plate" });
    this.paths = { leaders: "", plates: "" };
    this.texts = this.el.appendChild(svg("g"));
    this.ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
    this.cells = new Uint8Array();
    this.columns = 0;
    this.count = 0;
    this.resized = watcher();
  }

  /** Start afresh, with only the points in the way. @param {number[][]} places @param {number[]} radii */
  begin(places, radii) {
    const { frame, size } = this.chart;
    if (this.resized(size)) this.ruler.font = `${SIZE * size.em}px ${size.family}`;
    this.columns = Math.ceil(Math.max(frame.right, 0) / CELL) + 1;
    const count = this.columns * (Math.ceil(Math.max(frame.bottom, 0) / CELL) + 1);
    this.cells = this.cells.length === count ? this.cells.fill(0) : new Uint8Array(count);
    [this.count, this.paths] = [0, { leaders: "", plates: "" }];
    for (let i = 0; i < places.length; i++)
      this.cover(places[i][0], places[i][1], radii[i], radii[i]);
  }

  end() {
    while (this.texts.children.length > this.count) this.texts.lastChild?.remove();
    this.drawPaths(this.paths);
  }

  /** Put something in the way. @type {(x: number, y: number, rx: number, ry: number, what?: number) => void} */
  cover(x, y, rx, ry, what = POINT) {
    const { cells, columns } = this;
    const [first, last] = [Math.max(cell(x - rx), 0), Math.min(cell(x + rx), columns - 1)];
    const lowest = Math.min(cell(y + ry), cells.length / columns - 1);
    for (let row = Math.max(cell(y - ry), 0); row <= lowest; row++) {
      for (let k = row * columns + first; k <= row * columns + last; k++) {
        if (cells[k] < what) cells[k] = what;
      }
    }
  }

  /** Put lines in the way of the labels to come. @param {(string | undefined)[]} lines Path data. */
  avoid(...lines) {
    for (const [x, y] of placesAlong(lines.join(""), 2 * CELL)) this.cover(x, y, 1, 1, LINE);
  }

  /** What a box would cover, counted until it is `enough`. @type {(x: number, y: number, rx: number, ry: number, ignored: number, enough: number) => number} */
  cost(x, y, rx, ry, ignored, enough) {
    const { cells, columns } = this;
    const { left, right, top, bottom } = this.chart.frame;
    if (!(x - rx >= left && x + rx <= right && y - ry >= top && y + ry <= bottom)) return Infinity;
    const [first, last, lowest] = [cell(x - rx), cell(x + rx), cell(y + ry)];
    let total = 0;
    for (let row = cell(y - ry); row <= lowest && total < enough; row++) {
      for (let k = row * columns + first; k <= row * columns + last; k++) {
        if (cells[k] > ignored) total += COSTS[cells[k]];
      }
    }
    return total;
  }

  /** How much of the points and labels a line would cross. @param {string} d */
  crossed(d) {
    const r = 0.4 * this.chart.frame.em;
    return placesAlong(d, 2 * r).reduce(
      (sum, [x, y]) => sum + this.cost(x, y, r, r, LINE, Infinity),
      0,
    );
  }

  /** Label what lies within `gap` of one of `anchors`. @type {(text: string, kind: string, anchors: number[][], gap: number, needed?: boolean) => boolean} */
  beside(text, kind, anchors, gap, needed = true) {
    const { em } = this.chart.frame;
    const [rx, ry] = this.measure(text);
    function* spots() {
      for (const distance of DISTANCES) {
        const clear = gap + distance * em + CELL;
        for (const [x, y] of anchors) {
          for (const { dx, dy } of WAYS) {
            // Go along the way until the label's box is clear of a square around the anchor.
            const far = Math.min((rx + clear) / Math.abs(dx), (ry + clear) / Math.abs(dy));
            const edge = far - Math.min(rx / Math.abs(dx), ry / Math.abs(dy));
            const leader = () =>
              `M${at(x + gap * dx, y + gap * dy)}L${at(x + edge * dx, y + edge * dy)}`;
            yield { x: x + far * dx, y: y + far * dy, leader: distance > 0.5 ? leader : undefined };
          }
        }
      }
    }
    return Boolean(this.place(text, kind, spots(), [rx, ry], 0, needed));
  }

  /** Write a name on one of `places`, over any line there, or else beside one. @type {(text: string, kind: string, places: number[][]) => void} */
  upon(text, kind, places) {
    const { em } = this.chart.frame;
    const [rx, ry] = this.measure(text).map((r) => r + 0.15 * em);
    const spots = places.map(([x, y]) => ({ x, y }));
    const spot = this.place(text, kind, spots, [rx, ry], LINE, false);
    const few = places.filter((_, k) => k % Math.ceil(places.length / 6) === 0);
    if (spot) this.paths.plates += box(spot.x - rx, spot.y - ry, 2 * rx, 2 * ry);
    else this.beside(text, kind, few, 0.1 * em, false);
  }

  /** Half the width and half the height. @param {string} text */
  measure(text) {
    return [this.ruler.measureText(text).width / 2, 0.42 * this.chart.frame.em];
  }

  /** @type {(text: string, kind: string, spots: Iterable<Spot>, half: number[], ignored: number, needed: boolean) => Spot | undefined} */
  place(text, kind, spots, [rx, ry], ignored, needed) {
    let [best, least] = [
      /** @type {Spot | undefined} */ (undefined),
      needed ? Infinity : COSTS[POINT],
    ];
    for (const spot of spots) {
      const cost = this.cost(spot.x, spot.y, rx, ry, ignored, least);
      if (cost < least) [best, least] = [spot, cost];
      if (!least) break;
    }
    if (!best) return;
    const { em } = this.chart.frame;
    this.cover(best.x, best.y, rx + 0.2 * em, ry, LABEL);
    const leader = best.leader?.() ?? "";
    this.paths.leaders += leader;
    this.avoid(leader);
    const node = this.texts.children[this.count++] ?? this.texts.appendChild(svg("text"));
    // A text is laid out again whenever its x or y changes, but not when its transform does.
    const transform = `translate(${at(best.x, best.y + 0.33 * SIZE * em)})`;
    write(set(node, { transform, class: kind, "text-anchor": "middle" }), text);
    return best;
  }
}

/** @param {number} pixel */
const cell = (pixel) => Math.floor(pixel / CELL);
