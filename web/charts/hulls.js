/** Each class's convex hull, its reduced hull and its weighted average, in the main picture. */

import { set, svg } from "../dom.js";
import { average, mostWeight, pointsOf, reducedHull, showsHulls } from "../model/hulls.js";
import { watcher } from "../model/identity.js";
import { at, label } from "./chart.js";

/** @type {(x: number, y: number, r: number) => string} */
export const diamond = (x, y, r) => `M${at(x - r, y)}l${at(r, -r)} ${at(r, r)} ${at(-r, r)}z`;

/** @param {number} sign */
function oneClass(sign) {
  const colour = sign > 0 ? "svm-positive" : "svm-negative";
  return {
    sign,
    whole: svg("path", { class: `svm-whole-hull ${colour}` }),
    reduced: svg("path", { class: `svm-hull ${colour}`, "data-hull": sign }),
    mark: svg("path", { class: "svm-average" }),
    name: label(0, 0, sign > 0 ? "p₊" : "p₋", "middle", "svm-number svm-average-name"),
  };
}

/** `below` goes under the lines, and `above` over the points. */
export function hullLayers() {
  const [below, above] = [svg("g", { class: "svm-hulls" }), svg("g", { "aria-hidden": true })];
  const [classes, moved] = [[1, -1].map(oneClass), watcher()];
  const segment = svg("path", { class: "svm-shortest" });

  /** @type {(state: State, frame: Frame) => void} */
  function draw(state, frame) {
    const { visible, path } = state;
    if (!(showsHulls(state) && visible && path?.kernel.straight && path.points.X[0].length === 2)) {
      if (below.firstChild) for (const layer of [below, above]) layer.replaceChildren();
      return;
    }
    if (!below.firstChild) {
      below.append(...classes.flatMap(({ whole, reduced }) => [whole, reduced]));
      above.append(segment, ...classes.flatMap(({ mark, name }) => [mark, name]));
    }
    const outline = (/** @type {number} */ sign, /** @type {number} */ most) => {
      const corners = reducedHull(pointsOf(path.points, sign), most).map(frame.place);
      return { d: `M${corners.map(([x, y]) => at(x, y)).join("L")}z` };
    };
    if (moved(path, frame)) for (const { sign, whole } of classes) set(whole, outline(sign, 1));
    for (const { sign, reduced } of classes) set(reduced, outline(sign, mostWeight(visible)));

    set(above, { display: visible.impossible ? "none" : null });
    if (visible.impossible) return;
    const ends = classes.map(({ sign }) => frame.place(average(path.points, visible, sign)));
    const [[x1, y1], [x2, y2]] = ends;
    set(segment, { d: `M${at(x1, y1)}L${at(x2, y2)}` });
    // Each name stands beyond its own end of the segment.
    const angle = visible.norm > 0 ? Math.atan2(y1 - y2, x1 - x2) : 0;
    classes.forEach(({ sign, mark, name }, k) => {
      const [[x, y], away] = [ends[k], 1.3 * sign * frame.em];
      set(mark, { d: diamond(x, y, 0.42 * frame.em) });
      const [dx, dy] = [away * Math.cos(angle), away * Math.sin(angle) + 0.25 * frame.em];
      set(name, { x: (x + dx).toFixed(1), y: (y + dy).toFixed(1) });
    });
  }
  return { below, above, draw };
}
