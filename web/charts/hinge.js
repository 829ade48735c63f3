/** Each point at its y·f(x) on the hinge loss: a panel, and the main picture past two features. */

import { extent } from "../model/maths.js";
import { at, box, Chart, upright } from "./chart.js";
import { Labels } from "./labels.js";
import { Marks } from "./marks.js";
import { nameLine, nameSlacks } from "./names.js";

/** @type {(say: Say, on: On<"resize" | "select">, main?: boolean) => Picture} */
export function hinge(say, on, main = false) {
  const chart = new Chart(say("hinge"), on.resize);
  const marks = new Marks(main);
  const drawLoss = chart.layers({
    street: "svm-street",
    margin: "svm-margin svm-neutral",
    boundary: "svm-boundary",
    loss: "svm-loss",
  });
  const drawSlack = chart.layers({
    positive: "svm-slack svm-positive",
    negative: "svm-slack svm-negative",
    ghost: "svm-ghost-ticks",
  });
  const labels = new Labels(chart);
  let lines = { margin: "", boundary: "", loss: "" };
  chart.el.append(marks.el, labels.el);
  if (!main) chart.onClick((pixel) => on.select(marks.nearest(pixel, 10)));

  /** @type {(low: number, high: number) => void} */
  function layOut(low, high) {
    const pad = (low + 2 * high) / 25;
    const { x, y, right, top, bottom } = chart.layout(
      { range: [-low - pad, 2 * high + pad], label: "y·f(x)" },
      { range: [-(1 + low) / 10, (1 + low) * 1.1], label: say("hinge_axis") },
    );
    lines = {
      margin: upright(chart.frame, x(1)),
      boundary: upright(chart.frame, x(0)),
      loss: `M${at(x(-2 * low), y(1 + 2 * low))}L${at(x(1), y(0))}L${at(right, y(0))}`,
    };
    drawLoss({ ...lines, street: box(x(0), top, x(1) - x(0), bottom - top) });
  }

  /** @param {State} state */
  function draw(state) {
    const { solution, points, ghost } = state;
    const known = solution?.margins.length === points.y.length;
    const margins = known ? Array.from(solution.margins) : points.y.map(() => 0);
    // The axis grows by doubling, so that it holds still while the points slide along it.
    const [least, most] = extent(margins);
    const [low, high] = [-least, most / 2].map((v) => 2 ** Math.ceil(Math.log2(Math.max(v, 1))));
    if (chart.outdated(low, high)) layOut(low, high);
    const { x, y, left, bottom, em } = chart.frame;
    const places = margins.map((m) => [x(m), y(Math.max(0, 1 - m))]);
    marks.draw(state, places, em);
    const [positive, negative] = [1, -1].map((sign) => {
      const own = places.filter((_, i) => known && margins[i] < 1 && points.y[i] === sign);
      return own.map(([left, top]) => `M${at(left, top)}V${y(0)}`).join("");
    });
    const ticks = Array.from(ghost?.margins ?? [], (m) => `M${at(x(m), bottom)}v${-em / 2}`);
    drawSlack({ positive, negative, ghost: ticks.join("") });

    labels.begin(places, marks.radii);
    labels.avoid(...Object.values(lines));
    marks.number(state, labels);
    if (main) nameSlacks(labels, state, (i) => [places[i]], marks.radius);
    nameLine(labels, say("margin"), "svm-neutral", lines.margin);
    nameLine(labels, say("boundary"), "", lines.boundary);
    if (x(0) - left > 8 * em)
      labels.upon(say("misclassified"), "svm-neutral", [[(left + x(0)) / 2, y(0)]]);
    labels.end();
  }
  return { el: chart.el, draw, chart, marks };
}
