/** Straight boundaries, cut to the picture in such a way that no slope is ever divided by. */

import { svg } from "../dom.js";
import { dot } from "../model/maths.js";
import { at, layers, moveTo } from "./chart.js";

/** @typedef {{x: number, y: number, f: number}} Corner */

/** @type {(frame: Frame, w: number[]) => Corner[]} */
export function corners(frame, w) {
  const { left, right, top, bottom } = frame;
  return [left, right, right, left].map((x, k) => {
    const y = k < 2 ? top : bottom;
    return { x, y, f: dot(w, [frame.valueX(x), frame.valueY(y)]) };
  });
}

/**
 * Keep the part of a polygon where sign·(f − level) ≥ 0, and note where its edges cross the level.
 * @param {Corner[]} polygon
 * @param {number} level
 * @param {number} sign
 */
function cut(polygon, level, sign) {
  /** @type {Corner[][]} */
  const [kept, crossings] = [[], []];
  polygon.forEach((a, k) => {
    const b = polygon[(k + 1) % polygon.length];
    const [keepA, keepB] = [a, b].map(({ f }) => sign * (f - level) >= 0);
    if (keepA) kept.push(a);
    if (keepA === keepB) return;
    const t = (level - a.f) / (b.f - a.f);
    const crossing = { x: a.x + t * (b.x - a.x), y: a.y + t * (b.y - a.y), f: level };
    kept.push(crossing);
    crossings.push(crossing);
  });
  return { kept, crossings };
}

/** @type {(points: Corner[]) => string} */
const through = (points) => points.map(({ x, y }, k) => (k ? "L" : "M") + at(x, y)).join("");

/**
 * The line w·x = level, as path data.
 * @type {(frame: Frame, w: number[], level: number) => string}
 */
const levelLine = (frame, w, level) => through(cut(corners(frame, w), level, 1).crossings);

/** @type {(frame: Frame, w: number[], low: number, high: number) => string} */
function strip(frame, w, low, high) {
  if (low === high || w.every((value) => value === 0)) return "";
  return through(cut(cut(corners(frame, w), low, 1).kept, high, -1).kept);
}

/** @type {(frame: Frame, line: Line) => Record<string, string>} */
export const outline = (frame, { w, b, low, high }) => ({
  street: strip(frame, w, -1 - b, 1 - b),
  band: strip(frame, w, -high, -low),
  positive: levelLine(frame, w, 1 - b),
  negative: levelLine(frame, w, -1 - b),
  boundary: levelLine(frame, w, -b),
});

/** How fast w·x grows with each pixel to the right and down. @type {(frame: Frame, w: number[]) => number[]} */
export const gradient = ({ left, right, top, bottom, valueX, valueY }, [across, up = 0]) => [
  (across * (valueX(right) - valueX(left))) / (right - left),
  (up * (valueY(bottom) - valueY(top))) / (bottom - top),
];

/**
 * A violating point's shortest way on the screen back to its own margin line. On unequal axes the
 * true perpendicular would run almost along that line.
 * @type {(frame: Frame, rise: number[], sign: number, slack: number) => {dx: number, dy: number, arch: number}}
 */
function wayBack(frame, rise, sign, slack) {
  const step = (sign * slack) / dot(rise, rise); // on equal axes the foot is x + yξw/‖w‖²
  const longest = 2 * (frame.right + frame.bottom); // a far margin must not overflow the renderer
  const shrink = Math.min(1, longest / Math.hypot(step * rise[0], step * rise[1]));
  const [dx, dy] = [shrink * step * rise[0], shrink * step * rise[1]];
  // With one feature the segments would hide one another, so they arch.
  return { dx, dy, arch: -sign * Math.min(Math.abs(dx) / 2, frame.bottom / 2) };
}

/** With more points, nobody can follow one segment, and whole numbers are quicker to write. */
const MOST_FINE = 400;
/** @type {typeof at} */
const wholePixels = (x, y) => `${Math.round(x) | 0},${Math.round(y) | 0}`;

/**
 * The slack segments, as path data for each class.
 * @type {(frame: Frame, points: Points, line: {w: number[], slack: ArrayLike<number>}) => Record<string, string>}
 */
export function slackSegments(frame, { X, y }, { w, slack }) {
  const paths = { slackPositive: "", slackNegative: "" };
  const rise = gradient(frame, w);
  if (!(dot(rise, rise) > 0)) return paths;
  const places = frame.places(X);
  const pair = X.length > MOST_FINE ? wholePixels : at;
  X.forEach((x, i) => {
    if (!(slack[i] > 0)) return;
    const { dx, dy, arch } = wayBack(frame, rise, y[i], slack[i]);
    const way = x.length > 1 ? `l${pair(dx, dy)}` : `q${at(dx / 2, arch)} ${at(dx, 0)}`;
    paths[y[i] > 0 ? "slackPositive" : "slackNegative"] += moveTo(places[i]) + way;
  });
  return paths;
}

/**
 * Places on point i's slack segment for its label, the middle first.
 * @type {(frame: Frame, points: Points, line: Solution, i: number) => number[][]}
 */
export function slackAnchors(frame, { X, y }, { w, norm, slack }, i) {
  const [left, top] = frame.place(X[i]);
  if (!norm) return [[left, top]];
  const { dx, dy, arch } = wayBack(frame, gradient(frame, w), y[i], slack[i]);
  const rise = (/** @type {number} */ t) => (X[i].length > 1 ? t * dy : 2 * t * (1 - t) * arch);
  return [0.5, 0.3, 0.7, 0.9, 0].map((t) => [left + t * dx, top + rise(t)]);
}

const LAYERS = {
  street: "svm-street",
  band: "svm-band",
  slackPositive: "svm-slack svm-positive",
  slackNegative: "svm-slack svm-negative",
  ringPositive: "svm-ring svm-positive",
  ringNegative: "svm-ring svm-negative",
  positive: "svm-margin svm-positive",
  negative: "svm-margin svm-negative",
  boundary: "svm-boundary",
};

/** The layers of one classifier. @param {string} kind */
export function classifier(kind) {
  const el = svg("g", { class: kind });
  return { el, draw: layers(el, LAYERS) };
}
