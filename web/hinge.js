/** Each point at its y·f(x) on the hinge loss: a panel, and the main picture past two features. */

import { at, box, Chart, extent, label } from "./chart.js";
import { set, svg } from "./dom.js";
import { Marks } from "./marks.js";

/**
 * @param {App} app
 * @param {boolean} main
 */
export function hinge(app, main) {
  const chart = new Chart(app, app.say("hinge"));
  const marks = new Marks(app, main);
  const kinds = ["svm-street", "svm-margin svm-neutral", "svm-boundary", "svm-loss"];
  const [street, margin, boundary, loss] = kinds.map((kind) => chart.layer(kind));
  const slacks = ["svm-slack svm-positive", "svm-slack svm-negative"].map((k) => chart.layer(k));
  const ghost = chart.layer("svm-ghost-ticks");
  const names = chart.inside.appendChild(svg("g"));
  chart.el.append(marks.el);
  let frame = chart.layout({ range: [0, 1] }, { range: [0, 1] });
  if (!main) {
    chart.el.addEventListener("click", (event) =>
      app.select(marks.nearest(chart.pointer(event), 10)),
    );
  }

  function draw() {
    const { state, points, path } = app;
    const known = state?.margins.length === points.y.length;
    const margins = known ? Array.from(state.margins) : points.y.map(() => 0);
    // The axis grows by doubling, so that it holds still while the points slide along it.
    const [least, most] = extent(margins);
    const [low, high] = [-least, most / 2].map((v) => 2 ** Math.ceil(Math.log2(Math.max(v, 1))));
    if (chart.outdated(low, high)) {
      const pad = (low + 2 * high) / 25;
      frame = chart.layout(
        { range: [-low - pad, 2 * high + pad], label: "y·f(x)" },
        { range: [-(1 + low) / 10, (1 + low) * 1.1], label: app.say("hinge_axis") },
      );
      const { x, y, top, bottom, right, em } = frame;
      set(street, { d: box(x(0), top, x(1) - x(0), bottom - top) });
      set(margin, { d: `M${at(x(1), top)}V${bottom}` });
      set(boundary, { d: `M${at(x(0), top)}V${bottom}` });
      set(loss, { d: `M${at(x(-2 * low), y(1 + 2 * low))}L${at(x(1), y(0))}H${right}` });
      const wrong = x(0) - frame.left > 8 * em ? app.say("misclassified") : "";
      names.replaceChildren(
        label(x(0) - 0.4 * em, top + 1.1 * em, wrong, "end"),
        label(x(1) + 0.4 * em, top + 1.1 * em, app.say("margin"), "start"),
      );
    }
    const places = margins.map((m) => [frame.x(m), frame.y(Math.max(0, 1 - m))]);
    marks.draw(places, frame.em);
    slacks.forEach((node, k) => {
      const own = places.filter((_, i) => margins[i] < 1 && points.y[i] === (k ? -1 : 1));
      set(node, { d: known ? own.map(([x, y]) => `M${at(x, y)}V${frame.y(0)}`).join("") : "" });
    });
    const hard = app.show.has("ghost") && path?.data.hardFrom ? path.at(Infinity).margins : [];
    const ticks = Array.from(hard, (m) => `M${at(frame.x(m), frame.bottom)}v${-frame.em / 2}`);
    set(ghost, { d: ticks.join("") });
  }

  return { el: chart.el, draw, chart, marks, frame: () => frame };
}
