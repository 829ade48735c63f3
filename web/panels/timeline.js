/** One row per point: its role all along log C, with a cursor at the current C. */

import { at, box, Chart } from "../chart.js";
import { clamp, set } from "../dom.js";
import { MARGIN_SV, NON_SV } from "../path.js";
import { decades } from "../range.js";
import { FEW, order } from "./rows.js";

/** @type {(app: App) => Part} */
export function timelinePanel(app) {
  const chart = new Chart(app, app.say("timeline_title"));
  const kinds = ["idle", "bar svm-positive", "bar svm-negative", "held", "row", "cursor"];
  const [idle, positive, negative, held, chosen, cursor] = kinds.map((k) =>
    chart.layer(`svm-${k}`),
  );
  /** @type {number[]} */
  let indices = [];
  let frame = chart.layout({ range: [0, 1] }, { range: [0, 1] });
  const place = (/** @type {number} */ C) => clamp(frame.x(Math.log10(C)), frame.left, frame.right);
  chart.el.addEventListener("click", (event) => {
    const [x, y] = chart.pointer(event);
    app.selected = indices[Math.floor(-frame.valueY(y))] ?? app.selected;
    app.setC(x < frame.left ? app.C : Number((10 ** frame.valueX(x)).toPrecision(3)));
  });

  /** @param {import("../path.js").Path} path */
  function layOut(path) {
    indices = order(path);
    const n = indices.length;
    const every = Math.ceil(
      (n * chart.size.em) / Math.max(chart.size.height - 4 * chart.size.em, 1),
    );
    const numbered = n <= FEW ? indices.filter((i) => i % every === 0) : [];
    frame = chart.layout(
      { range: app.range, label: "C", ticks: decades(app.range, 6) },
      {
        range: [-n, 0],
        label: app.say("point_axis"),
        ticks: numbered.map((i) => [-i - 0.5, String(i + 1)]),
      },
    );
    const slot = frame.y(0) - frame.y(1);
    const rows = new Map(indices.map((i, k) => [i, frame.y(-k - 0.5)]));
    const since = indices.map(() => frame.left);
    const paths = { idle: "", held: "", positive: "", negative: "" };
    /** @type {(i: number, role: number, until: number) => void} */
    const close = (i, role, until) => {
      const [y, length] = [rows.get(i) ?? 0, until - since[i]];
      const thick = slot > 3 ? Math.min(0.75 * slot, 1.2 * frame.em) : slot;
      const bar = (/** @type {number} */ height) => box(since[i], y - height / 2, length, height);
      if (role === NON_SV) paths.idle += slot > 3 ? bar(1) : "";
      else if (role === MARGIN_SV) paths.held += bar(Math.max(0.4 * thick, 1.2));
      else paths[path.points.y[i] > 0 ? "positive" : "negative"] += bar(thick);
      since[i] = until;
    };
    for (const { C, changes } of path.events) {
      for (const { index, before } of changes) close(index, before, place(C));
    }
    for (const i of indices)
      close(i, path.roles[2 * ((path.roles.length - 1) >> 1)][i], frame.right);
    set(idle, { d: paths.idle });
    set(held, { d: paths.held });
    set(positive, { d: paths.positive });
    set(negative, { d: paths.negative });
  }

  function draw() {
    const { path } = app;
    if (!path || path.data.partial) return;
    if (chart.outdated(path)) layOut(path);
    set(cursor, {
      d: `M${at(clamp(place(app.C), frame.left + 1, frame.right - 1), frame.top)}V${frame.bottom}`,
    });
    const [k, thick] = [indices.indexOf(app.selected), Math.max(frame.y(0) - frame.y(1), 5)];
    set(chosen, { d: k < 0 ? "" : box(0, frame.y(-k - 0.5) - thick / 2, frame.right, thick) });
  }
  return { el: chart.el, draw };
}
