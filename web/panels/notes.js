/** The explorer's lines of text. */

import { sample } from "../charts/painter.js";
import {
  button,
  div,
  html,
  reveal,
  set,
  svg,
  values,
  write,
  writeAll,
  writeProse,
} from "../dom.js";
import { sentences } from "../model/caption.js";
import { decimal } from "../model/format.js";
import { guessedLine } from "../model/guess.js";
import { watcher } from "../model/identity.js";
import { rounded } from "../model/maths.js";
import { lineFacts, tradeFacts } from "../model/numbers.js";
import { lopsided } from "../model/points.js";
import { news } from "../model/speech.js";
import { className, featureName } from "../model/words.js";

/** Which class is which. It is in words, since every fill of a mark means a role. @type {(say: Say) => Part} */
export function classKey(say) {
  const classes = ["positive", "negative"].map((name) => html("span", { class: `svm-${name}` }));
  const ring = sample("", svg("circle", { class: "svm-ring svm-neutral", r: 7 }));
  const [disc, kernelName] = [
    html("span", {}, ring, say("slack_disc")),
    ...values("span", "kernel"),
  ];
  const changed = watcher();
  /** @param {State} state */
  function draw(state) {
    const { points, kernel, features } = state;
    if (!changed(points)) return;
    write(classes[0], say("circles", { name: className(state, 1) }));
    write(classes[1], say("squares", { name: className(state, -1) }));
    reveal(disc, !kernel.straight && features <= 2);
    write(kernelName, kernel.caption(say));
  }
  return { el: html("p", { class: "svm-classes" }, ...classes, disc, kernelName), draw };
}

/** ½‖w‖² + C·Σξ with its present numbers, over a bar of the two terms. @type {() => Part} */
export function trade() {
  const [words, bar] = [html("p"), html("i")];
  const el = div("svm-trade", words, div("", bar));
  /** @param {State} state */
  function draw(state) {
    const { visible, guessing } = state;
    reveal(el, visible && !visible.impossible && !guessing);
    if (!visible || el.hidden) return;
    const { width, C, slack, total, share } = tradeFacts(state, visible);
    const soft = `½‖w‖² + C·Σξ = ${width} + ${C} × ${slack} = ${total}`;
    write(words, visible.C < Infinity ? soft : state.say("hard_trade", { width }));
    bar.style.backgroundSize = `${100 * share}% 100%`;
  }
  return { el, draw };
}

/** The margin width comes last, since it is hidden while the picture measures it. @type {() => Part} */
export function readout() {
  const spans = values("span", "w", "b", "misclassified", "width");
  /** @param {State} state */
  function draw(state) {
    const { visible, say } = state;
    writeAll(
      spans,
      !visible ? [] : visible.impossible ? [say("no_solution")] : lineFacts(state, visible),
    );
    for (const span of spans) reveal(span, span.textContent);
  }
  return { el: html("p", { class: "svm-readout" }, ...spans.flatMap((span) => [span, " "])), draw };
}

/** A long caption scrolls in its own room, so the keyboard must reach it. @type {() => Part} */
export function caption() {
  const el = html("p", { class: "svm-caption", tabindex: 0 });
  function draw(/** @type {State} */ state) {
    writeProse(el, sentences(state).join(state.say("space")));
    el.toggleAttribute("data-warning", Boolean(state.notice || state.scene.error));
  }
  return { el, draw };
}

/** Tell a screen reader what has changed, once it has stopped changing. @type {() => Part} */
export function announcer() {
  const el = html("p", { class: "svm-unseen", role: "status" });
  /** @type {State} */
  let told;
  let timer = 0;
  function draw(/** @type {State} */ state) {
    told ??= state;
    clearTimeout(timer);
    if (state.hidden && !told.hidden) write(el, ""); // it may hold the answer
    if (state.stale || state === told) return;
    timer = setTimeout(() => {
      write(el, news(told, state));
      told = state;
    }, 350);
  }
  return { el, draw };
}

/** Stands where the card will. The stylesheet chooses the words for a mouse or a finger. @type {(say: Say) => Part} */
export function hint(say) {
  const tools = ["mouse", "touch"];
  const spans = tools.map((tool) => html("span", { class: `svm-for-${tool}` }));
  const el = html("p", { class: "svm-key svm-hint" }, ...spans);
  function draw(/** @type {State} */ { hidden, canPlace, selected }) {
    const task = hidden ? "handle" : canPlace ? "edit" : "select";
    el.toggleAttribute("data-covered", selected >= 0);
    for (const [k, tool] of tools.entries()) write(spans[k], say(`${tool}_${task}`));
  }
  return { el, draw };
}

/** What the guess costs, and the button that reveals the optimum. @param {On<"flip">} on */
export function guessBar(on) {
  const score = html("p", { "aria-live": "polite" });
  const turn = button("reveal", "", () => on.flip("revealed"));
  const el = div("svm-guess-bar", score, turn);

  /** @param {State} state */
  function draw({ say, C, points, shownGuess, visible, stale, revealed }) {
    reveal(el, shownGuess);
    if (!shownGuess) return;
    /** @param {{norm: number, totalSlack: number}} line */
    function cost({ norm, totalSlack }) {
      const [half, penalty] = [norm ** 2 / 2, C * totalSlack];
      if (C === Infinity)
        return totalSlack > 0 ? say("guess_infeasible") : `½‖w‖² = ${decimal(half)}`;
      return `½‖w‖² + C·Σξ = ${decimal(half)} + ${decimal(penalty)} = ${decimal(half + penalty)}`;
    }
    const yours = guessedLine(points, shownGuess);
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
