/** Names and numbers in the explorer's language. */

import { coordinate, decimal, fraction, isShort, subscript } from "./format.js";
import { clamp, rounded } from "./maths.js";
import { numberOf } from "./points.js";

/** @type {(text: Record<string, string>) => Say} */
export const speaker = (text) => (key, values) =>
  values ? text[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name])) : text[key];

/**
 * Choose one way to write values of the solution that are read together: as fractions where a
 * student would have them and all are short, or else as decimals.
 * @type {(state: State, values: number[]) => (value: number, digits?: number) => string}
 */
export function writer({ C, path, solution }, values) {
  const round = C === Infinity || fraction(C, 20) || fraction(1 / C, 1);
  const byHand = path?.byHand && (round || (solution?.stop ?? 0) % 2);
  const exact = byHand && values.every((value) => isShort(fraction(value, 999)));
  return (value, digits = 3) => (exact && fraction(value, 999)) || decimal(value, digits);
}

/** The decimal to put after a fraction that will be compared. @type {(text: string, value: number) => string} */
export function asDecimal(text, value) {
  if (!text.includes("/")) return "";
  return ` ${rounded(value, 4) === rounded(value, 10) ? "=" : "≈"} ${decimal(value)}`;
}

/** Write b and its interval, with digits enough to tell them apart. @param {State} state @param {Line} line */
export function intercepts(state, { w, low, b, high }) {
  const needed = low < high ? Math.ceil(1.5 + Math.log10(Math.abs(b) / (high - low))) : 0;
  const write = writer(state, [...w, low, b, high]);
  const text = (/** @type {number} */ value) => write(value, clamp(needed, 3, 16));
  return { low: text(low), b: text(b), high: text(high) };
}

/** Count the points with y·f(x) < 0, and apart from them any with f(x) = 0. @type {(say: Say, solution: Solution) => string} */
export function mistakes(say, { margins }) {
  let [count, level] = [0, 0];
  for (let i = 0; i < margins.length; i++) {
    if (margins[i] < 0) count++;
    if (margins[i] === 0) level++;
  }
  return say(level ? "mistakes_and_level" : "mistakes", { count, level });
}

/** C as the box shows it. @param {State} state */
export function writtenC({ path, C }) {
  if (path && path.stopAt(C) % 2) return path.label(C);
  if (rounded(C, 12) === C) return decimal(C, 12);
  const exact = fraction(C, 999);
  return isShort(exact) ? exact : decimal(C);
}

/** @type {(values: number[], most: number, write: (value: number) => string) => string} */
export const tuple = (values, most, write) =>
  `(${values
    .slice(0, most)
    .map((value) => write(value))
    .join(", ")}${values.length > most ? ", …" : ""})`;

/** A point's symbol, such as α₃. @type {(symbol: string, points: Points, index: number) => string} */
export const numbered = (symbol, points, index) => symbol + subscript(numberOf(points, index));

/** Name points as the picture numbers them. @type {(say: Say, points: Points, indices: number[]) => string} */
export function list(say, points, indices) {
  const numbers = indices.map((i) => numberOf(points, i));
  const first = numbers.slice(0, Math.min(5, numbers.length - 1)).join(say("comma"));
  if (numbers.length > 6) return say("many_points", { first, count: numbers.length - 5 });
  return say(first ? "some_points" : "one_point", { first, last: numbers[numbers.length - 1] });
}

/** The names in our own data are translated, and a user's are not. @type {(state: State, name: string) => string} */
function translated({ say, points: { glossary } }, name) {
  return glossary?.[name] ? say(glossary[name]) : name;
}

/** @type {(state: State, j: number) => string} */
export function featureName(state, j) {
  const { say, points, features } = state;
  const name = translated(state, points.names?.[j] ?? (features > 1 ? coordinate(j) : "x"));
  return points.scale ? say("standardised", { name }) : name;
}

/** @type {(state: State, sign: number) => string} */
export function className(state, sign) {
  const { classes } = state.points;
  const plain = classes.every((name, k) => Number(name) === 2 * k - 1);
  const values = {
    sign: sign > 0 ? "+1" : "−1",
    name: translated(state, classes[sign > 0 ? 1 : 0]),
  };
  return state.say(plain ? "class_name" : "named_class", values);
}
