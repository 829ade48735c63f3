/** The primal's objective, split into ½‖w‖² and C·Σξ, beside the dual's value. */

import { div, html, reveal, values, write } from "../dom.js";
import { sum } from "../model/maths.js";
import { numberOf } from "../model/points.js";
import { asDecimal, numbered, writer } from "../model/words.js";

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
    html("p", {}, say("primal"), part("width"), "½‖w‖² + ", part("penalty"), "C·Σξ ", primal),
    track(...bars.slice(0, 3)),
    html("p", {}, say("dual"), "D = Σα − ½‖w‖² ", dual),
    track(bars[3]),
    selected,
  );

  /** @param {State} state */
  function draw(state) {
    const { solution, points, selected: i } = state;
    if (!solution) return;
    const [half, total] = [solution.norm ** 2 / 2, sum(solution.alpha)];
    const price = (/** @type {number} */ slack) => (slack > 0 ? solution.C * slack : 0);
    const [penalty, own] = [price(solution.totalSlack), price(solution.slack[i])];
    const [cost, D] = [half + penalty, total - half];
    const show = writer(state, [half, penalty, cost, total, D]);
    const result = (/** @type {number} */ value) => show(value, 4) + asDecimal(show(value), value);
    write(primal, `= ${show(half, 4)} + ${show(penalty, 4)} = ${result(cost)}`);
    write(dual, `= ${show(total, 4)} − ${show(half, 4)} = ${result(D)}`);
    reveal(selected, i >= 0);
    const value = writer(state, [half, penalty, cost, total, D, own])(own);
    write(
      share,
      say("share", { point: numberOf(points, i), slack: numbered("Cξ", points, i), value }),
    );
    const shares = [half, penalty - own, own, D].map((part) => part / cost);
    (solution.impossible ? [0, 1, 0, 1] : shares).forEach((value, k) => {
      bars[k].style.width = `${100 * value}%`;
    });
  }
  return { el, draw };
}
