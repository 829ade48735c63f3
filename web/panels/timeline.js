/** One row per point: its role all along log C, with a cursor at the current C. */

import { box, Chart, upright } from "../charts/chart.js";
import { clamp, rounded } from "../model/maths.js";
import { numberOf } from "../model/points.js";
import { decades } from "../model/range.js";
import { FEW, order } from "../model/rows.js";
import { MARGIN_SV, NON_SV } from "../model/shared.js";

/** @type {View<"resize" | "select" | "setC">} */
export function timeline(say, on) {
  const chart = new Chart(say("timeline_title"), on.resize);
  const drawRows = chart.layers({
    idle: "svm-idle",
    positive: "svm-bar svm-positive",
    negative: "svm-bar svm-negative",
    held: "svm-held",
  });
  const drawCursor = chart.layers({ chosen: "svm-row", cursor: "svm-cursor" });
  /** @type {number[]} */
  let indices = [];
  let { frame } = chart;
  const place = (/** @type {number} */ C) => clamp(frame.x(Math.log10(C)), frame.left, frame.right);
  chart.onClick(([x, y]) => {
    const [index, C] = [indices[Math.floor(-frame.valueY(y))], rounded(10 ** frame.valueX(x), 3)];
    if (index !== undefined) on.select(index);
    if (x >= frame.left) on.setC(C);
  });

  /** @type {(path: Path, range: number[]) => void} */
  function layOut(path, range) {
    indices = order(path);
    const n = indices.length;
    const { em, height } = chart.size;
    const every = Math.ceil((n * em) / Math.max(height - 4 * em, 1));
    const numbered = n <= FEW ? indices.filter((i) => i % every === 0) : [];
    frame = chart.layout(
      { range, label: "C", ticks: decades(range, 6) },
      {
        range: [-n, 0],
        label: say("point_axis"),
        ticks: numbered.map((i) => [-i - 0.5, String(numberOf(path.points, i))]),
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
    drawRows(paths);
  }

  /** @param {State} state */
  function draw({ path, range, C, selected }) {
    if (!path || path.data.partial) return;
    if (chart.outdated(path)) layOut(path, range);
    const [k, thick] = [indices.indexOf(selected), Math.max(frame.y(0) - frame.y(1), 5)];
    drawCursor({
      cursor: upright(frame, clamp(place(C), frame.left + 1, frame.right - 1)),
      chosen: k < 0 ? "" : box(0, frame.y(-k - 0.5) - thick / 2, frame.right, thick),
    });
  }
  return { el: chart.el, draw };
}
