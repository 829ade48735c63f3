/** Arithmetic on lists of numbers. */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(values: Iterable<number>) => number} */
export function sum(values) {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** @type {(values: number[]) => number} */
export const mean = (values) => sum(values) / values.length;

/** @type {(a: ArrayLike<number>, b: ArrayLike<number>) => number} */
export function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** @type {(values: ArrayLike<number>) => number[]} */
export function extent(values) {
  let [least, most] = [Infinity, -Infinity];
  for (let i = 0; i < values.length; i++) {
    least = Math.min(least, values[i]);
    most = Math.max(most, values[i]);
  }
  return [least, most];
}

/** @type {(X: number[][]) => number[][]} */
export const columns = (X) => X[0].map((_, j) => X.map((x) => x[j]));

/** @type {(value: number, digits: number) => number} */
export const rounded = (value, digits) => Number(value.toPrecision(digits));

/** @type {(values: number[]) => number} */
export function variance(values) {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}
