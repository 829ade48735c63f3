/** The line that the class places before it sees the answer. */

import { kernelOf } from "./kernels.js";
import { dot, sum } from "./maths.js";

/** @type {(points: Points) => boolean} */
export const canGuessOn = ({ X, kernel }) => X[0].length <= 2 && kernelOf(kernel).straight;

/** Where the two ends may start, as shares of the picture's height, the best first. */
const HEIGHTS = [0.15, 0.05, 0.25, 0.35].flatMap((low) =>
  [0.85, 0.95, 0.75, 0.65].map((high) => [low, high]),
);

/**
 * Until a handle is moved, the guess stands upright in the middle. Its handles slide along it to
 * keep clear of the points `X`, which changes neither the line nor its margins.
 * @type {(frame: Frame, X?: number[][]) => Guess}
 */
export function firstGuess({ left, right, top, bottom, em, valueX, valueY, place }, X = []) {
  const [x, half] = [valueX((left + right) / 2), valueX(3 * em) - valueX(0)];
  const near = X.map(place).filter(([across]) => Math.abs(across - (left + right) / 2) < 5 * em);
  const guesses = HEIGHTS.map((heights) => ({
    ends: heights.map((t) => [x, valueY(bottom + t * (top - bottom))]),
    half,
  }));
  const room = guesses.map((guess) => {
    const handles = geometry(guess).handles.map(place);
    const gaps = handles.flatMap(([a, b]) => near.map(([c, d]) => Math.hypot(a - c, b - d)));
    return Math.min(2 * em, ...gaps);
  });
  return guesses[room.indexOf(Math.max(...room))] ?? guesses[0];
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
