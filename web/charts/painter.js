/** How one point looks. Shape and colour show the class; outline and fill show the role. */

import style from "../../svmlib/view/style.json" with { type: "json" };
import { set, svg } from "../dom.js";
import { uniqueId } from "../model/identity.js";
import { ROLES } from "../model/shared.js";
import { box, ring } from "./chart.js";

/**
 * A mark's shape, half its width, and the width of its outline. A square is narrower than a circle,
 * so that the two look equally large.
 * @param {number} sign @param {number} role @param {number} radius
 * @param {boolean} even Whether every role has the same size, as tokens do.
 */
export function shapeOf(sign, role, radius, even = false) {
  const mark = style.marks[ROLES[role]];
  const round = style.shapes[sign > 0 ? "positive" : "negative"] === "circle";
  return {
    round,
    r: radius * (even ? 1 : mark.size) * (round ? 1 : 0.9),
    outline: mark.width * (even ? 1 : Math.max(0.7, radius / 5)),
  };
}

/** Paints marks in one SVG, which must hold its `defs`. */
export function painter() {
  const id = uniqueId();
  const half = style.marks.margin_sv.fill;
  const gradients = ["positive", "negative"].map((name) =>
    svg(
      "linearGradient",
      { id: `${id}-${name}`, x1: 0, x2: 0, y1: 1, y2: 0 },
      svg("stop", { offset: half, style: `stop-color:var(--${name})` }),
      svg("stop", { offset: half, style: "stop-color:var(--paper)" }),
    ),
  );
  return {
    defs: svg("defs", {}, ...gradients),
    /**
     * @param {SVGPathElement} node
     * @param {number} sign
     * @param {number | undefined} role Left out while it is unknown or hidden.
     * @param {number} radius
     * @param {number[]} place Part of the shape: a transform on each mark would slow every frame.
     * @param {boolean} even As for `shapeOf`.
     */
    paint(node, sign, role, radius, [x, y] = [0, 0], even = false) {
      const name = sign > 0 ? "positive" : "negative";
      const mark = style.marks[ROLES[role ?? 0]];
      const { round, r, outline } = shapeOf(sign, role ?? 0, radius, even);
      const colour = `var(--${name})`;
      const fills = ["var(--paper)", `url(#${id}-${name})`, colour];
      const fill = role === undefined ? `${colour};fill-opacity:.35` : fills[2 * mark.fill];
      const stroke = mark.outline === "ink" ? "var(--ink)" : colour;
      return set(node, {
        d: round ? ring(x, y, r) : box(x - r, y - r, 2 * r, 2 * r),
        style: `fill:${fill};stroke:${stroke};stroke-width:${outline.toFixed(2)}`,
      });
    },
  };
}

/** A small picture for a key. @type {(kind: string, ...shapes: SVGElement[]) => SVGSVGElement} */
export const sample = (kind, ...shapes) =>
  svg(
    "svg",
    { class: `svm-swatch ${kind}`.trim(), viewBox: "-8 -8 16 16", "aria-hidden": true },
    ...shapes,
  );

/** @type {(sign: number, role?: number) => SVGSVGElement} */
export function swatch(sign, role) {
  const { defs, paint } = painter();
  return sample("", defs, paint(svg("path"), sign, role, 4.8));
}
