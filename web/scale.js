/** Features on very different scales: say what that does, and offer to standardise them. */

import { extent } from "./chart.js";
import { button, html, reveal, set, watcher, write } from "./dom.js";
import { decimal } from "./format.js";

/** Past this ratio of the features' ranges, equal axes would flatten the points into a line. */
const LOPSIDED = 12;

/** @type {(X: number[][]) => number[][]} */
export const extents = (X) => X[0].map((_, j) => extent(X.map((x) => x[j])));

/**
 * The widest and the narrowest feature, if their ranges are far apart.
 * @param {Points} points
 */
export function lopsided({ X }) {
  const spans = extents(X).map(([low, high]) => high - low);
  const [least, most] = extent([...spans.filter((span) => span > 0), Math.max(...spans)]);
  if (!(most > LOPSIDED * least)) return null;
  return { wide: spans.indexOf(most), narrow: spans.indexOf(least), ratio: most / least };
}

/** @type {(X: number[][]) => {mean: number[], sd: number[]}} */
function moments(X) {
  const average = (/** @type {(x: number[]) => number} */ of) =>
    X.reduce((sum, x) => sum + of(x), 0) / X.length;
  const ends = extents(X);
  const mean = ends.map(([low, high], j) => (low === high ? low : average((x) => x[j])));
  return { mean, sd: mean.map((m, j) => Math.sqrt(average((x) => (x[j] - m) ** 2)) || 1) };
}

/** @type {(app: App) => Part} */
export function scaleNote(app) {
  /** The values before standardising, so that switching back restores them to the last bit. */
  let raw = app.points.X;
  function flip() {
    const { points } = app;
    const { mean, sd } = points.scale ?? moments(points.X);
    /** @type {(value: number, j: number) => number} */
    const standard = (value, j) => (value - mean[j]) / sd[j];
    if (!points.scale) raw = points.X;
    const X = points.X.map((x, i) =>
      x.map((value, j) => {
        if (!points.scale) return standard(value, j);
        if (standard(raw[i]?.[j], j) === value) return raw[i][j];
        return Number((mean[j] + sd[j] * value).toPrecision(13));
      }),
    );
    app.session?.edit({ ...points, X, scale: points.scale ? null : { mean, sd } });
  }
  const words = html("p");
  const toggle = set(button("standardise", app.say("standardise"), flip), { role: "switch" });
  const el = html("div", { class: "svm-scale-note" }, words, ...(app.session ? [toggle] : []));
  const changed = watcher();

  function draw() {
    const { points } = app;
    reveal(toggle, app.session);
    if (app.dragging || !changed(points)) return;
    const uneven = points.scale ? null : lopsided(points);
    reveal(el, uneven || points.scale);
    set(toggle, { "aria-checked": Boolean(points.scale) });
    if (!uneven) return write(words, points.scale ? app.say("is_standardised") : "");
    const [wide, narrow] = [uneven.wide, uneven.narrow].map((j) => app.featureName(j));
    const ratio = decimal(Number(uneven.ratio.toPrecision(2)));
    const said = [app.say("lopsided", { wide, narrow, ratio })];
    if (app.features === 2) said.push(app.say("unequal_axes"));
    write(words, said.join(app.say("space")));
  }
  return { el, draw };
}
