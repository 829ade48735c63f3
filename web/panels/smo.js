/** SMO step by step: the pair's box and constraint line, and the gap closing on the optimum. */

import { across, at, box, Chart, label, ring, upright } from "../charts/chart.js";
import { onSlide } from "../controls/touch.js";
import { button, div, html, reveal, revealInPlace, set, svg, write } from "../dom.js";
import { decimal } from "../model/format.js";
import { clamp } from "../model/maths.js";
import { numbered } from "../model/words.js";

/** @typedef {NonNullable<State["smo"]>} SmoState */

/** @param {Say} say @param {On<"resize">} on */
function pairChart(say, on) {
  const chart = new Chart(say("smo_box"), on.resize);
  const drawStep = chart.layers({
    walls: "svm-walls",
    line: "svm-loss",
    overshoot: "svm-overshoot",
    move: "svm-cursor",
    from: "svm-before",
    to: "svm-after",
  });

  /** @type {(smo: SmoState, points: Points) => void} */
  function draw({ pair, before, after, best, run: { C } }, points) {
    // Close in on the corner of the box when C is far above the action.
    const most = Math.max(...before, ...after);
    const top = most > 0 && most < C / 5 ? Number((2 * most).toPrecision(1)) : C;
    const [first, second] = [0, 1].map((k) => ({
      range: [-0.2 * top, 1.2 * top],
      label: pair.length ? numbered("α", points, pair[k]) : "α",
      ticks: /** @type {[number, string][]} */ ([
        [0, "0"],
        [top, top === C ? "C" : decimal(top)],
      ]),
    }));
    const { x, y, em } = chart.layout(first, second, true);
    const side = x(Math.min(C, 9 * top)) - x(0);
    const walls = box(x(0), y(0) - side, side, side);
    if (!pair.length) return drawStep({ walls });
    const way = best.map((value, k) => Math.sign(value - before[k]));
    /** @type {(length: number) => [number, number]} */
    const along = (length) => [x(before[0] + length * way[0]), y(before[1] + length * way[1])];
    const [taken, wanted] = [after, best].map(([a]) => Math.min(Math.abs(a - before[0]), 9 * top));
    const segment = (/** @type {number[]} */ ...ends) =>
      `M${ends.map((end) => at(...along(end))).join("L")}`;
    drawStep({
      walls,
      line: segment(-9 * top, 9 * top),
      move: segment(0, taken),
      overshoot: segment(taken, wanted) + ring(...along(wanted), em / 4),
      from: ring(...along(0), em / 4),
      to: ring(...along(taken), em / 3),
    });
  }
  return { el: chart.el, draw };
}

/** @param {Say} say @param {On<"resize">} on */
function gapChart(say, on) {
  const chart = new Chart(say("smo_gap"), on.resize);
  const drawGap = chart.layers({
    between: "svm-street",
    optimum: "svm-margin svm-neutral",
    primal: "svm-loss",
    dual: "svm-boundary",
    cursor: "svm-cursor",
  });
  const names = chart.inside.appendChild(svg("g"));

  /** @type {(smo: SmoState, solution: Solution) => void} */
  function draw({ run, step }, { norm, totalSlack, C }) {
    const best = norm ** 2 / 2 + C * totalSlack;
    // Most of the gap closes in the first few steps, so the axis grows as it is needed.
    const count = Math.min(run.steps.length, 2 ** Math.ceil(Math.log2(Math.max(step, 16))));
    const { x, y, em, right, left, top, bottom } = chart.layout(
      {
        range: [0, count],
        label: say("smo_axis"),
        ticks: [0, count].map((k) => [k, String(k)]),
      },
      { range: [0, 2.2 * best], ticks: [0, best].map((value) => [value, decimal(value, 3)]) },
    );
    const done = run.steps.slice(0, step);
    const lower = [at(x(0), y(0)), ...done.map((s, k) => at(x(k + 1), y(s[6])))];
    const upper = done.map((s, k) => at(x(k + 1), y(Math.min(s[6] + s[7], 9 * best))));
    drawGap({
      dual: `M${lower.join("L")}`,
      primal: step ? `M${upper.join("L")}` : "",
      between: `M${[...lower.slice(1), ...upper.toReversed(), lower[1] ?? lower[0]].join("L")}`,
      optimum: across(chart.frame, y(best)),
      cursor: upright(chart.frame, clamp(x(step), left + 1, right - 1)),
    });
    names.replaceChildren(
      label(right - 0.5 * em, top + 1.1 * em, say("smo_primal"), "end"),
      label(right - 0.5 * em, bottom - 0.5 * em, say("smo_dual"), "end"),
    );
  }
  return { el: chart.el, draw };
}

/** @type {(state: State, smo: SmoState) => string} */
function account({ say, points }, { run, step, pair, before, after, best, gap }) {
  const values = { step, count: run.steps.length, gap: decimal(gap, 3) };
  if (!step) return say("smo_start", values);
  const moves = pair.map(
    (i, k) => `${numbered("α", points, i)}: ${decimal(before[k], 3)} → ${decimal(after[k], 3)}`,
  );
  const clipped = Math.abs(best[0] - after[0]) > 1e-6 * Math.abs(best[0] - before[0]);
  const said = [
    say("smo_step", { ...values, first: moves[0], second: moves[1] }),
    say(clipped ? "smo_clipped" : "smo_unclipped"),
    say("smo_gap_is", values),
  ];
  if (step === values.count) said.push(say(run.finished ? "smo_done" : "smo_cut"));
  return said.join(say("space"));
}

/** Why there is no step to show. @type {(state: State) => string} */
function excuse({ say, C, canEdit, stale, runTrouble }) {
  if (C === Infinity) return say("smo_hard");
  if (!canEdit) return say("smo_saved");
  return stale ? say("solving") : runTrouble || say("smo_running");
}

/** @type {View<"resize" | "stepSmo" | "setC">} */
export function smo(say, on) {
  const range = html("input", { name: "smo-step", type: "range", min: 0 });
  set(range, { "aria-label": say("smo_axis") });
  onSlide(range, on.stepSmo);
  const controls = div(
    "svm-smo-steps",
    button("smo-previous", "‹", () => on.stepSmo(range.valueAsNumber - 1), say("smo_previous")),
    button("smo-next", "›", () => on.stepSmo(range.valueAsNumber + 1), say("smo_next")),
    range,
  );
  let runC = 1;
  const back = button("smo-back", "", () => on.setC(runC));
  const [pair, gap] = [pairChart(say, on), gapChart(say, on)];
  const charts = div("svm-smo-charts", pair.el, gap.el);
  const words = html("p", { "aria-live": "polite" });

  /** @param {State} state */
  function draw(state) {
    const { smo, solution, path } = state;
    runC = state.run?.C ?? state.C;
    for (const node of [controls, charts]) revealInPlace(node, smo);
    reveal(back, !smo && !state.canEdit);
    if (!smo || !solution) {
      write(back, say("smo_back", { C: path?.label(runC) ?? "" }));
      return write(words, excuse(state));
    }
    set(range, { max: smo.run.steps.length }).value = String(smo.step);
    write(words, account(state, smo));
    pair.draw(smo, state.points);
    gap.draw(smo, solution);
  }
  return { el: div("svm-smo", div("svm-smo-account", controls, words, back), charts), draw };
}
