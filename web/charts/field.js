/** The curves f = −1, 0, +1 of a kernel, traced on a grid over the picture. */

import { watcher } from "../model/identity.js";
import { expansion, outOfReach } from "../model/kernels.js";
import { at, ring } from "./chart.js";

const CELLS = 9000;

/**
 * Marching squares: the closed curves around the places where f > level.
 * The grid is wrapped in a border of −∞, outside the picture, so every curve closes.
 * @param {Float64Array} f
 * @param {number[]} xs
 * @param {number[]} ys
 * @param {number} level
 */
function contour(f, xs, ys, level) {
  const columns = xs.length;
  const above = new Uint8Array(f.length);
  for (let r = 1; r < ys.length - 1; r++) {
    for (let k = r * columns + 1; k < (r + 1) * columns - 1; k++) above[k] = f[k] > level ? 1 : 0;
  }
  // Edge 2k runs right from node k, and edge 2k + 1 down. Link where a curve enters and leaves a cell.
  /** @type {Map<number, number>} */
  const next = new Map();
  for (let k = 0; k < f.length - columns - 1; k++) {
    const sum = above[k] + above[k + 1] + above[k + columns] + above[k + columns + 1];
    if (sum === 0 || sum === 4) continue;
    const nodes = [k, k + 1, k + columns + 1, k + columns];
    const edges = [2 * k, 2 * (k + 1) + 1, 2 * (k + columns), 2 * k + 1];
    for (let side = 0; side < 4; side++) {
      if (above[nodes[side]] || !above[nodes[(side + 1) % 4]]) continue;
      let exit = side + 1;
      while (above[nodes[(exit + 1) % 4]]) exit++;
      next.set(edges[side], edges[exit % 4]);
    }
  }
  let d = "";
  for (const start of next.keys()) {
    for (let edge = start; next.has(edge); ) {
      const [a, down] = [edge >> 1, edge & 1];
      const [column, row] = [a % columns, Math.floor(a / columns)];
      const share = (level - f[a]) / (f[a + (down ? columns : 1)] - f[a]);
      const t = share >= 0 && share <= 1 ? share : 0.5;
      const x = xs[column] + (down ? 0 : t * (xs[1] - xs[0]));
      const y = ys[row] + (down ? t * (ys[1] - ys[0]) : 0);
      d += (edge === start ? "M" : "L") + at(x, y);
      const following = next.get(edge) ?? start;
      next.delete(edge);
      edge = following;
    }
    d += "z";
  }
  return d;
}

/** @param {Frame} frame @param {Path} path */
function gridOver(frame, { points: { X }, kernel }) {
  const [width, height] = [frame.right - frame.left, frame.bottom - frame.top];
  const cell = Math.sqrt((width * height) / CELLS);
  /** @type {(start: number, length: number, step: number) => number[]} */
  const line = (start, length, step) =>
    Array.from({ length: Math.ceil(length / step) + 5 }, (_, k) => start + (k - 2) * step);
  const xs = line(frame.left, width, X[0].length > 1 ? cell : 1.5);
  const ys = line(frame.top, height, X[0].length > 1 ? cell : height);
  const places = ys.flatMap((y) =>
    xs.map((x) => [frame.valueX(x), frame.valueY(y)].slice(0, X[0].length)),
  );
  return { xs, ys, expand: expansion(kernel, X, places) };
}

export function curves() {
  const changed = watcher();
  /** @type {ReturnType<typeof gridOver>} */
  let grid;

  return {
    /** @type {(frame: Frame, f: Classifier, path: Path) => Record<string, string>} */
    outline(frame, { u, b, low, high, norm }, path) {
      if (changed(frame, path.points)) grid = gridOver(frame, path);
      if (norm === 0 || outOfReach(path.kernel, path.points.X)) return {};
      const { xs, ys, expand } = grid;
      const scores = expand(u);
      const curve = (/** @type {number} */ level) => contour(scores, xs, ys, level);
      const [positive, negative] = [curve(1 - b), curve(-1 - b)];
      const band = low < high ? curve(-high) + curve(-low) : "";
      return { positive, negative, street: positive + negative, band, boundary: curve(-b) };
    },

    /**
     * Slack is no distance in this plane, so draw a ring whose area grows with ξ.
     * @type {(frame: Frame, points: Points, solution: Solution, radius: number) => Record<string, string>}
     */
    slack(frame, { X, y }, { slack }, radius) {
      const paths = { ringPositive: "", ringNegative: "" };
      X.forEach((x, i) => {
        if (!(slack[i] > 0)) return;
        const r = radius * Math.sqrt(1 + 6 * Math.min(slack[i], 6));
        const [left, top] = frame.place(x);
        paths[y[i] > 0 ? "ringPositive" : "ringNegative"] += ring(left, top, r);
      });
      return paths;
    },
  };
}
