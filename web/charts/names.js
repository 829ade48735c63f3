/** What the picture writes on its parts: the lines, the slack and the margin width. */

import { decimal } from "../model/format.js";
import { dot } from "../model/maths.js";
import { MOST_NUMBERED } from "../model/shared.js";
import { numbered, writer } from "../model/words.js";
import { at } from "./chart.js";
import { placesAlong } from "./labels.js";
import { corners, gradient } from "./lines.js";

/** @typedef {import("./labels.js").Labels} Labels */

/** With more slack segments than this, only the selected point's is labelled. */
const FEW_SLACKS = 5;
/** In em². A picture with less than this for each label looks crowded, as on a phone. */
const AREA_OF_A_LABEL = 20;
const ARROWS = "→↘↓↙←↖↑↗";
const LEVELS = /** @type {const} */ ([
  ["boundary", 0, "f = 0", ""],
  ["positive", 1, "f = +1", "svm-positive"],
  ["negative", -1, "f = −1", "svm-negative"],
]);

/** Write a name on a line, as near its top as there is room. @type {(labels: Labels, text: string, kind: string, d?: string) => void} */
export function nameLine(labels, text, kind, d = "") {
  if (!d) return;
  const places = placesAlong(d, labels.chart.frame.em / 2);
  // A level line is named at its right end.
  places.sort(([x1, y1], [x2, y2]) => y1 - y2 - (x1 - x2) / 20);
  labels.upon(text, kind, places);
}

/**
 * Name the three lines. A straight one that is outside the picture is named in the nearest
 * corner, with an arrow to it.
 * @type {(labels: Labels, say: Say, shapes: Record<string, string>, line?: Line) => void}
 */
export function nameLevels(labels, say, shapes, line) {
  const { frame } = labels.chart;
  for (const [shape, level, name, kind] of LEVELS) {
    nameLine(labels, name, kind, shapes[shape]);
    if (shapes[shape] || !line?.w.some(Boolean)) continue;
    const around = corners(frame, line.w);
    const way = Math.sign(level - line.b - (around[0].f + around[2].f) / 2);
    const { x, y } = around.reduce((best, next) => (way * next.f > way * best.f ? next : best));
    const [dx, dy] = gradient(frame, line.w).map((part) => way * part);
    const arrow = ARROWS.at(Math.round((4 * Math.atan2(dy, dx)) / Math.PI));
    const lost = !level && !shapes.band;
    const words = lost ? say(line.low < line.high ? "to_band" : "to_boundary") : name;
    // The last character keeps a phone from drawing the arrow as an emoji.
    const text = `${words} ${arrow}\uFE0E`;
    const [rx, ry] = labels.measure(text).map((r) => r + 0.4 * frame.em);
    const [across, down] = [x === frame.left ? 1 : -1, y === frame.top ? 1 : -1];
    const places = [1, 2, 3, 4, 5, 7, 9, 12, 15].map((k) => [x + across * rx, y + down * k * ry]);
    labels.upon(text, `${kind} svm-signpost`, places);
  }
}

/**
 * Label each slack while there are few, and always the selected point's.
 * @type {(labels: Labels, state: State, anchors: (i: number) => number[][], gap: number) => void}
 */
export function nameSlacks(labels, state, anchors, gap) {
  const { visible, points, selected, stale } = state;
  if (!visible || visible.impossible || stale) return;
  const { slack } = visible;
  const all = points.y.map((_, i) => i).filter((i) => slack[i] > 0);
  const { left, right, top, bottom, em } = labels.chart.frame;
  const room = ((right - left) * (bottom - top)) / em ** 2 / AREA_OF_A_LABEL;
  const few = all.length <= Math.min(FEW_SLACKS, room - Math.min(points.y.length, MOST_NUMBERED));
  const named = few ? all : all.filter((i) => i === selected);
  const values = named.map((i) => slack[i]);
  const text = writer(state, values);
  for (const i of named) {
    const kind = points.y[i] > 0 ? "svm-positive" : "svm-negative";
    labels.beside(`${numbered("ξ", points, i)} = ${text(slack[i])}`, kind, anchors(i), gap);
  }
}

/**
 * Measure the street along w, where the span is whole and crosses least. Return its path data.
 * @type {(labels: Labels, say: Say, line: Solution, boundary: string) => string}
 */
export function measureWidth(labels, say, { w, norm }, boundary) {
  const { frame } = labels.chart;
  const { em, left, right, top, bottom } = frame;
  const rise = gradient(frame, w);
  const [dx, dy] = rise.map((part) => part / dot(rise, rise));
  const fits = (/** @type {number[]} */ [x, y]) =>
    Math.min(x - left, right - x) > Math.abs(dx) + em &&
    Math.min(y - top, bottom - y) > Math.abs(dy) + em;
  const span = (/** @type {number[]} */ [x, y]) => `M${at(x - dx, y - dy)}L${at(x + dx, y + dy)}`;
  // The lines are named at the top, so the span starts from the bottom.
  const middles = placesAlong(boundary, em).filter(fits);
  middles.sort(([x1, y1], [x2, y2]) => y2 - y1 - (x2 - x1) / 20);
  let [middle, least] = [middles[0], Infinity];
  for (const place of middles) {
    const cost = labels.crossed(span(place));
    if (cost < least) [middle, least] = [place, cost];
    if (!least) break;
  }
  if (!middle) return "";

  const [x, y] = middle;
  const length = Math.hypot(dx, dy);
  const [hx, hy] = [dx, dy].map((part) => (part / length) * Math.min(0.5 * em, length / 2));
  const heads = [1, -1].map((side) => {
    const [tipX, tipY, backX, backY] = [x + side * dx, y + side * dy, side * hx, side * hy];
    const barb = (/** @type {number} */ turn) =>
      at(tipX - backX + turn * hy, tipY - backY - turn * hx);
    return `M${barb(0.5)}L${at(tipX, tipY)}L${barb(-0.5)}`;
  });
  const d = span(middle) + heads.join("");
  labels.avoid(d);
  const anchors = [0.5, -0.5, 0, 1, -1].map((t) => [x + t * dx, y + t * dy]);
  const text = say("margin_width", { width: decimal(2 / norm, 3) });
  return labels.beside(text, "svm-width-name", anchors, 0.2 * em, false) ? d : "";
}
