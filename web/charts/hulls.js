/** Each class's convex hull, its reduced hull and its weighted average, in the main picture. */

import { set, svg } from "../dom.js";
import { average, mostWeight, pointsOf, reducedHull, showsHulls } from "../model/hulls.js";
import { watcher } from "../model/identity.js";
import { at } from "./chart.js";

/** @type {(x: number, y: number, r: number) => string} */
const diamond = (x, y, r) => `M${at(x - r, y)}l${at(r, -r)} ${at(r, r)} ${at(-r, r)}z`;

/** @param {number} sign */
function oneClass(sign) {
  const colour = sign > 0 ? "svm-positive" : "svm-negative";
  return {
    sign,
    whole: svg("path", { class: `svm-whole-hull ${colour}` }),
    reduced: svg("path", { class: `svm-hull ${colour}`, "data-hull": sign }),
    mark: svg("path", { class: "svm-average" }),
    name: sign > 0 ? "p₊" : "p₋",
  };
}

/** `below` goes under the lines, and `above` over them. */
export function hullLayers() {
  const [below, above] = [svg("g", { class: "svm-hulls" }), svg("g", { "aria-hidden": true })];
  const [classes, moved] = [[1, -1].map(oneClass), watcher()];
  const segment = svg("path", { class: "svm-shortest" });

  /**
   * Return the averages, to be named.
   * @type {(state: State, frame: Frame, labels: import("./labels.js").Labels) => {name: string, place: number[], r: number}[]}
   */
  function draw(state, frame, labels) {
    const { visible, path } = state;
    if (!(showsHulls(state) && visible && path?.kernel.straight && path.points.X[0].length === 2)) {
      if (below.firstChild) for (const layer of [below, above]) layer.replaceChildren();
      return [];
    }
    if (!below.firstChild) {
      below.append(...classes.flatMap(({ whole, reduced }) => [whole, reduced]));
      above.append(segment, ...classes.map(({ mark }) => mark));
    }
    const outline = (/** @type {number} */ sign, /** @type {number} */ most) => {
      const corners = reducedHull(pointsOf(path.points, sign), most).map(frame.place);
      return { d: `M${corners.map(([x, y]) => at(x, y)).join("L")}z` };
    };
    if (moved(path, frame)) for (const { sign, whole } of classes) set(whole, outline(sign, 1));
    for (const { sign, reduced } of classes) set(reduced, outline(sign, mostWeight(visible)));

    set(above, { display: visible.impossible ? "none" : null });
    if (visible.impossible) return [];
    const ends = classes.map(({ sign }) => frame.place(average(path.points, visible, sign)));
    const [[x1, y1], [x2, y2]] = ends;
    const d = `M${at(x1, y1)}L${at(x2, y2)}`;
    set(segment, { d });
    labels.avoid(d);
    // The diamond is an outline, and wide enough to go round a point that it coincides with.
    const r = 0.95 * frame.em;
    return classes.map(({ mark, name }, k) => {
      const [x, y] = ends[k];
      set(mark, { d: diamond(x, y, r) });
      labels.cover(x, y, r, r);
      return { name, place: ends[k], r };
    });
  }
  return { below, above, draw };
}
