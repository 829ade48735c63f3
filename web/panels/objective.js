/** The primal's objective, split into ½‖w‖² and CΣξ, beside the dual's value. */

import { html, reveal, write } from "../dom.js";
import { subscript } from "../format.js";

/** @type {(app: App) => Part} */
export function objectivePanel(app) {
  const part = (/** @type {string} */ kind) => html("span", { class: `svm-part svm-${kind}` });
  const bars = ["width", "penalty", "share", "dual"].map(part);
  const [primal, dual, share] = ["primal", "dual", "share"].map((name) =>
    html("span", { "data-value": name }),
  );
  const track = (/** @type {Element[]} */ ...parts) =>
    html("div", { class: "svm-stack", "aria-hidden": true }, ...parts);
  const selected = html("p", {}, part("share"), share);
  const el = html(
    "div",
    { class: "svm-objective" },
    html("p", {}, app.say("primal"), part("width"), "½‖w‖² + ", part("penalty"), "CΣξ ", primal),
    track(...bars.slice(0, 3)),
    html("p", {}, app.say("dual"), "Σα − ½‖w‖² ", dual),
    track(bars[3]),
    selected,
  );

  function draw() {
    const { state, selected: i } = app;
    if (!state) return;
    const half = state.norm ** 2 / 2;
    const price = (/** @type {number} */ slack) => (slack > 0 ? state.C * slack : 0);
    const [penalty, own] = [price(state.totalSlack), price(state.slack[i])];
    const sum = state.alpha.reduce((a, b) => a + b, 0);
    const show = (/** @type {number} */ value) => app.number(value);
    write(primal, `= ${show(half)} + ${show(penalty)} = ${show(half + penalty)}`);
    write(dual, `= ${show(sum)} − ${show(half)} = ${show(sum - half)}`);
    reveal(selected, i >= 0);
    write(
      share,
      app.say("share", { point: i + 1, slack: `Cξ${subscript(i + 1)}`, value: show(own) }),
    );
    const shares = [half, penalty - own, own, sum - half].map((value) => value / (half + penalty));
    (state.impossible ? [0, 1, 0, 1] : shares).forEach((value, k) => {
      bars[k].style.width = `${100 * value}%`;
    });
  }
  return { el, draw };
}
