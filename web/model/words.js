/** Names and numbers in the explorer's language. */

import { decimal, fraction, subscript } from "./format.js";
import { clamp, rounded } from "./maths.js";

/** @type {(text: Record<string, string>) => Say} */
export const speaker =
  (text) =>
  (key, values = {}) =>
    text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * Write a value of the solution: as a fraction where a student would have one.
 * @type {(state: State, value: number, digits?: number) => string}
 */
export function number({ C, path, solution }, value, digits = 3) {
  const round = C === Infinity || fraction(C, 20) || fraction(1 / C, 1);
  const exact = path?.data.labels && (round || (solution?.stop ?? 0) % 2);
  return (exact && fraction(value, 999)) || decimal(value, digits);
}

/** Write b and its interval, with digits enough to tell them apart. @param {State} state @param {Line} line */
export function intercepts(state, { low, b, high }) {
  const needed = low < high ? Math.ceil(1.5 + Math.log10(Math.abs(b) / (high - low))) : 0;
  const text = (/** @type {number} */ value) => number(state, value, clamp(needed, 3, 16));
  return { low: text(low), b: text(b), high: text(high) };
}

/** C as the box shows it. @param {State} state */
export function writtenC({ path, C }) {
  if (path && path.stopAt(C) % 2) return path.label(C);
  const short = rounded(C, 12) === C;
  return (!short && fraction(C, 999)) || decimal(C, short ? 12 : 4);
}

/** @type {(values: number[], most: number, write: (value: number) => string) => string} */
export const tuple = (values, most, write) =>
  `(${values
    .slice(0, most)
    .map((value) => write(value))
    .join(", ")}${values.length > most ? ", …" : ""})`;

/** Name points as pictures number them, from 1. @type {(say: Say, indices: number[]) => string} */
export function list(say, indices) {
  const numbers = indices.slice(0, 6).map((i) => String(i + 1));
  if (indices.length > 6) numbers[5] = say("others", { count: indices.length - 5 });
  const last = numbers.pop() ?? "";
  return numbers.length ? say("and", { first: numbers.join(say("comma")), last }) : last;
}

/** @type {(state: State, j: number) => string} */
export function featureName({ say, points, features }, j) {
  const name = points.names?.[j] ?? (features > 1 ? `x${subscript(j + 1)}` : "x");
  return points.scale ? say("standardised", { name }) : name;
}

/** @type {(state: State, sign: number) => string} */
export function className({ say, points: { classes } }, sign) {
  const plain = classes.every((name, k) => Number(name) === 2 * k - 1);
  const values = { sign: sign > 0 ? "+1" : "−1", name: classes[sign > 0 ? 1 : 0] };
  return say(plain ? "class_name" : "named_class", values);
}
