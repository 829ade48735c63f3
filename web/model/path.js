/** The solution at any C, by interpolation. Roles are looked up, never worked out from α. */

import { decimal, fraction, isShort } from "./format.js";
import { expansion, kernelOf } from "./kernels.js";
import { clamp, dot, rounded, sum } from "./maths.js";
import { MARGIN_SV, NOISE_SV, NON_SV, SAME_C } from "./shared.js";

/** @type {(data: PathData, stop: number) => boolean} */
const hasValues = ({ kinds }, stop) => "um".includes(kinds[stop]);

/** w = Σuᵢxᵢ. As Σu = 0, measuring from the first point changes nothing, and keeps digits. @type {(X: number[][], u: Float64Array) => number[]} */
function weightVector(X, u) {
  const [origin] = X;
  const w = origin.map(() => 0);
  X.forEach((x, i) => {
    if (u[i]) for (let j = 0; j < w.length; j++) w[j] += u[i] * (x[j] - origin[j]);
  });
  return w;
}

export class Path {
  /**
   * @param {Points} points
   * @param {PathData} data
   */
  constructor(points, data) {
    this.points = points;
    this.data = data;
    this.cMax = data.cMax ?? Infinity;
    this.blame = data.blame ?? [];
    this.knots = data.at.filter((_, stop) => stop % 2);
    /** The points are few, and plain enough that a student would work in fractions. */
    this.byHand = Boolean(data.labels) && points.X.flat().every((x) => fraction(x, 12));
    this.kernel = kernelOf(points.kernel);
    this.width = this.kernel.straight && !data.wide ? points.X[0].length : 0;
    this.spread = points.X[0].map((first, j) =>
      points.X.reduce((most, x) => Math.max(most, Math.abs(x[j] - first)), 0),
    );
    this.expand = expansion(this.kernel, points.X, points.X);
    const bytes = Uint8Array.from(atob(data.values), (letter) => letter.charCodeAt(0));
    this.values = new Float64Array(bytes.buffer);
    /** @type {Uint8Array[]} */
    this.roles = [];
    /** @type {number[]} */
    this.offsets = [];
    /** @type {PathEvent[]} */
    this.events = [];

    let [roles, free, offset] = [new Uint8Array(points.y.length), 0, 0];
    data.changes.forEach((codes, stop) => {
      if (codes.length) roles = roles.slice();
      for (const code of codes) {
        const index = Math.floor(code / 3);
        free += Number(code % 3 === MARGIN_SV) - Number(roles[index] === MARGIN_SV);
        roles[index] = code % 3;
      }
      this.roles.push(roles);
      this.offsets.push(offset);
      if (hasValues(data, stop)) offset += this.width + free;
      if (stop === 0 || stop % 2) return;
      const touched = new Set([...data.changes[stop - 1], ...codes].map((c) => Math.floor(c / 3)));
      const changes = [...touched]
        .sort((i, j) => i - j)
        .map((index) => ({ index, before: this.roles[stop - 2][index], after: roles[index] }))
        .filter(({ before, after }) => before !== after);
      if (changes.length) this.events.push({ C: data.at[stop - 1], stop: stop - 1, changes });
    });
    let passed = 0;
    /** How many events lie below each stop. */
    this.eventsBelow = this.roles.map((_, stop) =>
      this.events[passed]?.stop === stop ? passed++ : passed,
    );
  }

  /** @param {number} C */
  stopAt(C) {
    let [low, high] = [0, this.knots.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.knots[middle] < C) low = middle + 1;
      else high = middle;
    }
    // A typed 0.25 is the knot that float64 found at 0.25000000000000006.
    const [below, above] = [low - 1, low].map((k) => Math.abs(C / this.knots[k] - 1) || 0);
    if (low < this.knots.length && above <= SAME_C && !(low && below < above)) return 2 * low + 1;
    return low && below <= SAME_C ? 2 * low - 1 : Math.min(2 * low, this.roles.length - 1);
  }

  /**
   * The events before, at and after a stop.
   * @param {number} stop
   * @returns {Record<"before" | "at" | "after", PathEvent | undefined>}
   */
  eventsAround(stop) {
    const next = this.eventsBelow[stop];
    const at = this.events[next]?.stop === stop ? this.events[next] : undefined;
    return { before: this.events[next - 1], at, after: this.events[at ? next + 1 : next] };
  }

  /**
   * Write the ends of a range of C: all as fractions if all are short, or else all as decimals.
   * @param {number[]} values
   */
  labels(values) {
    const exact = values.map((C) => this.data.labels?.[(this.stopAt(C) - 1) / 2]);
    return exact.every(isShort) ? exact : values.map((C) => this.decimalLabel(C));
  }

  /** @param {number} C */
  label(C) {
    return this.labels([C])[0];
  }

  /**
   * A knot has digits enough to tell it from the next.
   * @param {number} C
   */
  decimalLabel(C) {
    const stop = this.stopAt(C);
    if (stop % 2 === 0) return decimal(C, rounded(C, 12) === C ? 12 : 4);
    const gaps = [-2, 2].map((k) => Math.abs(this.data.at[stop + k] / C - 1) || 1);
    return decimal(C, clamp(Math.ceil(1.7 - Math.log10(Math.min(...gaps))), 4, 15));
  }

  /**
   * The values stored at a stop. Stop −1 is C = 0.
   * @param {number} stop
   */
  stored(stop) {
    const alpha = new Float64Array(this.points.y.length);
    if (stop < 0) return { C: 0, alpha, w: new Array(this.width).fill(0) };
    const C = this.data.at[stop];
    let next = this.offsets[stop] + this.width;
    const w = Array.from(this.values.subarray(this.offsets[stop], next));
    this.roles[stop].forEach((role, i) => {
      if (role !== NON_SV) alpha[i] = role === NOISE_SV ? C : this.values[next++];
    });
    return { C, alpha, w };
  }

  /**
   * α and w are linear in C between neighbouring stops.
   * @param {number} stop
   * @param {number} C
   */
  interpolate(stop, C) {
    const stored = hasValues(this.data, stop);
    const last = stop === this.roles.length - 1;
    const past = C >= this.data.at[stop];
    if (stop % 2 || this.data.partial || (last && past)) return this.stored(stop);
    const from = this.stored(stored && past ? stop : stop - 1);
    const to = this.stored(stored && !past ? stop : stop + 1);
    const t = (C - from.C) / (to.C - from.C);
    return {
      C,
      alpha: from.alpha.map((a, i) => a + t * (to.alpha[i] - a)),
      w: from.w.map((a, j) => a + t * (to.w[j] - a)),
    };
  }

  /**
   * @param {number} C
   * @returns {Solution}
   */
  at(C) {
    const { X, y } = this.points;
    const stop = this.stopAt(C);
    const roles = this.roles[stop];
    const { C: reached, alpha, w: sent } = this.interpolate(stop, C);
    const u = alpha.map((a, i) => (this.data.flat ? 0 : a * y[i]));
    const rough = this.data.wide ? weightVector(X, u) : sent;
    const reach = this.data.flat ? Infinity : dot(rough.map(Math.abs), this.spread);
    const w = rough.map((value, j) =>
      Math.abs(value) * this.spread[j] > 1e-12 * reach ? value : 0,
    );
    const { straight } = this.kernel;
    const scores = straight ? Float64Array.from(X, (x) => dot(w, x)) : this.expand(u);
    const norm = straight
      ? w.reduce((length, value) => Math.hypot(length, value), 0)
      : Math.sqrt(Math.max(dot(u, scores), 0));

    // Past the last stop w stands still and only α grows.
    const growth = stop % 2 ? 0 : C - reached;
    let [free, low, high, edges] = [0, -Infinity, Infinity, 0];
    roles.forEach((role, i) => {
      const edge = y[i] - scores[i]; // the b that puts this point on its margin
      if (role === MARGIN_SV) {
        const slope = this.data.slope?.[free];
        free += 1;
        if (slope && growth) alpha[i] += growth * slope;
        edges += edge;
      } else {
        alpha[i] = role === NOISE_SV ? C : 0;
        if (y[i] > 0 === (role === NON_SV)) low = Math.max(low, edge);
        else high = Math.min(high, edge);
      }
    });
    const noise = 1e-12 * scores.reduce((most, s) => Math.max(most, Math.abs(s)), 1e-3);
    if (free) low = high = edges / free;
    else if (high - low <= noise) low = high = (low + high) / 2;
    const tidy = (/** @type {number} */ value) => (Math.abs(value) <= noise ? 0 : value);
    const b = tidy((low + high) / 2);

    const margins = scores.map((score, i) => {
      const margin = tidy(y[i] * (score + b));
      if (roles[i] === MARGIN_SV || tidy(margin - 1) === 0) return 1;
      return roles[i] === NON_SV ? Math.max(margin, 1) : Math.min(margin, 1);
    });
    const slack = margins.map((margin) => Math.max(0, 1 - margin));
    return {
      ...{ C, stop, roles, alpha, w, u, norm, b, margins, slack },
      low: tidy(low),
      high: tidy(high),
      unique: "u-".includes(this.data.kinds[stop]),
      totalSlack: sum(slack),
      impossible: C === Infinity && this.blame.length > 0,
    };
  }
}
