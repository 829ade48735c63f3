/** The kernels of core/kernels.py. Ask one what it can do, never which it is. */

import { decimal } from "./format.js";
import { columns, dot, extent, mean, sum, variance } from "./maths.js";

/** K(x, z) = x·z. The other kernels change what they need to. */
class Linear {
  name = "Linear";
  /** Its value in the picker. */
  option = "linear";
  /** f(x) = 0 is a hyperplane among the points themselves, so the path holds w. */
  straight = true;
  /** Those that its constructor in Python takes. @type {Record<string, number>} */
  parameters = {};
  /** @type {(x: number[], z: number[]) => number} */
  value = dot;
  /** As Python reads it. @type {(change?: object) => KernelData | null} */
  describe = () => null;
  /** Its name and parameters, to go wherever its picture goes. @type {(say: Say) => string} */
  caption = () => "";
  /** The distance at which a point's effect on f has fallen to 1/e. */
  reach = () => Infinity;
  /** A round γ that suits the points' size. @type {(X: number[][]) => number} */
  usualGamma = (X) => 10 ** Math.round(Math.log10(3 / (this.meanSquare(X) || 1)));
  meanSquare = (/** @type {number[][]} */ X) => mean(X.map((x) => dot(x, x)));
}

class Curved extends Linear {
  straight = false;
  describe = (change = {}) => ({ name: this.name, ...this.parameters, ...change });
}

/** K(x, z) = exp(−γ‖x − z‖²) */
class RBF extends Curved {
  name = "RBF";
  option = "RBF";
  parameters = { gamma: 1 };
  /** @type {Linear["value"]} */
  value = (x, z) => {
    let square = 0;
    for (let j = 0; j < x.length; j++) square += (x[j] - z[j]) ** 2;
    return Math.exp(-this.parameters.gamma * square);
  };
  /** @type {Linear["caption"]} */
  caption = (say) => say("rbf_caption", { gamma: decimal(this.parameters.gamma) });
  reach = () => 1 / Math.sqrt(this.parameters.gamma);
  /** Only distances matter, so measure from the points' centre. */
  meanSquare = (/** @type {number[][]} */ X) => sum(columns(X).map(variance));
}

/** K(x, z) = (γ x·z + coef0)^degree */
class Polynomial extends Curved {
  name = "Polynomial";
  option = "Polynomial";
  parameters = { degree: 2, gamma: 1, coef0: 1 };
  /** @type {Linear["value"]} */
  value = (x, z) => {
    const { degree, gamma, coef0 } = this.parameters;
    return (gamma * dot(x, z) + coef0) ** degree;
  };
  /** @type {Linear["caption"]} */
  caption = (say) => {
    const { degree, gamma, coef0 } = this.parameters;
    return say("polynomial_caption", { degree, gamma: decimal(gamma), coef0: decimal(coef0) });
  };
}

/** @typedef {Linear} Kernel */

/** @type {Record<string, typeof Linear>} */
const CLASSES = { Linear, RBF, Polynomial };

/** One of each, for the picker. */
export const KERNELS = Object.values(CLASSES).map((Class) => new Class());

/** Make the kernel that Python describes. @type {(data: KernelData | null) => Kernel} */
export function kernelOf(data) {
  const { name, ...given } = data ?? { name: "Linear" };
  const kernel = new CLASSES[name]();
  Object.assign(kernel.parameters, given);
  return kernel;
}

/**
 * The widest feature, if it spans over 100 times the kernel's reach. Then f changes within less
 * than a point's own mark, and a curve traced on a grid would be false.
 * @type {(kernel: Kernel, X: number[][]) => {feature: number, span: number} | null}
 */
export function outOfReach(kernel, X) {
  if (kernel.reach() === Infinity) return null;
  const spans = columns(X)
    .map(extent)
    .map(([low, high]) => high - low);
  const span = extent(spans)[1];
  return span > 100 * kernel.reach() ? { feature: spans.indexOf(span), span } : null;
}

/**
 * Return the function from u to Σ uᵢ K(xᵢ, z) at each z in `places`.
 * A row of K is worked out only when it is first needed.
 * @type {(kernel: Kernel, X: number[][], places: number[][]) => (u: Float64Array) => Float64Array}
 */
export function expansion({ value }, X, places) {
  /** @type {Float64Array[]} */
  const rows = [];
  return (u) => {
    const sums = new Float64Array(places.length);
    for (let i = 0; i < u.length; i++) {
      if (!u[i]) continue;
      if (!rows[i]) {
        rows[i] = new Float64Array(places.length);
        for (let k = 0; k < sums.length; k++) rows[i][k] = value(X[i], places[k]);
      }
      const [row, weight] = [rows[i], u[i]];
      for (let k = 0; k < sums.length; k++) sums[k] += weight * row[k];
    }
    return sums;
  };
}
