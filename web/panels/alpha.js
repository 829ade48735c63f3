/** α as bars under the ceiling C, with β = C − α as the rest of each bar. */

import { across, box, Chart } from "../charts/chart.js";
import { set } from "../dom.js";
import { decimal } from "../model/format.js";
import { watcher } from "../model/identity.js";
import { extent } from "../model/maths.js";
import { numberOf } from "../model/points.js";
import { FEW, order } from "../model/rows.js";
import { MARGIN_SV } from "../model/shared.js";
import { numbered, writer } from "../model/words.js";

/** @type {View<"resize" | "select">} */
export function alpha(say, on) {
  const chart = new Chart(say("alpha_title"), on.resize);
  const drawBars = chart.layers({
    beta: "svm-beta",
    positive: "svm-bar svm-positive",
    negative: "svm-bar svm-negative",
    free: "svm-free",
    ceiling: "svm-ceiling",
    chosen: "svm-row",
  });
  const reordered = watcher();
  /** @type {number[]} */
  let indices = [];
  chart.onClick(([x]) => on.select(indices[Math.floor(chart.frame.valueX(x))] ?? -1));

  /** @param {State} state */
  function draw(state) {
    const { solution, path, selected } = state;
    if (!solution || !path) return;
    if (reordered(path)) indices = order(path);
    // With no hard margin some α grow as fast as C: show the limit of α/C.
    const far = path.data.at[path.data.at.length - 1] * 1e9;
    const { alpha, C } = solution.impossible ? path.at(far) : solution;
    const top = C < Infinity ? C : extent(alpha)[1];
    const name = C < Infinity ? "C" : decimal(top, 3);
    const n = indices.length;
    if (chart.outdated(indices, name)) {
      chart.layout(
        {
          range: [0, n],
          label: say(n <= FEW ? "point_axis" : "sorted_axis"),
          ticks: n <= FEW ? indices.map((i, k) => [k + 0.5, String(numberOf(path.points, i))]) : [],
        },
        { range: [0, 1.08], label: "α", ticks: [0, 1].map((t) => [t, t ? name : "0"]) },
      );
    }
    const text = writer(state, n <= FEW ? Array.from(alpha) : []);
    const spoken = (/** @type {number} */ i) =>
      `${numbered("α", path.points, i)} = ${text(alpha[i])}`;
    // With many points a screen reader hears each α by selecting its point.
    const said = n <= FEW && !solution.impossible ? indices.map(spoken) : [];
    set(chart.el, { "aria-label": [say("alpha_title"), ...said].join(say("comma")) });
    const { frame } = chart;
    const slot = frame.x(1) - frame.x(0);
    const width = slot > 4 ? Math.min(0.7 * slot, 3 * frame.em) : slot;
    const paths = { beta: "", positive: "", negative: "", free: "" };
    indices.forEach((i, k) => {
      const [x, y] = [frame.x(k + 0.5) - width / 2, frame.y(alpha[i] / top)];
      const bar = alpha[i] > 0 ? box(x, y, width, frame.bottom - y) : "";
      paths[path.points.y[i] > 0 ? "positive" : "negative"] += bar;
      if (solution.roles[i] === MARGIN_SV) paths.free += bar;
      if (C < Infinity && alpha[i] < C) paths.beta += box(x, frame.y(1), width, y - frame.y(1));
    });
    const [k, thick] = [indices.indexOf(selected), Math.max(slot, 5)];
    const chosen = k < 0 ? "" : box(frame.x(k + 0.5) - thick / 2, 0, thick, frame.bottom);
    drawBars({ ...paths, chosen, ceiling: C < Infinity ? across(frame, frame.y(1)) : "" });
  }
  return { el: chart.el, draw };
}
