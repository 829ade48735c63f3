/**
 * The noise SVs of a crowd. Restyling a hundred marks at each move of the slider takes most of a
 * frame, so in a crowd every mark stays hollow, and one path for each class fills them.
 */

import { set, svg } from "../dom.js";
import { NOISE_SV } from "../model/shared.js";
import { moveTo } from "./chart.js";
import { shapeOf } from "./painter.js";

export class Fills {
  constructor() {
    this.paths = ["svm-positive", "svm-negative"].map((kind) =>
      svg("path", { class: kind, stroke: "currentcolor" }),
    );
    this.el = svg("g", { class: "svm-fills", "aria-hidden": true }, ...this.paths);
  }

  /** @param {number[][]} places @param {number[]} y @param {ArrayLike<number>} roles @param {number} radius */
  draw(places, y, roles, radius) {
    const dots = ["", ""];
    // A line of no length is drawn as its cap alone: a disc, or a square.
    for (let i = 0; i < roles.length; i++)
      if (roles[i] === NOISE_SV) dots[y[i] > 0 ? 0 : 1] += `${moveTo(places[i])}h0`;
    this.paths.forEach((node, k) => {
      const { round, r, outline } = shapeOf(k ? -1 : 1, NOISE_SV, radius);
      set(node, {
        d: dots[k],
        "stroke-width": (2 * r + outline).toFixed(2),
        "stroke-linecap": round ? "round" : "square",
      });
    });
  }
}
