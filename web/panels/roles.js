/** The three roles, live: a row for each, and in it the points that have that role now. */

import { painter, swatch } from "../charts/painter.js";
import { div, html, reveal, set, svg, write } from "../dom.js";
import { watcher } from "../model/identity.js";
import { roleCounts } from "../model/numbers.js";
import { numberOf } from "../model/points.js";
import { MOST_NUMBERED, ROLES } from "../model/shared.js";

const MOST_IN_A_LINE = 10;

/** A point's own mark, large enough to carry its number. */
function token() {
  const { defs, paint } = painter();
  const [mark, number] = [svg("path"), svg("text", { y: 3.9, "text-anchor": "middle" })];
  const el = svg("svg", { class: "svm-token", viewBox: "-12 -12 24 24" }, defs, mark, number);
  /** Marks the row that the token last left. */
  const trace = html("i", { class: "svm-trace" });
  return { el, trace, mark, number, paint, changed: watcher(), role: -1 };
}

/**
 * Each token keeps its own column, so that the one that changes role is the only one that moves.
 * @type {View<"select">}
 */
function tokens(_, on) {
  const el = html("div", { class: "svm-tokens", "aria-hidden": true });
  /** @type {ReturnType<typeof token>[]} */
  const all = [];
  const [edited, stepped] = [watcher(), watcher()];

  // A tap anywhere in the rows selects the nearest token, as it does with the points in the picture.
  el.addEventListener("click", ({ clientX, clientY }) => {
    const distances = all.map((one) => {
      const { x, y, width, height } = one.el.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    });
    on.select(distances.indexOf(Math.min(...distances)));
  });

  /** @param {State} state */
  function draw({ visible, path, selected }) {
    const points = path?.points;
    const n = visible && points && points.y.length <= MOST_NUMBERED ? points.y.length : 0;
    reveal(el, n);
    for (const gone of all.splice(n)) for (const node of [gone.el, gone.trace]) node.remove();
    if (!n || !visible || !points) return;
    while (all.length < n) all.push(token());
    const lines = Math.ceil(n / MOST_IN_A_LINE);
    const columns = Math.ceil(n / lines);
    set(el, { style: `--columns:${columns};--lines:${lines}` });
    const afresh = edited(points.source, n);
    // The highlight lasts until a role changes again, or C reaches another event or stretch.
    const moving = stepped(visible.stop) || all.some((one, i) => one.role !== visible.roles[i]);

    all.forEach((one, i) => {
      const [role, sign, number] = [visible.roles[i], points.y[i], numberOf(points, i)];
      const seat = `--column:${i % columns};--line:${Math.floor(i / columns)};--row:`;
      if (moving || afresh) {
        const left = !afresh && one.role >= 0 && one.role !== role;
        reveal(set(one.trace, { style: seat + one.role, "data-sign": sign }), left);
        one.el.toggleAttribute("data-moved", left);
      }
      one.el.toggleAttribute("data-selected", i === selected);
      if (!one.changed(role, sign, number, seat)) return;
      one.role = role;
      one.paint(one.mark, sign, role, 9.5, [0, 0], true);
      write(one.number, String(number));
      set(one.el, { style: seat + role, "data-token": i, "data-row": ROLES[role] });
      if (!one.el.parentNode) el.append(one.trace, one.el);
    });
  }
  return { el, draw };
}

/** @type {View<"select">} */
export function roles(say, on) {
  const rows = ROLES.map((name, role) => {
    const [rule, count, bar] = [html("span", { class: "svm-rule" }), html("span"), html("i")];
    const marks = html("span", {}, swatch(1, role), swatch(-1, role));
    const heading = div("svm-role-name", marks, html("strong", {}, say(name)), rule);
    const el = html("li", { "data-count": name }, heading, div("svm-tally", count, div("", bar)));
    return { el, name, rule, count, bar };
  });
  const travellers = tokens(say, on);
  const list = html("ul", { "aria-label": say("roles") }, ...rows.map((row) => row.el));
  const el = div("svm-roles", list, travellers.el);

  /** @param {State} state */
  function draw(state) {
    const { visible, C } = state;
    travellers.draw(state);
    const counts = visible ? roleCounts(visible) : [0, 0, 0];
    el.toggleAttribute("data-tokens", !travellers.el.hasAttribute("hidden"));
    rows.forEach(({ name, rule, count, bar }, role) => {
      write(rule, say(C === Infinity && name === "margin_sv" ? "hard_sv_rule" : `${name}_rule`));
      write(count, visible ? String(counts[role]) : "?");
      const share = counts[role] / (visible?.roles.length ?? 1);
      bar.style.backgroundSize = `${100 * share}% 100%`;
    });
  }
  return { el, draw };
}
