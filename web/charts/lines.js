/** Straight boundaries, cut to the picture in such a way that no slope is ever divided by. */

import { svg } from "../dom.js";
import { dot } from "../model/maths.js";
import { at, layers } from "./chart.js";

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
 * Each violating point's shortest way on the screen back to its own margin, as path data for each
 * class. On unequal axes the true perpendicular would run almost along the margin.
 * @type {(frame: Frame, points: Points, line: {w: number[], slack: ArrayLike<number>}) => Record<string, string>}
 */
export function slackSegments(frame, { X, y }, { w, slack }) {
  const paths = { slackPositive: "", slackNegative: "" };
  const rise = gradient(frame, w);
  const normSquared = dot(rise, rise);
  const longest = 2 * (frame.right + frame.bottom); // a far margin must not overflow the renderer
  X.forEach((x, i) => {
    if (!(slack[i] > 0 && normSquared > 0)) return;
    const step = (y[i] * slack[i]) / normSquared; // on equal axes the foot is x + yξw/‖w‖²
    const [left, top] = frame.place(x);
    let [dx, dy] = [step * rise[0], step * rise[1]];
    const shrink = Math.min(1, longest / Math.hypot(dx, dy));
    [dx, dy] = [dx * shrink, dy * shrink];
    // On a line the segments would hide one another, so they arch.
    const arch = -y[i] * Math.min(Math.abs(dx) / 2, frame.bottom / 2);
    const way = x.length > 1 ? `l${at(dx, dy)}` : `q${at(dx / 2, arch)} ${at(dx, 0)}`;
    paths[y[i] > 0 ? "slackPositive" : "slackNegative"] += `M${at(left, top)}${way}`;
  });
  return paths;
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
