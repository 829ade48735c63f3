/** The logarithmic axis of C, which the slider and the timeline share. */

import { between, decimal } from "./format.js";
import { clamp } from "./maths.js";

/**
 * The range of log₁₀ C in which anything happens, widened to take in a nearby C.
 * @type {(path: Path | null, C: number) => number[]}
 */
export function logRange(path, C) {
  const here = C < Infinity ? Math.log10(C) : null;
  const knots = path?.knots.length ? path.knots : [10 ** (here ?? 0)];
  const [first, last] = [Math.log10(knots[0]), Math.log10(knots[knots.length - 1])];
  const pad = Math.max(0.7, (2.4 - (last - first)) / 2);
  const near = clamp(here ?? first, first - 4, last + 4);
  const high = path?.data.cMax ? last : Math.max(last + pad, near + 0.2);
  return [Math.floor(10 * Math.min(first - pad, near - 0.2)) / 10, Math.ceil(1000 * high) / 1000];
}

/**
 * Round values of C to mark on a logarithmic axis.
 * @type {(range: number[], most: number) => [number, string][]}
 */
export function decades([low, high], most) {
  const every = Math.ceil((high - low) / most);
  const first = Math.ceil(low / every);
  return Array.from({ length: Math.floor(high / every) - first + 1 }, (_, k) => {
    const power = (first + k) * every;
    return [power, decimal(10 ** power)];
  });
}

/**
 * The next stop: from between events to an event, and from an event to between.
 * @type {(state: State, direction: number) => number | undefined}
 */
export function nextStop({ path, solution, C, range }, direction) {
  if (!path || !solution || path.data.partial) return;
  const { before, at, after } = path.eventsAround(solution.stop);
  const low = before?.C ?? 10 ** range[0];
  const high = after?.C ?? Math.min(10 ** range[1], path.cMax);
  if (at) return direction > 0 ? between(C, high) : between(low, C);
  if (direction > 0) return after?.C ?? (C < path.cMax ? path.cMax : undefined);
  return C === path.cMax ? between(low, high) : before?.C;
}
