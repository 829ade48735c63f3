/** The line that the class places before it sees the answer. */

import { dot, sum } from "./maths.js";

/** Until a handle is moved, the guess stands upright in the middle. @type {(frame: Frame) => Guess} */
export function firstGuess({ left, right, top, bottom, em, valueX, valueY }) {
  const x = valueX((left + right) / 2);
  const ends = [0.15, 0.85].map((t) => [x, valueY(bottom + t * (top - bottom))]);
  return { ends, half: valueX(3 * em) - valueX(0) };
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
