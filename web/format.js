/** Numbers as text, and text as C. */

/** @type {(value: number, digits?: number) => string} */
export function decimal(value, digits = 4) {
  if (!Number.isFinite(value)) return value < 0 ? "−∞" : "∞";
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(digits));
  let text = String(size >= 10 ** digits ? Math.round(value) : rounded);
  if (size >= 1e6 || (size > 0 && size < 1e-4)) text = rounded.toExponential().replace("+", "");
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
 * Read 0.25, 1/4, 1e3 or inf, also in full-width characters. Return null for anything else.
 * @type {(text: string) => number | null}
 */
export function parseC(text) {
  const plain = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("−", "-")
    .replaceAll("。", ".")
    .trim();
  if (/^\+?(inf|infinity|∞)$/i.test(plain)) return Infinity;
  const parts = plain.split("/").map((part) => part.trim());
  if (parts.length > 2 || !parts.every((part) => /^\+?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(part)))
    return null;
  const C = Number(parts[0]) / Number(parts[1] ?? 1);
  return C >= 1e-300 && C <= 1e300 ? C : null;
}

/** @type {(number: number) => string} */
export const subscript = (number) => String(number).replace(/\d/g, (d) => "₀₁₂₃₄₅₆₇₈₉"[Number(d)]);

/**
 * The shortest decimal near the geometric middle of two values.
 * @type {(low: number, high: number) => number}
 */
export function between(low, high) {
  const middle = Math.sqrt(low) * Math.sqrt(high);
  for (let digits = 1; digits < 17; digits++) {
    const C = Number(middle.toPrecision(digits));
    if (Math.abs(Math.log(C / middle)) < Math.log(high / low) / 4) return C;
  }
  return middle;
}
