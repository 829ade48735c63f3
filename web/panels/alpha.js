/** α as bars under the ceiling C, with β = C − α as the rest of each bar. */

import { at, box, Chart, extent } from "../chart.js";
import { set, watcher } from "../dom.js";
import { decimal } from "../format.js";
import { MARGIN_SV } from "../path.js";
import { FEW, order } from "./rows.js";

/** @type {(app: App) => Part} */
export function alphaPanel(app) {
  const chart = new Chart(app, app.say("alpha_title"));
  const kinds = ["beta", "bar svm-positive", "bar svm-negative", "free", "ceiling", "row"];
  const [beta, positive, negative, free, ceiling, chosen] = kinds.map((k) =>
    chart.layer(`svm-${k}`),
  );
  const reordered = watcher();
  /** @type {number[]} */
  let indices = [];
  let frame = chart.layout({ range: [0, 1] }, { range: [0, 1] });
  chart.el.addEventListener("click", (event) => {
    app.select(indices[Math.floor(frame.valueX(chart.pointer(event)[0]))] ?? -1);
  });

  function draw() {
    const { state, path } = app;
    if (!state || !path) return;
    if (reordered(path)) indices = order(path);
    // With no hard margin some α grow as fast as C: show the limit of α/C.
    const far = path.data.at[path.data.at.length - 1] * 1e9;
    const { alpha, C } = state.impossible ? path.at(far) : state;
    const top = C < Infinity ? C : extent(alpha)[1];
    const name = C < Infinity ? "C" : decimal(top, 3);
    const n = indices.length;
    if (chart.outdated(indices, name)) {
      frame = chart.layout(
        {
          range: [0, n],
          label: app.say(n <= FEW ? "point_axis" : "sorted_axis"),
          ticks: n <= FEW ? indices.map((i, k) => [k + 0.5, String(i + 1)]) : [],
        },
        { range: [0, 1.08], label: "α", ticks: [0, 1].map((t) => [t, t ? name : "0"]) },
      );
    }
    const slot = frame.x(1) - frame.x(0);
    const width = slot > 4 ? Math.min(0.7 * slot, 3 * frame.em) : slot;
    const paths = { beta: "", positive: "", negative: "", free: "" };
    indices.forEach((i, k) => {
      const [x, y] = [frame.x(k + 0.5) - width / 2, frame.y(alpha[i] / top)];
      const bar = alpha[i] > 0 ? box(x, y, width, frame.bottom - y) : "";
      paths[path.points.y[i] > 0 ? "positive" : "negative"] += bar;
      if (state.roles[i] === MARGIN_SV) paths.free += bar;
      if (C < Infinity && alpha[i] < C) paths.beta += box(x, frame.y(1), width, y - frame.y(1));
    });
    set(beta, { d: paths.beta });
    set(positive, { d: paths.positive });
    set(negative, { d: paths.negative });
    set(free, { d: paths.free });
    set(ceiling, { d: C < Infinity ? `M${at(frame.left, frame.y(1))}H${frame.right}` : "" });
    const [k, thick] = [indices.indexOf(app.selected), Math.max(slot, 5)];
    set(chosen, { d: k < 0 ? "" : box(frame.x(k + 0.5) - thick / 2, 0, thick, frame.bottom) });
  }
  return { el: chart.el, draw };
}
