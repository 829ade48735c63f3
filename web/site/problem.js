/** The playground's problem as fields of a link. docs/site.md describes them. Links are untrusted. */

import shared from "../../svmlib/view/shared.json" with { type: "json" };
import { KERNELS } from "../model/kernels.js";
import { numbersOf } from "../model/points.js";

export const LONGEST = 100_000; // characters
const LARGEST = 1e100; // so that a square is still a float

/** Its message is a key of the site's words. */
export class BadLink extends Error {
  /** @param {string} key @param {Record<string, string | number>} values */
  constructor(key, values) {
    super(key);
    this.values = values;
  }
}

const shorten = (/** @type {string} */ text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** NaN unless it is a decimal of a usable size. @param {string} text */
function toNumber(text) {
  // In an address + stands for a space.
  const plain = text.trim().replace(/e /i, "e").replace("−", "-");
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Math.abs(value) <= LARGEST ? value : Number.NaN;
}

/** @type {Record<string, (value: number) => boolean>} */
const ALLOWED = {
  gamma: (value) => value > 0,
  degree: (value) => Number.isInteger(value) && value >= 1 && value <= shared.maxDegree,
  coef0: (value) => value >= 0,
};

/** @type {(text: string, most: number) => Pick<Points, "X" | "y">} */
function readPoints(text, most) {
  const texts = text.replace(/;$/, "").split(";");
  if (texts.length > most) throw new BadLink("link_too_many", { count: texts.length, limit: most });
  const rows = texts.map((row) => row.split(",").map(toNumber));
  const count = Math.max(rows[0].length - 1, 1);
  for (const [i, row] of rows.entries())
    if (row.length !== count + 1 || row.some(Number.isNaN) || Math.abs(row[count]) !== 1)
      throw new BadLink("link_bad_point", { point: i + 1, count, text: shorten(texts[i]) });
  return { X: rows.map((row) => row.slice(0, count)), y: rows.map((row) => row[count]) };
}

/**
 * Return the points that a link describes, the name of the data set that they began as, and the
 * rest of the link. The points are that data set's own object if the link changes nothing.
 * @param {string} link @param {Record<string, Scene>} scenes @param {string} usual
 */
export function readProblem(link, scenes, usual) {
  if (link.length > LONGEST) throw new BadLink("link_too_long", { limit: LONGEST });
  const fields = new URLSearchParams(link);
  /** @type {<T>(name: string, parse: (text: string) => T | false | undefined) => T | null} */
  function take(name, parse) {
    const text = fields.get(name);
    fields.delete(name);
    const value = text === null ? null : parse(text);
    if (value === false || value === undefined)
      throw new BadLink("link_bad_field", { text: shorten(`${name}=${text}`) });
    return value;
  }
  /** @type {(name: string, count: number, allowed: (value: number, k: number, all: number[]) => boolean) => number[] | null} */
  const list = (name, count, allowed) =>
    take(name, (text) => {
      const values = text.split(",").map(toNumber);
      return values.length === count && values.every(allowed) && values;
    });

  const data = take("data", (name) => Object.hasOwn(scenes, name) && name);
  const kind = take("kernel", (name) => KERNELS.find((kernel) => kernel.name === name));
  const given = Object.entries(kind?.parameters ?? {}).map(([name, usually]) => [
    name,
    list(name, 1, ALLOWED[name])?.[0] ?? usually,
  ]);
  const kernel = kind?.describe(Object.fromEntries(given)) ?? null;
  const base = scenes[data ?? usual].points;
  const most = kernel ? shared.mostWithKernel : shared.mostPoints;
  const own = take("points", (text) => readPoints(text, most));
  if (!own) return { data, points: kernel ? { ...base, kernel } : base, rest: fields };

  const [count, features] = [own.y.length, own.X[0].length];
  /** @type {(value: number, k: number, all: number[]) => boolean} */
  const rising = (value, k, all) =>
    Number.isInteger(value) && value > (all[k - 1] ?? 0) && value < 1e6;
  const numbers = list("numbers", count, rising);
  const scale = list("scale", 2 * features, (value, k) => value > (k < features ? -Infinity : 0));
  const named = data && features === base.X[0].length;
  /** @type {Points} */
  const points = {
    ...(named ? base : { classes: ["-1", "1"], labels: ["-1", "1"], names: null }),
    ...{ ...own, kernel, source: null, numbers, lastNumber: numbers?.at(-1) },
    rows: own.y.map(() => null),
    scale: scale && { mean: scale.slice(0, features), sd: scale.slice(features) },
  };
  return { data: named ? data : null, points, rest: fields };
}

/** @param {Pick<Points, "X" | "y">} points */
const rowsText = ({ X, y }) => X.map((x, i) => `${x},${y[i]}`).join(";");

/**
 * @param {Pick<Points, "X" | "y" | "kernel"> & Partial<Points>} points
 * @param {Points} [base] The data set that they began as.
 */
export function writeProblem(points, base) {
  const { name, ...parameters } = points.kernel ?? { name: "" };
  const numbers = numbersOf(/** @type {Points} */ (points));
  const renumbered = numbers.some((number, i) => number !== i + 1);
  const edited = !base || renumbered || points.scale || rowsText(points) !== rowsText(base);
  const parts = [
    base && `data=${base.source}`,
    name && `kernel=${name}`,
    ...Object.entries(parameters).map(([key, value]) => `${key}=${value}`),
    points.scale && `scale=${points.scale.mean},${points.scale.sd}`,
    renumbered && `numbers=${numbers}`,
    edited && `points=${rowsText(points)}`,
  ];
  return parts.filter(Boolean).join("&").replaceAll("+", "");
}
