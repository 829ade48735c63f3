/** Where SMO stands after a given step of the run that Python sent. */

import { columns, dot } from "./maths.js";

/** @param {Points} points @param {SmoRun} run @param {number} step */
export function smoStep({ X, y }, run, step) {
  const alpha = new Float64Array(y.length);
  let before = [0, 0];
  for (const [i, j, first, second] of run.steps.slice(0, step)) {
    before = [alpha[i], alpha[j]];
    [alpha[i], alpha[j]] = [first, second];
  }
  const [i, j, , , unclipped = 0, b = 0, , gap] = run.steps[step - 1] ?? [];
  const u = alpha.map((a, k) => a * y[k]);
  const w = columns(X).map((column) => dot(u, column));
  const smaller = Math.min(...[1, -1].map((sign) => y.filter((label) => label === sign).length));
  return {
    ...{ run, step, before, u, w, b, low: b, high: b, norm: Number(step > 0) },
    pair: step ? [i, j] : [],
    after: [alpha[i], alpha[j]],
    /** The top of the parabola along the constraint line, box or no box. */
    best: [before[0] + y[i] * unclipped, before[1] - y[j] * unclipped],
    gap: gap ?? 2 * run.C * smaller, // with w = 0, each point of the smaller class has ξ = 2
  };
}
