/** Seeds as a reader types them. */

export const MOST_DIGITS = 15; // so that JavaScript holds a seed exactly

/** NaN unless the text is a seed. @param {string} text */
export function toSeed(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d+$/.test(digits) && digits.length <= MOST_DIGITS ? Number(digits) : Number.NaN;
}

/** Read such as "2, 3, 5-9". Null unless each part is a seed or a rising range. @param {string} text */
export function toRanges(text) {
  const words = text.normalize("NFKC").split(/[\s,;、]+/);
  const parts = words
    .join(" ")
    .replace(/ ?[-–—−~] ?/g, "-")
    .split(" ")
    .filter(Boolean);
  const ranges = parts.map((part) => {
    const [first, last = first, ...more] = part.split("-").map(toSeed);
    return { first, last: more.length ? Number.NaN : last };
  });
  return ranges.every(({ first, last }) => first <= last) ? ranges : null;
}
