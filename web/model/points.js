/** Facts about a set of points, and its other forms. */

import { kernelOf } from "./kernels.js";
import { columns, extent, mean, rounded, variance } from "./maths.js";
import { MOST_UNEQUAL } from "./shared.js";

/**
 * The number that the screen shows for a point, from 1. It stays when another point is deleted.
 * @type {(points: Points, index: number) => number}
 */
export const numberOf = ({ numbers }, index) => numbers?.[index] ?? index + 1;

/** @type {(points: Points) => number[]} */
export const numbersOf = (points) => points.y.map((_, i) => numberOf(points, i));

/** The widest and narrowest feature, if equal axes would flatten the points. @param {Points} points */
export function lopsided({ X }) {
  const ends = columns(X).map(extent);
  const spans = ends.map(([low, high]) => high - low);
  const [least, most] = extent([...spans.filter((span) => span > 0), Math.max(...spans)]);
  if (!(most > MOST_UNEQUAL * least)) return null;
  return { wide: spans.indexOf(most), narrow: spans.indexOf(least), ratio: most / least };
}

/** @type {(points: Points) => Points} */
export function standardised(points) {
  const features = columns(points.X);
  const constant = features.map((values) => values.every((value) => value === values[0]));
  const centre = features.map((values, j) => (constant[j] ? values[0] : mean(values)));
  const sd = features.map((values, j) => (constant[j] ? 1 : Math.sqrt(variance(values)) || 1));
  const X = points.X.map((x) => x.map((value, j) => (value - centre[j]) / sd[j]));
  return { ...points, X, scale: { mean: centre, sd } };
}

/**
 * A value that has not been edited gets its `raw` value back, to the last bit.
 * @type {(points: Points, scale: Scale, raw: number[][]) => Points}
 */
export function unstandardised(points, { mean, sd }, raw) {
  const X = points.X.map((x, i) =>
    x.map((value, j) =>
      (raw[i]?.[j] - mean[j]) / sd[j] === value ? raw[i][j] : rounded(mean[j] + sd[j] * value, 13),
    ),
  );
  return { ...points, X, scale: null };
}

/** Those that share a place with one of the other class, class −1 first. @param {Points} points */
export function inBothClasses({ X, y }) {
  const seen = new Set(X.map((x, i) => `${x} ${y[i]}`));
  return [...X.keys()].filter((i) => seen.has(`${X[i]} ${-y[i]}`)).sort((i, j) => y[i] - y[j]);
}

/** A cell that makes this explorer again. @type {(points: Points, C: number) => string} */
export function pythonText({ X, y, labels, names, kernel }, C) {
  const list = (/** @type {unknown[]} */ values) => `[${values.join(", ")}]`;
  const rows = `[\n${X.map((x) => `    ${list(x)},\n`).join("")}]`;
  const headings = names && list(names.map((name) => JSON.stringify(name)));
  const { name, parameters } = kernelOf(kernel);
  const given = Object.entries(parameters).map(([key, value]) => `${key}=${value}`);
  const option = kernel ? `, kernel=${name}(${given.join(", ")})` : "";
  return [
    ...(names ? ["import pandas as pd"] : []),
    `from svmlib import ${kernel ? `${name}, ` : ""}explore`,
    "",
    `X = ${names ? `pd.DataFrame(${rows}, columns=${headings})` : rows}`,
    `y = ${list(y.map((sign) => labels?.[sign > 0 ? 1 : 0]))}`,
    `explore(X, y, C=${C === Infinity ? 'float("inf")' : C}${option})`,
  ].join("\n");
}
