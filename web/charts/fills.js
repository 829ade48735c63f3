/**
 * The noise SVs of a crowd. Restyling a hundred marks at each move of the slider takes most of a
 * frame, so in a crowd every mark stays hollow, and one path for each class fills them.
 */

import style from "../../svmlib/view/style.json" with { type: "json" };
import { set, svg } from "../dom.js";
import { NOISE_SV } from "../model/shared.js";
import { moveTo } from "./chart.js";

export class Fills {
  constructor() {
    // A line of no length is drawn as its cap alone: a disc, or a square.
    this.paths = ["positive", "negative"].map((name) => {
      const round = style.shapes[/** @type {"positive"} */ (name)] === "circle";
      const look = { stroke: "currentcolor", "stroke-linecap": round ? "round" : "square" };
      return { node: svg("path", { class: `svm-${name}`, ...look }), scale: round ? 1 : 0.9 };
    });
    const nodes = this.paths.map(({ node }) => node);
    this.el = svg("g", { class: "svm-fills", "aria-hidden": true }, ...nodes);
  }

  /** @param {number[][]} places @param {number[]} y @param {ArrayLike<number>} roles @param {number} radius */
  draw(places, y, roles, radius) {
    const dots = ["", ""];
    for (let i = 0; i < roles.length; i++)
      if (roles[i] === NOISE_SV) dots[y[i] > 0 ? 0 : 1] += `${moveTo(places[i])}h0`;
    const { size, width } = style.marks.noise_sv;
    this.paths.forEach(({ node, scale }, k) => {
      const across = 2 * scale * size * radius + width * Math.max(0.7, radius / 5);
      set(node, { d: dots[k], "stroke-width": across.toFixed(2) });
    });
  }
}
