/** The order of the points in the α bars and the timeline. */

import { NON_SV } from "./shared.js";

/** Up to this many points keep their own order and their numbers. */
export const FEW = 40;

/**
 * Many points are grouped by class, with those that stay support vectors longest in the middle.
 * @param {Path} path
 */
export function order({ roles, events, points }) {
  const indices = [...roles[0].keys()];
  if (indices.length <= FEW) return indices;
  const until = Array.from(roles[roles.length - 1], (role) => (role === NON_SV ? 0 : 1e9 * role));
  events.forEach(({ changes }, k) => {
    for (const { index } of changes) until[index] = Math.max(until[index], k + 1);
  });
  return indices.sort((i, j) => points.y[j] - points.y[i] || points.y[i] * (until[i] - until[j]));
}
