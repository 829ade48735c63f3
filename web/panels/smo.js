/** SMO step by step: the pair's box and constraint line, and the gap closing on the optimum. */

import { at, box, Chart, label, ring } from "../chart.js";
import { button, clamp, html, reveal, set, svg, write } from "../dom.js";
import { decimal, subscript } from "../format.js";
import { smoState } from "../smo.js";

/** @typedef {NonNullable<ReturnType<typeof smoState>>} SmoState */

/** @param {App} app */
function pairChart(app) {
  const chart = new Chart(app, app.say("smo_box"));
  const kinds = ["walls", "loss", "overshoot", "cursor", "before", "after"];
  const [walls, line, overshoot, move, from, to] = kinds.map((kind) => chart.layer(`svm-${kind}`));

  function draw(/** @type {SmoState} */ { pair, before, after, best, run: { C } }) {
    // Close in on the corner of the box when C is far above the action.
    const most = Math.max(...before, ...after);
    const top = most > 0 && most < C / 5 ? Number((2 * most).toPrecision(1)) : C;
    const [across, up] = [0, 1].map((k) => ({
      range: [-0.2 * top, 1.2 * top],
      label: pair.length ? `α${subscript(pair[k] + 1)}` : "α",
      ticks: /** @type {[number, string][]} */ ([
        [0, "0"],
        [top, top === C ? "C" : decimal(top)],
      ]),
    }));
    const { x, y, em } = chart.layout(across, up, true);
    const side = x(Math.min(C, 9 * top)) - x(0);
    set(walls, { d: box(x(0), y(0) - side, side, side) });
    for (const node of [line, overshoot, move, from, to]) reveal(node, pair.length);
    if (!pair.length) return;
    const way = best.map((value, k) => Math.sign(value - before[k]));
    /** @type {(length: number) => [number, number]} */
    const along = (length) => [x(before[0] + length * way[0]), y(before[1] + length * way[1])];
    const [taken, wanted] = [after, best].map(([a]) => Math.min(Math.abs(a - before[0]), 9 * top));
    set(line, { d: `M${at(...along(-9 * top))}L${at(...along(9 * top))}` });
    set(move, { d: `M${at(...along(0))}L${at(...along(taken))}` });
    set(overshoot, {
      d: `M${at(...along(taken))}L${at(...along(wanted))}${ring(...along(wanted), em / 4)}`,
    });
    set(from, { d: ring(...along(0), em / 4) });
    set(to, { d: ring(...along(taken), em / 3) });
  }
  return { el: chart.el, draw };
}

/** @param {App} app */
function gapChart(app) {
  const chart = new Chart(app, app.say("smo_gap"));
  const kinds = ["street", "margin svm-neutral", "loss", "boundary", "cursor"];
  const [between, optimum, primal, dual, cursor] = kinds.map((kind) => chart.layer(`svm-${kind}`));
  const names = chart.inside.appendChild(svg("g"));

  /** @type {(smo: SmoState, state: State) => void} */
  function draw({ run, step }, { norm, totalSlack, C }) {
    const best = norm ** 2 / 2 + C * totalSlack;
    // Most of the gap closes in the first few steps, so the axis grows as it is needed.
    const count = Math.min(run.steps.length, 2 ** Math.ceil(Math.log2(Math.max(step, 16))));
    const { x, y, em, right, left, top, bottom } = chart.layout(
      {
        range: [0, count],
        label: app.say("smo_axis"),
        ticks: [0, count].map((k) => [k, String(k)]),
      },
      { range: [0, 2.2 * best], ticks: [0, best].map((value) => [value, decimal(value, 3)]) },
    );
    const done = run.steps.slice(0, step);
    const lower = [at(x(0), y(0)), ...done.map((s, k) => at(x(k + 1), y(s[6])))];
    const upper = done.map((s, k) => at(x(k + 1), y(Math.min(s[6] + s[7], 9 * best))));
    set(dual, { d: `M${lower.join("L")}` });
    set(primal, { d: step ? `M${upper.join("L")}` : "" });
    set(between, {
      d: `M${[...lower.slice(1), ...upper.toReversed(), lower[1] ?? lower[0]].join("L")}`,
    });
    set(optimum, { d: `M${at(left, y(best))}H${right}` });
    set(cursor, { d: `M${at(clamp(x(step), left + 1, right - 1), top)}V${bottom}` });
    names.replaceChildren(
      label(right - 0.5 * em, top + 1.1 * em, app.say("smo_primal"), "end"),
      label(right - 0.5 * em, bottom - 0.5 * em, app.say("smo_dual"), "end"),
    );
  }
  return { el: chart.el, draw };
}

/** @type {(app: App, smo: SmoState) => string} */
function account(app, { run, step, pair, before, after, best, gap }) {
  const values = { step, count: run.steps.length, gap: decimal(gap, 3) };
  if (!step) return app.say("smo_start", values);
  const moves = pair.map(
    (i, k) => `α${subscript(i + 1)}: ${decimal(before[k], 3)} → ${decimal(after[k], 3)}`,
  );
  const clipped = Math.abs(best[0] - after[0]) > 1e-6 * Math.abs(best[0] - before[0]);
  const said = [
    app.say("smo_step", { ...values, first: moves[0], second: moves[1] }),
    app.say(clipped ? "smo_clipped" : "smo_unclipped"),
    app.say("smo_gap_is", values),
  ];
  if (step === values.count) said.push(app.say(run.finished ? "smo_done" : "smo_cut"));
  return said.join(app.say("space"));
}

/** @type {(app: App) => Part} */
export function smoPanel(app) {
  const range = html("input", {
    name: "smo-step",
    type: "range",
    min: 0,
    "aria-label": app.say("smo_axis"),
  });
  const go = (/** @type {number} */ step) => {
    app.smo.step = clamp(step, 0, app.smo.run?.steps.length ?? 0);
    app.draw();
  };
  range.addEventListener("input", () => go(range.valueAsNumber));
  const controls = html(
    "div",
    { class: "svm-smo-steps" },
    button("smo-previous", "‹", () => go(app.smo.step - 1), app.say("smo_previous")),
    button("smo-next", "›", () => go(app.smo.step + 1), app.say("smo_next")),
    range,
  );
  const back = button("smo-back", "", () => app.setC(app.smo.run?.C ?? app.C));
  const [pair, gap] = [pairChart(app), gapChart(app)];
  const charts = html("div", { class: "svm-smo-charts" }, pair.el, gap.el);
  const words = html("p", { "aria-live": "polite" });

  function draw() {
    const smo = smoState(app);
    const { session, state, C } = app;
    for (const node of [controls, charts]) node.style.visibility = smo ? "" : "hidden";
    reveal(back, !smo && !session);
    if (!smo || !state) {
      write(back, app.say("smo_back", { C: app.path?.label(app.smo.run?.C ?? C) ?? "" }));
      const waiting = session ? session.askForSmo() : app.say("smo_saved");
      return write(words, C === Infinity ? app.say("smo_hard") : waiting);
    }
    set(range, { max: smo.run.steps.length }).value = String(smo.step);
    write(words, account(app, smo));
    pair.draw(smo);
    gap.draw(smo, state);
  }
  return { el: html("div", { class: "svm-smo" }, controls, charts, words, back), draw };
}
