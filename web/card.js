/** The selected point's KKT card. */

import { button, html, reveal, write } from "./dom.js";
import { decimal } from "./format.js";
import { MARGIN_SV, NON_SV, ROLES } from "./path.js";

/** @type {(state: State, i: number) => string} */
function position({ roles, margins }, i) {
  if (roles[i] === MARGIN_SV) return "card_margin_sv";
  if (roles[i] === NON_SV) return margins[i] > 1 ? "card_outside" : "card_touching";
  if (margins[i] > 0) return margins[i] === 1 ? "card_on_margin" : "card_inside";
  return margins[i] === 0 ? "card_on_boundary" : "card_misclassified";
}

/** @type {(app: App, editor: import("./editing.js").Editor) => Part} */
export function card(app, editor) {
  const [title, verdict] = [html("strong"), html("p")];
  const names = ["α", "β = C − α", "y·f(x)", "ξ", app.say("distance")];
  const values = ["alpha", "beta", "margin", "slack", "distance"].map((name) =>
    html("dd", { "data-value": name }),
  );
  const table = html(
    "dl",
    {},
    ...names.map((name, k) => html("div", {}, html("dt", {}, name), values[k])),
  );
  const edits = [
    button("relabel", app.say("relabel"), () => editor.relabel()),
    button("delete", app.say("delete"), () => editor.remove()),
  ];
  const buttons = html(
    "span",
    {},
    ...(app.session ? edits : []),
    button("previous-point", "‹", () => editor.selectNext(-1), app.say("previous_point")),
    button("next-point", "›", () => editor.selectNext(1), app.say("next_point")),
    button("close", "×", () => app.select(-1), app.say("close")),
  );
  const el = html("section", { class: "svm-card", "aria-label": app.say("card") });
  el.append(html("header", {}, title, buttons), table, verdict);

  function draw() {
    const { selected: i, points } = app;
    reveal(el, i >= 0);
    if (i < 0) return;
    for (const edit of edits) reveal(edit, app.session);
    const state = app.stale || app.visible?.impossible ? null : app.visible;
    const x = points.X[i].slice(0, 4).map((value) => decimal(value));
    const place = `(${x.join(", ")}${app.features > 4 ? ", …" : ""})`;
    const words = [`${app.say("point", { point: i + 1 })} ${place}`, app.className(points.y[i])];
    write(title, [...words, ...(state ? [app.say(ROLES[state.roles[i]])] : [])].join(" · "));
    const numbers = state && [
      app.number(state.alpha[i]),
      state.C < Infinity ? app.number(state.C - state.alpha[i]) : "–",
      app.number(state.margins[i]),
      app.number(state.slack[i]),
      state.norm ? decimal(state.slack[i] / state.norm, 3) : "–",
    ];
    values.forEach((node, k) => {
      write(node, numbers?.[k] ?? "–");
    });
    const keys = state ? [position(state, i)] : [];
    if (state && !state.unique && state.roles[i] === MARGIN_SV) keys.push("alpha_not_unique");
    if (state && state.low < state.high) keys.push("card_b");
    write(verdict, keys.map((key) => app.say(key)).join(app.say("space")));
  }
  return { el, draw };
}
