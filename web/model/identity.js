/** Telling one thing from another. */

/** An id that no other explorer on the page has. */
export const uniqueId = () => `svm-${Math.random().toString(36).slice(2)}`;

/** Return a function that says whether its arguments differ from those of its last call. */
export function watcher() {
  /** @type {unknown[] | null} */
  let last = null;
  return (/** @type {unknown[]} */ ...now) => {
    const changed = !last || now.some((value, i) => value !== last?.[i]);
    last = now;
    return changed;
  };
}
