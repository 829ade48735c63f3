/** The primal's objective, split into ½‖w‖² and CΣξ, beside the dual's value. */

import { div, html, reveal, values, write } from "../dom.js";
import { subscript } from "../model/format.js";
import { sum } from "../model/maths.js";
import { number } from "../model/words.js";

/** @type {(say: Say) => Part} */
export function objective(say) {
  const part = (/** @type {string} */ kind) => html("span", { class: `svm-part svm-${kind}` });
  const bars = ["width", "penalty", "share", "dual"].map(part);
  const [primal, dual, share] = values("span", "primal", "dual", "share");
  const track = (/** @type {Element[]} */ ...parts) =>
    html("div", { class: "svm-stack", "aria-hidden": true }, ...parts);
  const selected = html("p", {}, part("share"), share);
  const el = div(
    "svm-objective",
    html("p", {}, say("primal"), part("width"), "½‖w‖² + ", part("penalty"), "CΣξ ", primal),
    track(...bars.slice(0, 3)),
    html("p", {}, say("dual"), "Σα − ½‖w‖² ", dual),
    track(bars[3]),
    selected,
  );

  /** @param {State} state */
  function draw(state) {
    const { solution, selected: i } = state;
    if (!solution) return;
    const [half, total] = [solution.norm ** 2 / 2, sum(solution.alpha)];
    const price = (/** @type {number} */ slack) => (slack > 0 ? solution.C * slack : 0);
    const [penalty, own] = [price(solution.totalSlack), price(solution.slack[i])];
    const show = (/** @type {number} */ value) => number(state, value);
    write(primal, `= ${show(half)} + ${show(penalty)} = ${show(half + penalty)}`);
    write(dual, `= ${show(total)} − ${show(half)} = ${show(total - half)}`);
    reveal(selected, i >= 0);
    write(share, say("share", { point: i + 1, slack: `Cξ${subscript(i + 1)}`, value: show(own) }));
    const shares = [half, penalty - own, own, total - half].map((part) => part / (half + penalty));
    (solution.impossible ? [0, 1, 0, 1] : shares).forEach((value, k) => {
      bars[k].style.width = `${100 * value}%`;
    });
  }
  return { el, draw };
}
