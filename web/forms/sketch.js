/** The small picture beside a question or a step. */

import { across, Chart, ring, upright } from "../charts/chart.js";
import { Labels } from "../charts/labels.js";
import { outline } from "../charts/lines.js";
import { sample, swatch } from "../charts/painter.js";
import { html, set, svg } from "../dom.js";
import { subscript } from "../model/format.js";
import { columns, extent } from "../model/maths.js";
import { MOST_NUMBERED, MOST_UNEQUAL, ROLES } from "../model/shared.js";

const MOST_SQUARES = 10; // across the picture, where each point can lie on a crossing of the grid

/** @type {(values: number[]) => number[]} */
function padded(values) {
  const [low, high] = extent(values);
  const room = (high - low) / 4 || 1;
  return [low - room, high + room];
}

/** @type {(chart: Chart, X: number[][]) => Frame} */
function frameAround(chart, X) {
  const [along, up] = columns(X).map(padded);
  if (!up) return chart.layout({ range: along, label: "x" }, { range: [-1, 1], ticks: [] });
  const ratio = (along[1] - along[0]) / (up[1] - up[0]);
  const equal = Math.max(ratio, 1 / ratio) <= MOST_UNEQUAL;
  const span = Math.max(along[1] - along[0], up[1] - up[0]);
  const step = span <= MOST_SQUARES && X.flat().every(Number.isInteger) ? 1 : undefined;
  return chart.layout(
    { range: along, label: "x⁽¹⁾", step },
    { range: up, label: "x⁽²⁾", step },
    equal,
  );
}

/** Points that coincide share one label. @type {(sketch: Sketch, labels: Labels, radii: number[]) => void} */
function name({ X, marked }, labels, radii) {
  const named = X.length <= MOST_NUMBERED ? [...X.keys()] : marked.slice(0, MOST_NUMBERED);
  const groups = new Map(
    named.map((i) => [`${X[i]}`, named.filter((j) => `${X[j]}` === `${X[i]}`)]),
  );
  for (const group of groups.values()) {
    const text = group.map((i) => `x${subscript(i + 1)}`).join(", ");
    const gap = Math.max(...group.map((i) => radii[i]));
    labels.beside(text, "svm-number", [labels.chart.frame.place(X[group[0]])], gap);
  }
}

/** @type {(sketch: Sketch, words: Record<string, string>) => HTMLElement} */
function key({ roles, marked }, words) {
  const entries = [
    html("span", {}, swatch(1), "y = +1"),
    html("span", {}, swatch(-1), "y = −1"),
    ...ROLES.flatMap((name, role) =>
      roles?.includes(role)
        ? html("span", { class: "svm-role" }, swatch(1, role), words[name])
        : [],
    ),
  ];
  if (marked.length && words.ringed) {
    const shape = svg("path", { class: "svm-selected", fill: "none", d: ring(0, 0, 6) });
    entries.push(html("span", {}, sample("", shape), words.ringed));
  }
  return html("figcaption", {}, ...entries);
}

/** @type {(sketch: Sketch, words: Record<string, string>) => HTMLElement} */
export function figure(sketch, words) {
  const { X, y, roles, line, marked } = sketch;
  const chart = new Chart(words.picture, draw);
  const lines = chart.layers({
    axis: "svm-number-line",
    street: "svm-street",
    positive: "svm-margin svm-positive",
    negative: "svm-margin svm-negative",
    boundary: "svm-boundary",
    rings: "svm-selected",
  });
  const points = chart.el.appendChild(svg("g"));
  const labels = new Labels(chart);
  chart.el.append(labels.el);

  function draw() {
    const frame = frameAround(chart, X);
    const places = X.map(frame.place);
    const size = frame.em * (X.length <= MOST_NUMBERED ? 1.5 : 0.9);
    const drawn = line ? outline(frame, { ...line, low: line.b, high: line.b }) : {};
    lines({
      ...drawn,
      axis: across(frame, frame.y(0)) + (X[0].length > 1 ? upright(frame, frame.x(0)) : ""),
      rings: marked.map((i) => ring(places[i][0], places[i][1], 0.65 * size)).join(""),
    });
    const marks = places.map(([left, top], i) => {
      const where = { x: left - size / 2, y: top - size / 2, width: size, height: size };
      return set(swatch(y[i], roles?.[i]), { class: "svm-point", ...where });
    });
    // Circles go on top, where a square in the same place still shows its corners.
    const layered = [-1, 1].flatMap((sign) => marks.filter((_, i) => y[i] === sign));
    points.replaceChildren(...layered);
    const radii = places.map((_, i) => size * (marked.includes(i) ? 0.65 : 0.35));
    labels.begin(places, radii);
    labels.avoid(drawn.boundary, drawn.positive, drawn.negative);
    name(sketch, labels, radii);
    labels.end();
  }
  const attributes = { class: "svm-sketch", "data-features": X[0].length };
  return html("figure", attributes, chart.el, key(sketch, words));
}
