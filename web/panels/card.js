/** The selected point's KKT card. */

import { button, html, reveal, set, values, write, writeAll, writeProse } from "../dom.js";
import { decimal } from "../model/format.js";
import { numberOf } from "../model/points.js";
import { MARGIN_SV, NON_SV, ROLES } from "../model/shared.js";
import { className, tuple, writer } from "../model/words.js";

/** @type {(solution: Solution, i: number) => string} */
function position({ roles, margins }, i) {
  if (roles[i] === MARGIN_SV) return "card_margin_sv";
  if (roles[i] === NON_SV) return margins[i] > 1 ? "card_outside" : "card_touching";
  if (margins[i] > 0) return margins[i] === 1 ? "card_on_margin" : "card_inside";
  return margins[i] === 0 ? "card_on_boundary" : "card_misclassified";
}

/** @type {View<"select" | "selectNext" | "relabel" | "remove", [editable: boolean]>} */
export function card(say, on, editable) {
  const [title, role, place, verdict] = [
    html("strong"),
    html("span", { class: "svm-card-role" }),
    html("span"),
    html("span"),
  ];
  const names = ["α", "β = C − α", "y·f(x)", "ξ", "ξ/‖w‖"].map((name) => html("dt", {}, name));
  const cells = values("dd", "alpha", "beta", "margin", "slack", "distance");
  const rows = names.map((name, k) => html("div", {}, name, cells[k]));
  const edits = [
    button("relabel", say("relabel"), on.relabel),
    button("delete", say("delete"), on.remove),
  ];
  const buttons = html("span", {}, ...(editable ? edits : []));
  buttons.append(
    button("previous-point", "‹", () => on.selectNext(-1), say("previous_point")),
    button("next-point", "›", () => on.selectNext(1), say("next_point")),
    button("close", "×", () => on.select(-1), say("close")),
  );
  const el = html("section", { class: "svm-card", "aria-label": say("card") });
  el.append(html("header", {}, title, buttons), html("dl", {}, ...rows));
  el.append(
    html("p", { tabindex: 0 }, role, " ", place, " ", set(verdict, { class: "svm-verdict" })),
  );

  /** @param {State} state */
  function draw(state) {
    const { selected: i, points, visible } = state;
    reveal(el, i >= 0);
    if (i < 0) return;
    set(rows[4], { title: say(state.kernel.straight ? "distance" : "feature_distance") });
    for (const edit of edits) reveal(edit, state.canEdit);
    write(title, say("point", { point: numberOf(points, i) }));
    const where = { place: tuple(points.X[i], 4, decimal), name: className(state, points.y[i]) };
    write(place, say("card_place", where));
    if (state.stale || !visible || visible.impossible) {
      for (const node of [role, verdict]) node.replaceChildren();
      return writeAll(cells, [], "–");
    }
    const { C, roles, alpha, margins, slack, norm, unique, low, high } = visible;
    write(role, say(ROLES[roles[i]]));
    const beta = C < Infinity ? C - alpha[i] : 0;
    const text = writer(state, [alpha[i], beta, margins[i], slack[i]]);
    writeAll(cells, [
      text(alpha[i]),
      C < Infinity ? text(beta) : "–",
      text(margins[i]),
      text(slack[i]),
      norm ? decimal(slack[i] / norm, 3) : "–",
    ]);
    const said = [say(position(visible, i))];
    if (!unique && roles[i] === MARGIN_SV) said.push(say("alpha_not_unique"));
    if (low < high) said.push(say("card_b"));
    writeProse(verdict, said.join(say("space")));
  }
  return { el, draw };
}
