/** Kernel values, so that f can be evaluated anywhere from α. */

/** @type {(kernel: Kernel, x: number[], z: number[]) => number} */
function evaluate({ name, gamma, degree = 2, coef0 = 1 }, x, z) {
  let sum = 0;
  for (let j = 0; j < x.length; j++) sum += name === "RBF" ? (x[j] - z[j]) ** 2 : x[j] * z[j];
  return name === "RBF" ? Math.exp(-gamma * sum) : (gamma * sum + coef0) ** degree;
}

/**
 * K(xᵢ, z) for every z in `places`, a row at a time and only when it is first needed.
 * @param {Kernel} kernel
 * @param {number[][]} X
 * @param {number[][]} places
 */
export function kernelRows(kernel, X, places) {
  /** @type {Float64Array[]} */
  const rows = [];
  return {
    /** Σ uᵢ K(xᵢ, z) at each place. */
    combine(/** @type {Float64Array} */ u) {
      const sums = new Float64Array(places.length);
      for (let i = 0; i < u.length; i++) {
        if (!u[i]) continue;
        if (!rows[i]) {
          rows[i] = new Float64Array(places.length);
          for (let k = 0; k < sums.length; k++) rows[i][k] = evaluate(kernel, X[i], places[k]);
        }
        const [row, weight] = [rows[i], u[i]];
        for (let k = 0; k < sums.length; k++) sums[k] += weight * row[k];
      }
      return sums;
    },
  };
}
