/**
 * The dual as a picture. With S = ½Σα, each class has the weighted average p = Σαᵢxᵢ/S, and
 * w = S(p₊ − p₋). The ceiling α ≤ C limits each weight to μ = C/S. All the averages within that
 * limit form the class's reduced hull, and p₊ and p₋ are the closest points of the two.
 */

import { decimal } from "./format.js";
import { columns, dot, extent, sum } from "./maths.js";

const UNSEEN = 2e-4; // a corner that sticks out less, beside the class's spread, is left out

/**
 * The point of a reduced hull that is farthest in a direction: the farthest points get the most
 * weight allowed, until the weights reach 1.
 * @type {(X: number[][], most: number, direction: number[]) => number[]}
 */
function farthest(X, most, direction) {
  const reach = new Float64Array(X.length);
  for (let i = 0; i < X.length; i++) reach[i] = dot(X[i], direction);
  const last = reach.slice().sort()[Math.max(X.length - Math.ceil(1 / most), 0)];
  let [beyond, level] = [0, 0];
  for (const value of reach) {
    if (value > last) beyond += 1;
    else if (value === last) level += 1;
  }
  const point = [0, 0];
  for (let i = 0; i < X.length; i++) {
    if (reach[i] < last) continue;
    const weight = reach[i] > last ? most : (1 - beyond * most) / level;
    point[0] += weight * X[i][0];
    point[1] += weight * X[i][1];
  }
  return point;
}

/**
 * The outline of all averages of X with weights of at most `most`. With 1 it is the convex hull.
 * @type {(X: number[][], most: number) => number[][]}
 */
export function reducedHull(X, most) {
  const spread = columns(X).map((column) => extent(column).reduce((low, high) => high - low));
  /** The corners after a and before b. @type {(a: number[], b: number[]) => number[][]} */
  function between(a, b) {
    const outwards = [b[1] - a[1], a[0] - b[0]];
    const corner = farthest(X, most, outwards);
    const height = dot([corner[0] - a[0], corner[1] - a[1]], outwards);
    const side = Math.hypot(outwards[0] * spread[0], outwards[1] * spread[1]);
    const room = height > UNSEEN * side && side > UNSEEN * spread[0] * spread[1];
    return room && spread[0] && spread[1]
      ? [...between(a, corner), corner, ...between(corner, b)]
      : [];
  }
  const ends = [0, 1, 2, 3].map((k) => farthest(X, most, [[1, 0, -1, 0][k], [0, 1, 0, -1][k]]));
  return ends.flatMap((end, k) => [end, ...between(end, ends[(k + 1) % 4])]);
}

/** @type {(points: Points, sign: number) => number[][]} */
export const pointsOf = ({ X, y }, sign) => X.filter((_, i) => y[i] === sign);

/** The most weight that one point may have, μ. @param {Solution} solution */
export const mostWeight = ({ C, alpha, impossible }) =>
  impossible ? 1 : Math.min(1, (2 * C) / sum(alpha));

/** @type {(points: Points, solution: Solution, sign: number) => number[]} */
export function average({ X, y }, { alpha }, sign) {
  const weights = alpha.map((a, i) => (y[i] === sign ? a : 0));
  return columns(X).map((column) => dot(column, weights) / sum(weights));
}

/** Whether the hulls are asked for and can be drawn. @param {State} state */
export const showsHulls = ({ show, kernel, features }) =>
  show.includes("hulls") && kernel.straight && features === 2;

/** What the caption says of the hulls, or of why there are none. @type {(state: State, solution: Solution) => string[]} */
export function hullSentences(state, solution) {
  const { say, show } = state;
  if (!showsHulls(state)) return show.includes("hulls") ? [say("no_hulls")] : [];
  if (solution.impossible) return [say("hulls_overlap")];
  const most = mostWeight(solution);
  const said = most < 1 ? [say("hulls_reduced", { most: decimal(most, 2) })] : [];
  if (!solution.norm) return [...said, say("hulls_meet")];
  return [...said, say("hulls_averages")];
}
