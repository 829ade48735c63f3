import assert from "node:assert/strict";
import { test } from "node:test";
import { Path } from "../model/path.js";
import { asDecimal, intercepts, list, mistakes, numbered, writtenC } from "../model/words.js";
import { twoPoints } from "./scenes.js";

const say = (key, values) => [key, ...Object.values(values ?? {})].join(" ");

function pathWith(data, points = {}) {
  const scene = twoPoints();
  return new Path({ ...scene.points, ...points }, { ...scene.path, ...data });
}

test("an interval is all short fractions or all decimals", () => {
  const ends = (low, high, path = pathWith({})) =>
    Object.values(intercepts({ C: 1, path }, { w: [1], low, b: (low + high) / 2, high }));
  assert.deepEqual(ends(-1.8, -1.4), ["−9/5", "−8/5", "−7/5"]);
  assert.deepEqual(ends(-2.4713, -53 / 25), ["−2.47", "−2.3", "−2.12"]);
  assert.deepEqual(ends(1 / 3, 12346 / 3), ["0.333", "2058", "4115"]);
  assert.deepEqual(ends(-1.8, -1.4, pathWith({}, { X: [[-1], [0.697]] })), [
    "−1.8",
    "−1.6",
    "−1.4",
  ]);
});

test("C is a fraction only if it is short, and so is the other end of its range", () => {
  const C = 2000000 / 455519;
  const path = pathWith({});
  path.data = { at: [0.25, 0.5, 1, C, 9], labels: ["1/2", "2000000/455519"] };
  [path.knots, path.roles.length] = [[0.5, C], 5];
  assert.deepEqual([writtenC({ path, C: 0.5 }), writtenC({ path, C })], ["1/2", "4.391"]);
  assert.deepEqual(path.labels([0.5, C]), ["0.5", "4.391"]);
});

test("a fraction to be compared gets its decimal", () => {
  const after = [asDecimal("16/9", 16 / 9), asDecimal("32/25", 1.28), asDecimal("2", 2)];
  assert.deepEqual(after, [" ≈ 1.778", " = 1.28", ""]);
});

test("points with f = 0 are counted apart from the misclassified", () => {
  assert.equal(mistakes(say, { margins: [-1, 0.5, 2] }), "mistakes 1 0");
  assert.equal(mistakes(say, { margins: [-1, 0, -0, 2] }), "mistakes_and_level 1 2");
});

test("points are named by their numbers, not their positions", () => {
  const points = { numbers: [1, 3, 12] };
  assert.equal(numbered("α", points, 2), "α₁₂");
  assert.equal(list(say, points, [1, 2]), "some_points 3 12");
});
