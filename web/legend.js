/** The legend, which counts the roles, and the readout of w, b, the margin's width and Σξ. */

import { html, reveal, svg, write } from "./dom.js";
import { decimal } from "./format.js";
import { swatch } from "./marks.js";
import { ROLES } from "./path.js";

/** @type {(kind: string, shape: SVGElement) => SVGSVGElement} */
const sample = (kind, shape) =>
  svg("svg", { class: `svm-swatch ${kind}`, viewBox: "-8 -8 16 16", "aria-hidden": true }, shape);

/** @type {(kind: string) => SVGPathElement} */
const stroke = (kind) => svg("path", { class: kind, d: "M-8,0H8" });

/** @type {(app: App) => Part} */
export function legend(app) {
  const entry = (/** @type {Element[]} */ ...swatches) => {
    const text = html("span");
    return { text, el: html("li", {}, ...swatches, text) };
  };
  const roles = ROLES.map((name, role) => {
    const { el, text } = entry(swatch(1, role), swatch(-1, role));
    el.dataset.count = name;
    el.title = app.say(`${name}_rule`);
    return { el, text };
  });
  const classes = [1, -1].map((sign) => entry(swatch(sign)));
  const rings = entry(sample("", svg("circle", { class: "svm-ring svm-neutral", r: 7 })));
  const ghost = entry(sample("svm-ghost", stroke("svm-boundary")));
  const guess = entry(sample("svm-guess", stroke("svm-boundary")));
  const soFar = entry(sample("svm-so-far", stroke("svm-boundary")));
  const entries = [...roles, ...classes, rings, ghost, guess, soFar].map(({ el }) => el);
  const el = html("ul", { class: "svm-legend", "aria-label": app.say("legend") }, ...entries);

  function draw() {
    const state = app.visible;
    const counts = [0, 0, 0];
    for (const role of state?.roles ?? []) counts[role] += 1;
    roles.forEach(({ text }, k) => {
      write(
        text,
        app.say("role_count", { role: app.say(ROLES[k]), count: state ? counts[k] : "?" }),
      );
    });
    classes.forEach(({ text }, k) => {
      write(text, app.className(k ? -1 : 1));
    });
    reveal(rings.el, app.points.kernel && app.features <= 2);
    write(rings.text, app.say("rings"));
    const hard = app.ghost;
    reveal(ghost.el, hard);
    if (hard) write(ghost.text, app.say("ghost_width", { width: decimal(2 / hard.norm, 3) }));
    reveal(soFar.el, app.show.has("smo") && app.smo.run && app.features <= 2);
    write(soFar.text, app.say("smo_so_far"));
    reveal(guess.el, app.guessing);
    write(guess.text, app.say("your_guess"));
  }
  return { el, draw };
}

/** @type {(app: App) => Part} */
export function readout(app) {
  const [w, b, width, slack] = ["w", "b", "width", "slack"].map((name) =>
    html("span", { "data-value": name }),
  );
  const el = html("p", { class: "svm-readout" }, w, b, width, slack);

  function draw() {
    const state = app.visible;
    if (!state || state.impossible) {
      for (const node of [b, width, slack]) write(node, "");
      return write(w, state ? app.say("no_solution") : "");
    }
    const shown = state.w.slice(0, 6).map((value) => app.number(value));
    const vector = `(${shown.join(", ")}${state.w.length > 6 ? ", …" : ""})`;
    write(
      w,
      shown.length
        ? `w = ${shown.length > 1 ? vector : shown[0]}`
        : `‖w‖ = ${decimal(state.norm, 3)}`,
    );
    const ends = app.intercepts(state);
    write(b, state.low < state.high ? app.say("b_interval", ends) : `b = ${ends.b}`);
    write(width, app.say("margin_width", { width: decimal(2 / state.norm, 3) }));
    write(slack, `Σξ = ${app.number(state.totalSlack)}`);
  }
  return { el, draw };
}
