import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseC } from "../model/format.js";
import { guessedLine } from "../model/guess.js";
import { expansion, kernelOf } from "../model/kernels.js";
import { Path } from "../model/path.js";
import { pythonText, standardised, unstandardised } from "../model/points.js";
import { twoPoints } from "./scenes.js";

test("C is read by the table that tests/core/test_inputs.py holds Python to", () => {
  const table = readFileSync(new URL("../../tests/cases/typed_c.json", import.meta.url), "utf8");
  for (const { C, texts, python_only } of JSON.parse(table)) {
    const expected = C === null || python_only ? null : Number(C);
    for (const text of texts) assert.equal(parseC(text), expected, text);
  }
});

test("the path gives the solution below, at and above its knot", () => {
  const { points, path: data } = twoPoints();
  const path = new Path(points, data);
  const facts = (C) => {
    const { alpha, w, low, high, totalSlack, roles } = path.at(C);
    return [...alpha, ...w, low, high, totalSlack, ...roles];
  };
  assert.deepEqual(facts(0.125), [0.125, 0.125, 0.25, -0.75, 0.75, 1.5, 2, 2]);
  assert.deepEqual(facts(0.5), [0.5, 0.5, 1, 0, 0, 0, 2, 2]);
  assert.deepEqual(facts(Infinity), [0.5, 0.5, 1, 0, 0, 0, 1, 1]);
  assert.equal(path.label(0.5 + 1e-15), "1/2");
});

test("each kernel gives its own values and description", () => {
  const [x, z] = [
    [1, 2],
    [3, 1],
  ];
  const [linear, rbf] = [kernelOf(null), kernelOf({ name: "RBF", gamma: 0.2 })];
  const cubic = kernelOf({ name: "Polynomial", degree: 3, gamma: 2 });
  assert.deepEqual(
    [linear, rbf, cubic].map((k) => k.value(x, z)),
    [5, Math.exp(-1), 11 ** 3],
  );
  assert.equal(kernelOf({ name: "Linear" }).describe({ gamma: 1 }), null);
  assert.deepEqual(rbf.describe({ gamma: 3 }), { name: "RBF", gamma: 3 });
  assert.deepEqual([...expansion(linear, [x, z], [x])([2, -1])], [5]);
  assert.deepEqual(
    [rbf, cubic].map((k) => k.usualGamma([[99], [101]])),
    [1, 10 ** -4],
  );
});

test("standardising can be taken back to the last bit", () => {
  const raw = [
    [0.1, 7],
    [0.1 + 0.2, 7],
  ];
  const points = standardised({ X: raw });
  assert.deepEqual(
    points.X.map(([a, b]) => [Math.round(1e9 * a), b]),
    [
      [-1e9, 0],
      [1e9, 0],
    ],
  );
  assert.deepEqual(unstandardised(points, points.scale, raw).X, raw);
});

test("the copied cell names the kernel", () => {
  const points = { ...twoPoints().points, labels: ["0", "1"], kernel: { name: "RBF", gamma: 2 } };
  assert.match(pythonText(points, 3), /y = \[0, 1\]\nexplore\(X, y, C=3, kernel=RBF\(gamma=2\)\)$/);
});

test("a guess faces the way that leaves less slack", () => {
  for (const up of [1, -1]) {
    const line = guessedLine(twoPoints().points, {
      ends: [
        [0, 0],
        [0, up],
      ],
      half: 2,
    });
    assert.deepEqual([line.w, line.totalSlack], [[0.5], 1]);
  }
});
