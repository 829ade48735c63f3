/** Numbers as text, and text as C. */

import { rounded } from "./maths.js";

/** @type {(value: number, digits?: number) => string} */
export function decimal(value, digits = 4) {
  if (!Number.isFinite(value)) return value < 0 ? "−∞" : "∞";
  const size = Math.abs(value);
  const short = rounded(value, digits);
  let text = String(size >= 10 ** digits ? Math.round(value) : short);
  if (size >= 1e6 || (size > 0 && size < 1e-4)) text = short.toExponential().replace("+", "");
  return text.replaceAll("-", "−");
}

/**
 * Write a float as the fraction that it is, if its denominator is at most `limit`.
 * @type {(value: number, limit: number) => string | null}
 */
export function fraction(value, limit) {
  const size = Math.abs(value);
  let [p, q, lastP, lastQ, rest] = [1, 0, 0, 1, size];
  while (size < 1e6 && q <= limit) {
    if (q > 0 && Math.abs(p / q - size) <= 1e-11 * size) {
      return `${value < 0 ? "−" : ""}${p}${q > 1 ? `/${q}` : ""}`;
    }
    const whole = Math.floor(rest); // the next term of the continued fraction
    [p, q, lastP, lastQ] = [whole * p + lastP, whole * q + lastQ, p, q];
    rest = 1 / (rest - whole);
  }
  return null;
}

/**
 * Whether a fraction has at most three digits above and below, as in Python's `is_short`.
 * @param {string | null | undefined} text
 * @returns {text is string}
 */
export const isShort = (text) => /^−?(\d{1,6}|\d{1,3}\/\d{1,3})$/.test(text ?? "");

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,3})?$/;
const MIXED = /^([-+]?)(\d*)([¼-¾⅐-⅞])$/;

/** Read 2, -0.5, 1e-3, 1_000 or 1½; anything else is NaN. @type {(word: string) => number} */
function term(word) {
  const digits = word.replace(/(\d)_(?=\d)/g, "$1");
  if (DECIMAL.test(digits) && !/e.*_/.test(word)) return Number(digits);
  const [, sign, whole, part = ""] = MIXED.exec(word) ?? [];
  const [above, below] = part.normalize("NFKD").split("⁄").map(Number);
  return ((sign === "-" ? -1 : 1) * (Number(whole) * below + above)) / below;
}

/**
 * Read C as a decimal, a fraction or inf. Return null for anything else.
 * This is the C box's own small grammar: Python reads more, such as √2.
 * @type {(text: string) => number | null}
 */
export function parseC(text) {
  const plain = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[⁄∕÷]/g, "/")
    .replaceAll("。", ".")
    .toLowerCase()
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
    .replace(/\s*\/\s*/g, "/")
    .replace(/([-+])\s*(?:\(([\d./]+)\))?/g, "$1$2")
    .trim();
  if (/^\+?(inf|infinity|∞)$/.test(plain)) return Infinity;
  const [above, below = 1, ...rest] = plain.split("/").map(term);
  const C = above / below;
  return !rest.length && C >= 1e-300 && C <= 1e300 ? C : null;
}

/** C for JSON or a link, which have no ∞. @param {number} C */
export const plainC = (C) => (C === Infinity ? "inf" : C);

/** @type {(number: number) => string} */
export const subscript = (number) => String(number).replace(/\d/g, (d) => "₀₁₂₃₄₅₆₇₈₉"[Number(d)]);

/**
 * The shortest decimal near the geometric middle of two values.
 * @type {(low: number, high: number) => number}
 */
export function between(low, high) {
  const middle = Math.sqrt(low) * Math.sqrt(high);
  for (let digits = 1; digits < 17; digits++) {
    const C = rounded(middle, digits);
    if (Math.abs(Math.log(C / middle)) < Math.log(high / low) / 4) return C;
  }
  return middle;
}

/** The name of coordinate j, as x₁ is the first point. @param {number} j */
export const coordinate = (j) =>
  `x⁽${String(j + 1).replace(/\d/g, (d) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(d)])}⁾`;
