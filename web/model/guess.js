/** The line that the class places before it sees the answer. */

import { kernelOf } from "./kernels.js";
import { columns, dot, extent, sum } from "./maths.js";

/** @type {(points: Points) => boolean} */
export const canGuessOn = ({ X, kernel }) => X[0].length <= 2 && kernelOf(kernel).straight;

/** Where the two ends may start, as shares of the points' height, the best first. */
const HEIGHTS = [0.05, -0.05, 0.15, 0.3].flatMap((low) =>
  [0.95, 1.05, 0.85, 0.7].map((high) => [low, high]),
);

/**
 * Until a handle is moved, the guess stands upright in the middle of the points `X`, whatever the
 * screen. Its handles slide along it to keep clear of them, which changes neither it nor its margins.
 * @type {(X: number[][]) => Guess}
 */
export function firstGuess(X) {
  const [[left, right], [bottom, top] = [-0.8, 0.8]] = columns(X).map(extent);
  const width = right - left || top - bottom || 2;
  const height = top - bottom || width;
  const guesses = HEIGHTS.map((heights) => ({
    ends: heights.map((t) => [(left + right) / 2, (bottom + top) / 2 + (t - 0.5) * height]),
    half: width / 8,
  }));
  const room = guesses.map((guess) => {
    const gaps = geometry(guess).handles.flatMap(([a, b]) =>
      X.map(([c, d = 0]) => Math.hypot((a - c) / width, (b - d) / height)),
    );
    return Math.min(0.12, ...gaps);
  });
  return guesses[room.indexOf(Math.max(...room))];
}

/** @param {Guess} guess */
export function geometry({ ends, half }) {
  const [[ax, ay], [bx, by]] = ends;
  const length = Math.hypot(bx - ax, by - ay);
  const normal = [(by - ay) / length, (ax - bx) / length];
  const middle = [(ax + bx) / 2, (ay + by) / 2];
  return { normal, middle, handles: [...ends, middle.map((m, j) => m + half * normal[j])] };
}

/** The line, facing whichever way leaves less slack. @param {Points} points @param {Guess} guess */
export function guessedLine({ X, y }, guess) {
  const { normal, middle } = geometry(guess);
  const [one, other] = [1 / guess.half, -1 / guess.half].map((scale) => {
    const w = normal.slice(0, X[0].length).map((value) => value * scale);
    const b = -scale * dot(normal, middle);
    const slack = X.map((x, i) => 1 - y[i] * (dot(w, x) + b)).map((s) => (s > 1e-9 ? s : 0));
    return { w, b, low: b, high: b, slack, totalSlack: sum(slack), norm: Math.hypot(...w) };
  });
  return one.totalSlack <= other.totalSlack ? one : other;
}
