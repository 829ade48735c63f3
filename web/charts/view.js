/** What part of the plane the picture shows. It holds still while C slides and points are edited. */

import { watcher } from "../model/identity.js";
import { columns, dot, extent } from "../model/maths.js";
import { lopsided } from "../model/points.js";
import { featureName } from "../model/words.js";
import { corners } from "./lines.js";

/**
 * The nearest place on each margin line that misses the picture, unless it is far from the points.
 * @type {(frame: Frame, X: number[][], line: Solution) => number[][]}
 */
function missedMargins(frame, X, { w, b, norm }) {
  const [low, high] = extent(corners(frame, w).map(({ f }) => f + b));
  const ranges = columns(X).map(extent);
  const middle = ranges.map(([least, most]) => (least + most) / 2);
  const reach = 2 * Math.max(...ranges.map(([least, most]) => most - least));
  // A line that only cuts a corner has no room for its name.
  const missed = [-1, 1].filter((level) => Math.min(level - low, high - level) < (high - low) / 10);
  const distances = missed.map((level) => (level - dot(w, middle) - b) / norm);
  return distances
    .filter((distance) => Math.abs(distance) < reach)
    .map((distance) => middle.map((value, j) => value + (distance * w[j]) / norm));
}

/** @param {import("./chart.js").Chart} chart */
export function view(chart) {
  let fitted = { X: [[0]], equal: true };
  /** Whether C or the points have been set afresh, and the margin lines are yet to be looked for. */
  let due = false;
  /** @type {number[][]} */
  let extra = [];
  let places = [[0, 0]];
  const [refitted, retyped] = [watcher(), watcher()];

  /** @param {State} state */
  function layOut(state) {
    if (chart.outdated(fitted, extra)) {
      const ranges = columns([...fitted.X, ...extra]).map(extent);
      const widest = Math.max(...ranges.map(([low, high]) => high - low)) || 2;
      const [first, second] = ranges.map(([low, high], j) => {
        const span = fitted.equal ? (widest + high - low) / 2 : high - low;
        const pad = span * (0.06 + Math.min(0.24, 1.2 / fitted.X.length));
        return { range: [low - pad, high + pad], label: featureName(state, j) };
      });
      chart.layout(first, second ?? { range: [-1, 1], ticks: [] }, fitted.equal && Boolean(second));
    }
    places = chart.frame.places(state.points.X);
  }

  /** @type {(state: State, points: Points) => void} */
  function fit(state, points) {
    [fitted, extra] = [{ X: points.X, equal: !lopsided(points) }, []];
    layOut(state);
  }

  /** @param {number[]} place */
  function lost([x, y]) {
    const { left, right, top, bottom } = chart.frame;
    return x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  }

  /** Return where the points are, and whether a unit is as long on both axes. @param {State} state */
  return (state) => {
    const { visible, stale, kernel } = state;
    if (refitted(state.fitted)) {
      fit(state, state.fitted);
      due = true;
    }
    if (retyped(state.typed)) due = true;
    if (due && !stale && chart.size.width) {
      due = false;
      if (extra.length) extra = [];
      layOut(state);
      // Many points would be squeezed together, so there an arrow shows the way to the line.
      const widens = visible?.norm && kernel.straight && fitted.equal && state.path?.byHand;
      const missed = widens ? missedMargins(chart.frame, fitted.X, visible) : [];
      if (missed.length) extra = missed;
    }
    layOut(state);
    if (!state.dragging && places.some(lost)) fit(state, state.points);
    return { places, equal: fitted.equal };
  };
}
