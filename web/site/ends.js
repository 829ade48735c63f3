/**
 * A list that is cut between two items is still a list. So a link that holds one is written
 * between `begin` and `end`, and one that has only the first has been cut.
 */

/** @param {string} link */
export const withEnds = (link) => (/(^|&)(points|seeds)=/.test(link) ? `begin&${link}&end` : link);

/** @param {string} link */
export function withoutEnds(link) {
  const parts = link.split("&");
  // The full stop of a sentence is often taken for part of its link.
  const isEnd = (/** @type {string} */ part) => /^end\b/.test(part);
  return {
    link: parts.filter((part) => part !== "begin" && !isEnd(part)).join("&"),
    cut: parts.includes("begin") && !parts.some(isEnd),
  };
}
