import assert from "node:assert/strict";
import { test } from "node:test";
import { withEnds, withoutEnds } from "../site/ends.js";
import { BadLink, readProblem, writeProblem } from "../site/problem.js";
import { toRanges } from "../site/ranges.js";
import { rowsOf } from "../site/rows.js";

const pieces = (tex) => rowsOf(tex).map((row) => row.map((piece) => piece.trim()));

test("a formula breaks before a sign, and never within a point, a product or a fraction", () => {
  assert.deepEqual(pieces(String.raw`w = -\frac{1+a}{2}(3, -2) + 4 \cdot 5, \quad b \le 1`), [
    [
      "w",
      String.raw`{}= -\frac{1+a}{2}(3, -2)`,
      String.raw`{}+ 4 \cdot 5, \quad`,
      "b",
      String.raw`{}\le 1`,
    ],
  ]);
});

test("an alignment gives its rows, and a matrix within it stays whole", () => {
  const matrix = String.raw`\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix}`;
  const tex = String.raw`\begin{aligned} G &= ${matrix} \\[2pt] &- x^+ \end{aligned}`;
  assert.deepEqual(pieces(tex), [["G", `{}= ${matrix}`], ["- x^+"]]);
});

const pair = { X: [[0], [1]], y: [-1, 1], classes: ["a", "b"], names: ["size"], kernel: null };
const scenes = { pair: { points: { ...pair, source: "pair" } } };
const read = (link) => readProblem(link, scenes, "pair");

test("a link gives back every bit of the points, their numbers, scale and kernel", () => {
  const points = {
    ...{ X: [[0.1 + 0.2], [-1e21], [5e-324]], y: [1, -1, 1], numbers: [1, 2, 7] },
    scale: { mean: [-1 / 3], sd: [1e25] },
    kernel: { name: "Polynomial", degree: 3, gamma: 1e-7, coef0: 0 },
  };
  const back = read(writeProblem(points, scenes.pair.points)).points;
  assert.deepEqual(back, { ...back, ...points, classes: ["a", "b"], names: ["size"] });
});

test("a link to an unedited data set holds only its name", () => {
  assert.equal(writeProblem(pair, scenes.pair.points), "data=pair");
  assert.equal(read("data=pair").points, scenes.pair.points);
});

test("a bad link is refused for its own reason", () => {
  const reasons = {
    link_bad_point: ["", "1", "1,1;2", "1,2", "1,1;1,2,1", "NaN,1", "1e999,1", "0x1,1", ",1"].map(
      (text) => `points=${text}`,
    ),
    link_bad_field: [
      ...["data=__proto__", "kernel=constructor", "kernel=RBF&gamma=0", "kernel=RBF&gamma="],
      ...["degree=1.5", "degree=21", "coef0=-1"].map((text) => `kernel=Polynomial&${text}`),
      ...["numbers=1", "numbers=2,2", "scale=0,0"].map((text) => `points=0,1;1,-1&${text}`),
    ],
    link_too_many: [`points=${"1,1;".repeat(2001)}`, `kernel=RBF&points=${"1,1;".repeat(1001)}`],
    link_too_long: [`c=${"1".repeat(100_000)}`],
  };
  for (const [reason, links] of Object.entries(reasons))
    for (const link of links)
      assert.throws(
        () => read(link),
        (error) => error instanceof BadLink && error.message === reason,
        link.slice(0, 50),
      );
});

test("a link that holds a list is known to be cut, wherever that is", () => {
  for (const link of [
    "c=1&show=alpha&points=3,3,1;4,3,1;1,1,-1",
    "points=3+3+1%0A1+1+-1&c=1&kernel=Linear&mark=1",
    "seeds=2,3,5&topic=soft",
  ]) {
    const whole = withEnds(link);
    for (const uncut of [link, whole, `${whole}.`])
      assert.deepEqual(withoutEnds(uncut), { link, cut: false });
    for (let length = whole.indexOf("="); length < whole.length; length++)
      assert.ok(withoutEnds(whole.slice(0, length)).cut, whole.slice(0, length));
  }
  assert.equal(withEnds("seed=7&topic=soft"), "seed=7&topic=soft");
});

test("a sheet's seeds are read as people type them", () => {
  const expected = [
    { first: 2, last: 2 },
    { first: 5, last: 8 },
  ];
  for (const text of ["2,5-8", " 2, 5 – 8,", "2 5-8", "２，５～８", "2、5—8"])
    assert.deepEqual(toRanges(text), expected, text);
  for (const text of ["8-5", "-1", "3-", "1-2-3", "1.5", "x", "1".repeat(16)])
    assert.equal(toRanges(text), null, text);
});
