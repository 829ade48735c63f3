/** The main picture for one or two features. */

import { at, Chart } from "./chart.js";
import { set, watcher } from "./dom.js";
import { field } from "./field.js";
import { guessLayer } from "./guess.js";
import { classifier, outline, slackSegments } from "./lines.js";
import { Marks } from "./marks.js";
import { extents, lopsided } from "./scale.js";
import { smoState } from "./smo.js";

/** @param {App} app */
export function plane(app) {
  const chart = new Chart(app, app.say("picture"));
  const marks = new Marks(app, true);
  const [ghost, answer] = [classifier("svm-ghost"), classifier("svm-answer")];
  const [guess, curves] = [guessLayer(app, chart), field()];
  const soFar = classifier("svm-so-far");
  const numberLine = chart.layer("svm-number-line");
  chart.inside.append(ghost.el, answer.el, soFar.el, guess.el);
  chart.el.append(marks.el, guess.handles);

  // The view stays put while points are edited, unless one of them would be out of it.
  let fitted = { X: app.points.X, fitting: app.fitting, equal: !lopsided(app.points) };
  let frame = fit();

  function fit() {
    const ranges = extents(fitted.X);
    const widest = Math.max(...ranges.map(([low, high]) => high - low)) || 2;
    const [across, up] = ranges.map(([low, high], j) => {
      const span = fitted.equal ? (widest + high - low) / 2 : high - low;
      const pad = span * (0.06 + Math.min(0.24, 1.2 / fitted.X.length));
      return { range: [low - pad, high + pad], label: app.featureName(j) };
    });
    return chart.layout(across, up ?? { range: [-1, 1], ticks: [] }, fitted.equal && Boolean(up));
  }

  const shifted = watcher();
  let places = [[0, 0]];
  function place() {
    const { X } = app.points;
    if (shifted(frame, X)) places = X.map((x) => [frame.x(x[0]), frame.y(x[1] ?? 0)]);
    return places;
  }

  /** @type {(state: Line & {u: Float64Array, norm: number}) => Record<string, string>} */
  const shapes = (state) =>
    app.scene.points.kernel
      ? curves.outline(frame, app.scene.points, state)
      : outline(frame, state);

  function draw() {
    if (fitted.fitting === app.fitting && chart.outdated(fitted)) frame = fit();
    const { left, right, top, bottom } = frame;
    const lost = place().some(
      ([x, y]) => x < left - 1 || x > right + 1 || y < top - 1 || y > bottom + 1,
    );
    if (fitted.fitting !== app.fitting || (lost && !app.dragging)) {
      fitted = { X: app.points.X, fitting: app.fitting, equal: !lopsided(app.points) };
      frame = fit();
    }
    const { visible: state, path, scene } = app;
    const line = `M${at(frame.left, frame.y(0))}H${frame.right}`;
    set(numberLine, { d: app.features === 1 ? line : "" });
    marks.draw(place(), frame.em);
    guess.draw(frame);
    const smo = smoState(app);
    soFar.draw(smo?.step ? { boundary: shapes(smo).boundary } : {});

    if (!state || !path || scene.points.X[0].length !== app.features) {
      answer.draw();
      return ghost.draw();
    }
    const slack = scene.points.kernel
      ? curves.slack(frame, scene.points, state, marks.radius)
      : slackSegments(frame, scene.points, state.w, state.slack);
    answer.draw({ ...shapes(state), ...slack });
    set(answer.el, { "data-faint": state.impossible ? "" : null });
    const hard = app.ghost;
    ghost.draw(hard ? { ...shapes(hard), street: "" } : {});
  }

  return { el: chart.el, draw, chart, marks, frame: () => frame };
}
