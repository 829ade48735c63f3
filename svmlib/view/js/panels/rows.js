/** The order of the points in the α bars and the timeline. */

import { NON_SV } from "../path.js";

/** Up to this many points keep their own order and their numbers. */
export const FEW = 40;

/**
 * With many points, those that stay support vectors longest come first, so the panel has a shape.
 * @param {import("../path.js").Path} path
 */
export function order({ roles, events }) {
  const indices = [...roles[0].keys()];
  if (indices.length <= FEW) return indices;
  const until = Array.from(roles[roles.length - 1], (role) => (role === NON_SV ? 0 : 1e9 * role));
  events.forEach(({ changes }, k) => {
    for (const { index } of changes) until[index] = Math.max(until[index], k + 1);
  });
  return indices.sort((i, j) => until[j] - until[i]);
}
