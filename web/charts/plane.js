/** The main picture for one or two features. */

import { set } from "../dom.js";
import { watcher } from "../model/identity.js";
import { columns, extent } from "../model/maths.js";
import { lopsided } from "../model/points.js";
import { featureName } from "../model/words.js";
import { across, Chart } from "./chart.js";
import { curves } from "./field.js";
import { guessLayer } from "./guess.js";
import { hullLayers } from "./hulls.js";
import { classifier, outline, slackSegments } from "./lines.js";
import { Marks } from "./marks.js";
import { signpost } from "./signpost.js";

/** @type {(say: Say, on: On<"resize" | "placeGuess">) => Picture} */
export function plane(say, on) {
  const chart = new Chart(say("picture"), on.resize);
  const marks = new Marks(true);
  const [ghost, answer, soFar] = ["svm-ghost", "svm-answer", "svm-so-far"].map(classifier);
  const guess = guessLayer(say, on, chart);
  const [straight, curved] = [{ outline, slack: slackSegments }, curves()];
  const drawAxis = chart.layers({ line: "svm-number-line" });
  const [hulls, sign] = [hullLayers(), signpost(say)];
  chart.inside.append(hulls.below, ghost.el, answer.el, soFar.el, guess.el, sign.el);
  chart.el.append(marks.el, hulls.above, guess.handles);

  /** The view stays put while points are edited, unless one of them would be out of it. */
  let fitted = { X: [[0]], equal: true };
  let places = [[0, 0]];
  const [refitted, shifted] = [watcher(), watcher()];

  /** @type {(state: State, afresh: Points | null) => void} */
  function fit(state, afresh) {
    const { points } = state;
    if (afresh) fitted = { X: afresh.X, equal: !lopsided(afresh) };
    if (chart.outdated(fitted)) {
      const ranges = columns(fitted.X).map(extent);
      const widest = Math.max(...ranges.map(([low, high]) => high - low)) || 2;
      const [first, second] = ranges.map(([low, high], j) => {
        const span = fitted.equal ? (widest + high - low) / 2 : high - low;
        const pad = span * (0.06 + Math.min(0.24, 1.2 / fitted.X.length));
        return { range: [low - pad, high + pad], label: featureName(state, j) };
      });
      chart.layout(first, second ?? { range: [-1, 1], ticks: [] }, fitted.equal && Boolean(second));
    }
    if (shifted(chart.frame, points.X)) places = points.X.map(chart.frame.place);
  }

  /** @param {number[]} place */
  function lost([x, y]) {
    const { left, right, top, bottom } = chart.frame;
    return x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1;
  }

  /** @param {State} state */
  function draw(state) {
    fit(state, refitted(state.fitted) ? state.fitted : null);
    if (!state.dragging && places.some(lost)) fit(state, state.points);
    const { frame } = chart;
    const { visible, path, smo, features, ghost: hard } = state;
    drawAxis({ line: features === 1 ? across(frame, frame.y(0)) : "" });
    marks.draw(state, places, frame.em);
    guess.draw(state);
    hulls.draw(state, frame);
    if (!visible || !path || path.points.X[0].length !== features) {
      for (const layers of [ghost, answer, soFar]) layers.draw();
      return sign.draw(frame);
    }
    const pen = path.kernel.straight ? straight : curved;
    const shapes = (/** @type {Classifier} */ f) => pen.outline(frame, f, path);
    soFar.draw(smo?.step ? { boundary: shapes(smo).boundary } : {});
    answer.draw({ ...shapes(visible), ...pen.slack(frame, path.points, visible, marks.radius) });
    sign.draw(frame, path.kernel.straight ? visible : undefined);
    set(answer.el, { "data-faint": visible.impossible ? "" : null });
    ghost.draw(hard ? { ...shapes(hard), street: "" } : {});
  }
  return { el: chart.el, draw, chart, marks };
}
