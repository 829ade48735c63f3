/** The main picture for one or two features. */

import { set } from "../dom.js";
import { decimal } from "../model/format.js";
import { across, Chart } from "./chart.js";
import { curves } from "./field.js";
import { guessLayer } from "./guess.js";
import { hullLayers } from "./hulls.js";
import { Labels } from "./labels.js";
import { classifier, outline, slackAnchors, slackSegments } from "./lines.js";
import { Marks } from "./marks.js";
import { measureWidth, nameLevels, nameLine, nameSlacks } from "./names.js";
import { view } from "./view.js";

/** @type {(say: Say, on: On<"resize" | "placeGuess">) => Picture} */
export function plane(say, on) {
  const chart = new Chart(say("picture"), on.resize);
  const [marks, labels, fit] = [new Marks(true), new Labels(chart), view(chart)];
  const [ghost, answer, soFar] = ["svm-ghost", "svm-answer", "svm-so-far"].map(classifier);
  const [guess, hulls] = [guessLayer(say, on, chart), hullLayers()];
  const [straight, curved] = [{ outline, slack: slackSegments }, curves()];
  const drawAxis = chart.layers({ line: "svm-number-line" });
  chart.inside.append(hulls.below, ghost.el, answer.el, soFar.el, guess.el, hulls.above);
  const drawSpan = chart.layers({ span: "svm-span" });
  chart.el.append(marks.el, labels.el, guess.handles);

  /** Draw the answer, the hard margin and SMO's line, and return their path data. @param {State} state */
  function drawLines({ visible, path, smo, features, ghost: hard }) {
    /** @type {Record<string, Record<string, string>>} */
    const drawn = { answer: {}, ghost: {}, soFar: {} };
    if (visible && path?.points.X[0].length === features) {
      const pen = path.kernel.straight ? straight : curved;
      const shapes = (/** @type {Classifier} */ f) => pen.outline(chart.frame, f, path);
      if (smo?.step) drawn.soFar = { boundary: shapes(smo).boundary };
      const slack = pen.slack(chart.frame, path.points, visible, marks.radius);
      drawn.answer = { ...shapes(visible), ...slack };
      if (hard) drawn.ghost = { ...shapes(hard), street: "" };
      set(answer.el, { "data-faint": visible.impossible ? "" : null });
    }
    answer.draw(drawn.answer);
    ghost.draw(drawn.ghost);
    soFar.draw(drawn.soFar);
    return drawn;
  }

  /** @param {State} state */
  function draw(state) {
    const { places, equal } = fit(state);
    const { frame } = chart;
    const { visible, path, points, features } = state;
    const axis = features === 1 ? across(frame, frame.y(0)) : "";
    drawAxis({ line: axis });
    marks.draw(state, places, frame.em);
    labels.begin(places, marks.radii);
    const [guessed, averages] = [guess.draw(state, labels), hulls.draw(state, frame, labels)];
    const drawn = drawLines(state);
    const few = places.length <= 60;
    for (const shapes of [...Object.values(drawn), guessed]) {
      labels.avoid(shapes.boundary, shapes.positive, shapes.negative);
      if (few) labels.avoid(shapes.slackPositive, shapes.slackNegative);
    }
    labels.avoid(axis);

    // What must stand nearest to its object chooses first.
    marks.number(state, labels);
    for (const { name, place, r } of averages) labels.beside(name, "svm-average-name", [place], r);
    const known = visible && !visible.impossible && "boundary" in drawn.answer ? visible : null;
    const line = known && path?.kernel.straight ? known : undefined;
    if (line) nameSlacks(labels, state, (i) => slackAnchors(frame, points, line, i), frame.em / 5);
    else nameSlacks(labels, state, (i) => [places[i]], marks.radius);
    if (known) nameLevels(labels, say, drawn.answer, line);
    nameLine(labels, say("your_guess"), "svm-guess-name", guessed.boundary);
    nameLine(labels, say("smo_so_far"), "svm-so-far-name", drawn.soFar.boundary);
    if (state.ghost) {
      const name = say("ghost_width", { width: decimal(2 / state.ghost.norm, 3) });
      nameLine(labels, name, "svm-neutral", drawn.ghost.boundary);
    }
    // On unequal axes a span along w would not cross the street.
    const span = line?.norm && equal ? measureWidth(labels, say, line, drawn.answer.boundary) : "";
    drawSpan({ span });
    chart.el.toggleAttribute("data-measured", Boolean(span));
    labels.end();
  }
  return { el: chart.el, draw, chart, marks };
}
