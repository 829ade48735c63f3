/** The lines of text under the picture. */

import { button, div, html, reveal, set, values, write, writeAll } from "../dom.js";
import { sentences } from "../model/caption.js";
import { decimal } from "../model/format.js";
import { firstGuess, guessedLine } from "../model/guess.js";
import { watcher } from "../model/identity.js";
import { rounded } from "../model/maths.js";
import { lopsided } from "../model/points.js";
import { featureName, intercepts, mistakes, tuple, writer } from "../model/words.js";

/** @type {(state: State, solution: Solution) => string[]} */
function facts(state, solution) {
  const { say, kernel } = state;
  const { w, norm, low, b, high, totalSlack } = solution;
  const line = [...w, low, b, high];
  const [text, ends] = [writer(state, line), intercepts(state, solution)];
  return [
    w.length ? `w = ${w.length > 1 ? tuple(w, 6, text) : text(w[0])}` : `‖w‖ = ${decimal(norm, 3)}`,
    low < high ? say("b_interval", ends) : `b = ${ends.b}`,
    say(kernel.straight ? "margin_width" : "feature_width", { width: decimal(2 / norm, 3) }),
    `Σξ = ${writer(state, [...line, totalSlack])(totalSlack)}`,
    mistakes(say, solution),
  ];
}

/** w, b, the margin width, Σξ, the misclassified points and the kernel. @type {() => Part} */
export function readout() {
  const spans = values("span", "w", "b", "width", "slack", "misclassified", "kernel");
  /** @param {State} state */
  function draw(state) {
    const { visible, kernel, say } = state;
    const said = visible?.impossible ? [say("no_solution")] : visible ? facts(state, visible) : [];
    said[spans.length - 1] = kernel.caption(say);
    writeAll(spans, said);
    for (const span of spans) reveal(span, span.textContent);
  }
  return { el: html("p", { class: "svm-readout" }, ...spans), draw };
}

/** @type {() => Part} */
export function caption() {
  const el = html("p", { class: "svm-caption", role: "status" });
  function draw(/** @type {State} */ state) {
    write(el, sentences(state).join(state.say("space")));
    el.toggleAttribute("data-warning", Boolean(state.notice || state.scene.error));
  }
  return { el, draw };
}

/** How to drag with a finger. The stylesheet shows it only on a touch screen. @type {() => Part} */
export function touchHint() {
  const el = html("p", { class: "svm-key svm-touch-hint" });
  function draw(/** @type {State} */ { say, hidden, canPlace }) {
    reveal(el, hidden || canPlace);
    write(el, say(hidden ? "touch_handle" : "touch_point"));
  }
  return { el, draw };
}

/** What the guess costs, and the button that reveals the optimum. @param {On<"flip">} on @param {() => Frame} frame */
export function guessBar(on, frame) {
  const score = html("p", { "aria-live": "polite" });
  const turn = button("reveal", "", () => on.flip("revealed"));
  const el = div("svm-guess-bar", score, turn);

  /** @param {State} state */
  function draw({ say, C, points, guess, guessing, visible, stale, revealed }) {
    reveal(el, guessing);
    if (!guessing) return;
    /** @param {{norm: number, totalSlack: number}} line */
    function cost({ norm, totalSlack }) {
      const [half, penalty] = [norm ** 2 / 2, C * totalSlack];
      if (C === Infinity)
        return totalSlack > 0 ? say("guess_infeasible") : `½‖w‖² = ${decimal(half)}`;
      return `½‖w‖² + CΣξ = ${decimal(half)} + ${decimal(penalty)} = ${decimal(half + penalty)}`;
    }
    const yours = guessedLine(points, guess ?? firstGuess(frame()));
    const lines = [say("guess_cost", { cost: cost(yours) })];
    if (visible && !stale && !visible.impossible)
      lines.push(say("guess_best", { cost: cost(visible) }));
    writeAll([score, turn], [lines.join("\n"), say(revealed ? "guess_again" : "guess_reveal")]);
  }
  return { el, draw };
}

/** Say what very different scales do, and offer to standardise. @type {View<"standardise", [editable: boolean]>} */
export function scaleNote(say, on, editable) {
  const words = html("p");
  const toggle = set(button("standardise", say("standardise"), on.standardise), { role: "switch" });
  const el = div("svm-scale-note", words, ...(editable ? [toggle] : []));
  const changed = watcher();

  /** @param {State} state */
  function draw(state) {
    const { points } = state;
    reveal(toggle, state.canEdit);
    if (state.dragging || !changed(points)) return;
    const uneven = points.scale ? null : lopsided(points);
    reveal(el, uneven || points.scale);
    set(toggle, { "aria-checked": Boolean(points.scale) });
    if (!uneven) return write(words, points.scale ? say("is_standardised") : "");
    const [wide, narrow] = [uneven.wide, uneven.narrow].map((j) => featureName(state, j));
    const said = [say("lopsided", { wide, narrow, ratio: decimal(rounded(uneven.ratio, 2)) })];
    if (state.features === 2) said.push(say("unequal_axes"));
    write(words, said.join(say("space")));
  }
  return { el, draw };
}
