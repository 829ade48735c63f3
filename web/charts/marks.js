/** The points. Shape and colour show the class; outline and fill show the role. */

import style from "../../svmlib/view/style.json" with { type: "json" };
import { set, svg } from "../dom.js";
import { uniqueId, watcher } from "../model/identity.js";
import { inBothClasses, numberOf } from "../model/points.js";
import { MARGIN_SV, MOST_NUMBERED, ROLES } from "../model/shared.js";
import { className } from "../model/words.js";
import { box, label, ring } from "./chart.js";

/** Paints marks in one SVG, which must hold its `defs`. */
function painter() {
  const id = uniqueId();
  const half = style.marks.margin_sv.fill;
  const gradients = ["positive", "negative"].map((name) =>
    svg(
      "linearGradient",
      { id: `${id}-${name}`, x1: 0, x2: 0, y1: 1, y2: 0 },
      svg("stop", { offset: half, style: `stop-color:var(--${name})` }),
      svg("stop", { offset: half, style: "stop-color:var(--paper)" }),
    ),
  );
  return {
    defs: svg("defs", {}, ...gradients),
    /**
     * @param {SVGPathElement} node
     * @param {number} sign
     * @param {number | undefined} role Left out while it is unknown or hidden.
     * @param {number} radius
     * @param {number[]} place Part of the shape: a transform on each mark would slow every frame.
     */
    paint(node, sign, role, radius, [x, y] = [0, 0]) {
      const name = sign > 0 ? "positive" : "negative";
      const mark = style.marks[ROLES[role ?? 0]];
      const r = radius * mark.size;
      const colour = `var(--${name})`;
      const fills = ["var(--paper)", `url(#${id}-${name})`, colour];
      const fill = role === undefined ? `${colour};fill-opacity:.35` : fills[2 * mark.fill];
      const stroke = mark.outline === "ink" ? "var(--ink)" : colour;
      const width = mark.width * Math.max(0.7, radius / 5);
      const round = style.shapes[name] === "circle";
      return set(node, {
        d: round ? ring(x, y, r) : box(x - 0.9 * r, y - 0.9 * r, 1.8 * r, 1.8 * r),
        style: `fill:${fill};stroke:${stroke};stroke-width:${width.toFixed(2)}`,
      });
    },
  };
}

/** A small picture for the legend. @type {(kind: string, ...shapes: SVGElement[]) => SVGSVGElement} */
export const sample = (kind, ...shapes) =>
  svg(
    "svg",
    { class: `svm-swatch ${kind}`.trim(), viewBox: "-8 -8 16 16", "aria-hidden": true },
    ...shapes,
  );

/** @type {(sign: number, role?: number) => SVGSVGElement} */
export function swatch(sign, role) {
  const { defs, paint } = painter();
  return sample("", defs, paint(svg("path"), sign, role, 4.8));
}

/**
 * The first corner of a point, from the upper right, that is clear of what is already there.
 * @type {(point: number[], offset: number[], taken: number[][]) => number[]}
 */
function clearSpot([x, y], [dx, dy], taken) {
  const spots = [-dy, dy].flatMap((down) => [dx, -dx].map((across) => [x + across, y + down]));
  const room = spots.map(([left, top]) =>
    Math.min(Math.hypot(dx, dy) - 0.1, ...taken.map(([a, b]) => Math.hypot(a - left, b - top))),
  );
  return spots[room.indexOf(Math.max(...room))];
}

export class Marks {
  /** @param {boolean} main Only the main picture carries `data-index` and `data-role`. */
  constructor(main) {
    this.main = main;
    this.id = uniqueId();
    this.painter = painter();
    this.halos = svg("path", { class: "svm-changed" });
    this.blamed = svg("path", { class: "svm-blamed" });
    this.chosen = svg("path", { class: "svm-selected" });
    this.group = svg("g", { class: "svm-points" });
    this.above = svg("g", { class: "svm-points", "aria-hidden": true });
    this.numbers = svg("g", { "aria-hidden": true });
    const layers = [this.halos, this.group, this.above, this.blamed, this.chosen, this.numbers];
    this.el = svg("g", {}, this.painter.defs, ...layers);
    /** @type {SVGPathElement[]} */
    this.nodes = [];
    /** What each node last showed, so that a frame touches only those that change. @type {number[]} */
    this.looks = [];
    /** @type {number[][]} */
    this.places = [];
    this.radius = 5;
    this.selected = -1;
    /** @type {number[]} */
    this.doubles = [];
    this.restyled = watcher();
    this.moved = watcher();
    this.raised = watcher();
  }

  /** @param {State} state @param {number[][]} places In pixels. @param {number} em */
  draw(state, places, em) {
    const { nodes, main } = this;
    const { say, points, solution, stale, hidden } = state;
    const { y } = points;
    const n = y.length;
    this.radius =
      em * (n <= 20 ? 0.45 : n <= 60 ? 0.38 : n <= 400 ? 0.3 : 0.19) * (main ? 1 : 0.85);
    while (nodes.length > n) nodes.pop()?.remove();
    while (nodes.length < n) {
      const index = nodes.length;
      const named = { "data-index": index, id: `${this.id}-${index}`, role: "option" };
      nodes.push(this.group.appendChild(svg("path", main ? named : {})));
    }
    if (this.restyled(this.radius, n, stale, hidden, points.classes.join(), points.numbers))
      this.looks = [];

    const roles = solution?.roles.length === n ? solution.roles : undefined;
    const [shown, current] = [hidden ? undefined : roles, stale ? undefined : roles];
    nodes.forEach((node, i) => {
      const [place, old] = [places[i], this.places[i]];
      const still = place[0] === old?.[0] && place[1] === old?.[1];
      const look = y[i] * (2 + (roles?.[i] ?? -1));
      const alike = look === this.looks[i];
      if (still && alike) return;
      this.looks[i] = look;
      this.painter.paint(node, y[i], shown?.[i], this.radius, place);
      if (alike || !main) return;
      const role = current ? ROLES[current[i]] : null;
      const words = [say("point", { point: numberOf(points, i) }), className(state, y[i])];
      if (role && shown) words.push(say(role));
      set(node, { "data-role": role, "aria-label": words.join(say("comma")) });
    });
    this.places = places;
    this.selected = state.selected;

    // Draw again on top what would be buried: margin SVs in a crowd, and a circle under a square.
    if (main && state.features <= 2 && this.moved(points)) this.doubles = inBothClasses(points);
    const crowd = n > 60 && shown ? [...nodes.keys()].filter((i) => shown[i] === MARGIN_SV) : [];
    /** @type {(i: number, scale: number) => SVGPathElement} */
    const again = (i, scale) =>
      this.painter.paint(svg("path"), y[i], shown?.[i], scale * this.radius, places[i]);
    const drawn = [...crowd, ...this.doubles].map((i) => `${places[i]} ${this.looks[i]}`).join();
    if (this.raised(drawn, this.looks)) {
      this.above.replaceChildren(
        ...crowd.map((i) => again(i, 1)),
        ...this.doubles.map((i) => again(i, y[i] > 0 ? 0.7 : 1.35)),
      );
    }
    this.annotate(state, em, Boolean(shown && current));
  }

  /**
   * Ring the changed, blamed and selected points, and number them.
   * @param {State} state @param {number} em @param {boolean} solved
   */
  annotate(state, em, solved) {
    const { C, points, path, solution, scene, smo, show, dragging, hidden, passed: last } = state;
    const { places, radius } = this;
    const event = path?.eventsAround(solution?.stop ?? 0).at ?? last;
    const passed = solved && event ? event.changes.map(({ index }) => index) : [];
    const changed = smo?.pair ?? passed;
    const hard = C === Infinity || show.includes("ghost");
    const live = dragging && !hidden && scene.blame;
    const blamed = (solved && hard ? path?.blame : live) || [];
    const selected = this.selected < 0 ? [] : [this.selected];
    /** @type {(indices: number[], gap: number) => string} */
    const rings = (indices, gap) =>
      indices.map((i) => ring(places[i][0], places[i][1], 1.4 * radius + gap * em)).join("");
    set(this.halos, { d: rings(changed, 0.5) });
    set(this.blamed, { d: rings(blamed, 0.4) });
    set(this.chosen, { d: rings(selected, 0.25) });

    const few = [changed, blamed].flatMap((indices) => (indices.length <= 8 ? indices : []));
    const all = this.main && places.length <= MOST_NUMBERED;
    /** Points that coincide share one label. @type {Map<string, number[]>} */
    const groups = new Map();
    for (const i of all ? places.keys() : new Set([...few, ...selected])) {
      const key = places[i].map(Math.round).join();
      groups.set(key, [...(groups.get(key) ?? []), i]);
    }
    const taken = places.length <= 60 ? [...places] : [];
    this.numbers.replaceChildren(
      ...[...groups.values()].map((group) => {
        const [x, y] = places[group[0]];
        const text = group.map((i) => numberOf(points, i)).join(", ");
        const gap = radius + (few.includes(group[0]) || group[0] === this.selected ? 0.4 * em : 0);
        const offset = [gap + (0.15 + 0.28 * text.length) * em, gap + 0.3 * em];
        const spot = clearSpot([x, y], offset, taken);
        taken.push(spot);
        return label(spot[0], spot[1] + 0.32 * em, text, "middle", "svm-number");
      }),
    );
  }

  /**
   * The point under a pointer, or −1. Of points that coincide, prefer the selected one.
   * @param {number[]} pointer
   * @param {number} reach In pixels, beyond the mark's edge.
   */
  nearest([x, y], reach) {
    let [best, least] = [-1, this.radius + reach];
    this.places.forEach((place, i) => {
      const distance = Math.hypot(place[0] - x, place[1] - y) - (i === this.selected ? 0.5 : 0);
      if (distance < least) [best, least] = [i, distance];
    });
    return best;
  }
}
