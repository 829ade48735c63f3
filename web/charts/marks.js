/** All the points of a picture, with their rings and numbers. */

import style from "../../svmlib/view/style.json" with { type: "json" };
import { set, svg } from "../dom.js";
import { watcher } from "../model/identity.js";
import { inBothClasses, numberOf } from "../model/points.js";
import { MARGIN_SV, MOST_NUMBERED, MOST_UNCROWDED, NON_SV, ROLES } from "../model/shared.js";
import { describe } from "../model/speech.js";
import { layers, ring } from "./chart.js";
import { Fills } from "./fills.js";
import { painter } from "./painter.js";

export class Marks {
  /** @param {boolean} main Only the main picture carries `data-index` and `data-role`. */
  constructor(main) {
    this.main = main;
    this.painter = painter();
    this.group = svg("g", { class: "svm-points" });
    this.above = svg("g", { class: "svm-points", "aria-hidden": true });
    this.pulse = svg("path", { class: "svm-pulse" });
    const [halos, rings] = [svg("g"), svg("g")];
    this.drawHalos = layers(halos, { changed: "svm-changed" });
    this.drawRings = layers(rings, {
      pair: "svm-pair",
      blamed: "svm-blamed",
      selected: "svm-selected",
    });
    this.fills = new Fills();
    // A browser keeps its painting of a foreignObject, so marks that stay the same cost nothing.
    const whole = { width: "100%", height: "100%" };
    const kept = svg(
      "foreignObject",
      whole,
      svg("svg", { ...whole, class: "svm-kept" }, this.group),
    );
    const parts = [this.pulse, halos, kept, this.fills.el, this.above, rings];
    this.el = svg("g", {}, this.painter.defs, ...parts);
    /** @type {SVGPathElement[]} */
    this.nodes = [];
    /** What each node last showed, so that a frame touches only those that change. @type {number[]} */
    this.looks = [];
    /** @type {number[][]} */
    this.places = [];
    this.radius = 5;
    this.selected = -1;
    /** How far each mark reaches from its middle. @type {number[]} */
    this.radii = [];
    /** The points that have a ring, and so a number however many points there are. @type {number[]} */
    this.ringed = [];
    /** @type {number[]} */
    this.doubles = [];
    /** Each point in words, kept since C does not change them. @type {string[]} */
    this.descriptions = [];
    this.edited = watcher();
    this.restyled = watcher();
    this.moved = watcher();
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
      const named = { "data-index": index, role: "img" };
      nodes.push(this.group.appendChild(svg("path", main ? named : {})));
    }
    const roles = solution?.roles.length === n ? solution.roles : undefined;
    if (this.restyled(this.radius, n, stale, hidden, !roles, points.classes.join(), points.numbers))
      this.looks = [];

    if (this.edited(points)) this.descriptions = [];
    const [shown, current] = [hidden ? undefined : roles, stale ? undefined : roles];
    /** @type {number[]} */
    const switched = [];
    const endings = ROLES.map((role) => say("comma") + say(role));
    const crowded = n > MOST_UNCROWDED && shown;
    /** @type {number[]} */
    const crowd = [];
    nodes.forEach((node, i) => {
      if (n > 60 && shown?.[i] === MARGIN_SV) crowd.push(i);
      const place = places[i];
      const old = this.places[i];
      const still = place[0] === old?.[0] && place[1] === old?.[1];
      const look = y[i] * (2 + (roles?.[i] ?? -1));
      const alike = look === this.looks[i];
      if (still && alike) return;
      if (!alike && this.looks[i] && shown) switched.push(i);
      const painted = crowded && still && look * this.looks[i] > 0;
      this.looks[i] = look;
      this.radii[i] = this.radius * style.marks[ROLES[shown?.[i] ?? 0]].size;
      if (!painted)
        this.painter.paint(node, y[i], crowded ? NON_SV : shown?.[i], this.radius, place);
      if (!main || (alike && state.features > 2)) return;
      const role = current ? ROLES[current[i]] : null;
      this.descriptions[i] ??= describe(state, i);
      const ending = current && shown ? endings[current[i]] : "";
      set(node, { "data-role": role, "aria-label": this.descriptions[i] + ending });
    });
    this.fills.draw(places, y, crowded ? shown : [], this.radius);
    this.places = places;
    this.selected = state.selected;

    // Draw again on top what would be buried: margin SVs in a crowd, and a circle under a square.
    if (main && state.features <= 2 && this.moved(points)) this.doubles = inBothClasses(points);
    const raised = [...crowd, ...this.doubles];
    const again = /** @type {HTMLCollectionOf<SVGPathElement>} */ (this.above.children);
    while (again.length > raised.length) this.above.lastChild?.remove();
    raised.forEach((i, k) => {
      const scale = k < crowd.length ? 1 : y[i] > 0 ? 0.7 : 1.35;
      const node = again[k] ?? this.above.appendChild(svg("path"));
      this.painter.paint(node, y[i], shown?.[i], scale * this.radius, places[i]);
    });
    this.annotate(state, em, Boolean(shown && current));
    // In a crowd some point changes its role at every move, and marking each would only flicker.
    if (main && switched.length && switched.length <= 8 && n <= 60) {
      set(this.pulse, { d: this.rings(switched, 0.9 * em) });
      this.pulse.animate({ opacity: [1, 1, 0] }, 1400);
    }
  }

  /** @param {number[]} indices @param {number} gap */
  rings(indices, gap) {
    const { places, radius } = this;
    return indices.map((i) => ring(places[i][0], places[i][1], 1.4 * radius + gap)).join("");
  }

  /**
   * Ring the points of the event that C is at, SMO's pair, and the blamed and selected points.
   * @param {State} state @param {number} em @param {boolean} solved
   */
  annotate({ C, path, solution, scene, smo, show, dragging, hidden }, em, solved) {
    const event = solved ? path?.eventsAround(solution?.stop ?? 0).at : undefined;
    const [changed, pair] = [event?.changes.map(({ index }) => index) ?? [], smo?.pair ?? []];
    const hard = C === Infinity || show.includes("ghost");
    const live = dragging && !hidden && scene.blame;
    const blamed = (solved && hard ? path?.blame : live) || [];
    const selected = this.selected < 0 ? [] : [this.selected];
    this.drawHalos({ changed: this.rings(changed, 0.5 * em) });
    this.drawRings({
      pair: this.rings(pair, 0.42 * em),
      blamed: this.rings(blamed, 0.4 * em),
      selected: this.rings(selected, 0.22 * em),
    });
    this.ringed = [selected, changed, pair, blamed].flatMap((some) =>
      some.length <= 8 ? some : [],
    );
  }

  /** @param {State} state @param {import("./labels.js").Labels} labels */
  number({ points }, labels) {
    const { places, ringed, radii } = this;
    const wider = 1.4 * this.radius + 0.3 * labels.chart.frame.em;
    for (const i of ringed) labels.cover(places[i][0], places[i][1], wider, wider);
    const all = this.main && places.length <= MOST_NUMBERED;
    /** Points that coincide share one label. @type {Map<string, number[]>} */
    const groups = new Map();
    for (const i of all ? places.keys() : new Set(ringed)) {
      const key = places[i].map(Math.round).join();
      groups.set(key, [...(groups.get(key) ?? []), i]);
    }
    for (const group of groups.values()) {
      const text = group.map((i) => numberOf(points, i)).join(", ");
      const gap = group.some((i) => ringed.includes(i))
        ? wider
        : Math.max(...group.map((i) => radii[i]));
      labels.beside(text, "svm-number", [places[group[0]]], gap);
    }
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
