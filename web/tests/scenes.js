/** A problem solved by hand, and a store that holds it. */

import { firstFacts } from "../model/state.js";
import { createStore } from "../model/store.js";

/**
 * x = −1 in class −1 and x = 1 in class +1. Both α are min(C, ½) and w = 2α.
 * Below C = ½ both are noise SVs and b is anywhere in ±(1 − w).
 */
export function twoPoints(request = null) {
  const values = Buffer.from(new Float64Array([1, 1, 0.5, 0.5]).buffer).toString("base64");
  return {
    points: { X: [[-1], [1]], y: [-1, 1], classes: ["-1", "1"], names: null, kernel: null },
    path: {
      ...{ at: [0.25, 0.5, 1], changes: [[2, 5], [], [1, 4]], kinds: "-uu", values },
      ...{ flat: false, labels: ["1/2"], hardFrom: 0.5 },
    },
    error: null,
    request,
  };
}

/** Each message is its own key. */
const text = new Proxy({}, { get: (_, key) => key });

export const opening = (show = []) => ({ settings: { show, text }, scene: twoPoints(), C: 1 });

export const open = (python = "connected", show = []) =>
  createStore(firstFacts(opening(show), python));
