/** The solution's numbers in words, for the screen and for a screen reader alike. */

import { decimal } from "./format.js";
import { ROLES } from "./shared.js";
import { intercepts, mistakes, tuple, writer, writtenC } from "./words.js";

/** w, b, the mistakes and the margin width. @type {(state: State, solution: Solution) => string[]} */
export function lineFacts(state, solution) {
  const { say, kernel } = state;
  const { w, norm, low, b, high } = solution;
  const [text, ends] = [writer(state, [...w, low, b, high]), intercepts(state, solution)];
  return [
    w.length ? `w = ${w.length > 1 ? tuple(w, 6, text) : text(w[0])}` : `‖w‖ = ${decimal(norm, 3)}`,
    low < high ? say("b_interval", ends) : `b = ${ends.b}`,
    mistakes(say, solution),
    say(kernel.straight ? "margin_width" : "feature_width", { width: decimal(2 / norm, 3) }),
  ];
}

/**
 * ½‖w‖², C, Σξ and the objective as they are written, and the first term's share of it.
 * @param {State} state @param {Solution} solution
 */
export function tradeFacts(state, { C, norm, totalSlack }) {
  const half = norm ** 2 / 2;
  const cost = half + (totalSlack > 0 ? C * totalSlack : 0);
  const text = writer(state, [half, totalSlack, cost]);
  const [width, slack, total] = [half, totalSlack, cost].map((value) => text(value));
  return { width, C: writtenC(state), slack, total, share: half / cost };
}

/** How many points have each role. @type {(solution: Solution) => number[]} */
export function roleCounts({ roles }) {
  const counts = ROLES.map(() => 0);
  for (const role of roles) counts[role]++;
  return counts;
}

/** @type {(state: State) => string[]} */
export function roleFacts({ say, visible }) {
  const counts = visible && roleCounts(visible);
  return ROLES.map((name, role) =>
    say("role_count", { role: say(name), count: counts?.[role] ?? "?" }),
  );
}
