import assert from "node:assert/strict";
import { test } from "node:test";
import { sentences } from "../model/caption.js";
import { firstGuess, geometry } from "../model/guess.js";
import { numbersOf } from "../model/points.js";
import { open, twoPoints } from "./scenes.js";

const GUESS = {
  ends: [
    [0.2, -1],
    [0.2, 1],
  ],
  half: 0.5,
};

/** Answer the newest edit as Python would, with a path that ends at `cMax`. */
function answer({ read, act }, cMax = null) {
  const [{ points, load }, scene] = [read().request, twoPoints()];
  const loaded = { ...scene.points, source: points.source, kernel: points.kernel };
  const path = points.kernel && !cMax ? null : { ...scene.path, cMax };
  act.setScene({ ...scene, points: load ? loaded : points, path }, { current: true, fresh: load });
}

test("points keep their numbers, and a deleted number is not given again", () => {
  const { read, act } = open();
  const numbers = () => numbersOf(read().points);
  act.add([2], 1);
  act.remove();
  act.add([3], 1);
  act.select(0);
  act.remove();
  assert.deepEqual([numbers(), read().selected], [[2, 4], -1]);
  act.undo();
  assert.deepEqual([numbers(), read().selected], [[1, 2, 4], 0]);
});

test("a deletion in another view leaves the same point selected", () => {
  const { read, act } = open();
  act.select(1);
  const points = { ...read().points, X: [[1]], y: [1], numbers: [2] };
  act.setScene({ points, path: null, error: "" }, { current: true });
  assert.equal(read().selected, 0);
});

test("a C that a short path lowered comes back with Undo, or with any longer path", () => {
  for (const next of ["undo", "relabel"]) {
    const store = open();
    store.act.select(1);
    store.act.movePoint([2]);
    answer(store, 0.75);
    assert.equal(store.read().C, 0.75);
    store.act[next]();
    answer(store);
    assert.equal(store.read().C, 1);
  }
});

test("Undo brings back C and the axes", () => {
  const store = open();
  const { read, act } = store;
  act.select(1);
  act.movePoint([1.1]);
  assert.deepEqual(read().fitted.X, [[-1], [1]]);
  act.movePoint([70], true);
  assert.deepEqual(read().fitted.X, [[-1], [70]]);
  act.setC(5);
  act.undo();
  answer(store);
  assert.deepEqual([read().fitted.X, read().points.X, read().C], [[[-1], [1]], [[-1], [1.1]], 1]);
});

test("Reset shows a data set as it was first shown, and can be undone", () => {
  const store = open("connected", ["guess"]);
  const { read, act } = store;
  const after = (action, ...values) => {
    act[action](...values);
    answer(store);
    return [read().C, read().kernel.option, read().hidden];
  };
  const first = [1, read().kernel.option, true];
  act.setC(5);
  const curved = after("chooseKernel", "RBF");
  assert.deepEqual(curved, [5, "RBF", false]);
  assert.deepEqual(after("reset"), first);
  assert.deepEqual(after("undo"), curved);
  after("load", "moons");
  act.setC(7);
  after("chooseKernel", "Polynomial");
  assert.deepEqual([after("reset"), read().points.source], [curved, "moons"]);
  after("load", null);
  assert.deepEqual(after("reset"), first);
});

test("new data or a kernel close the guess, and Undo brings it back", () => {
  for (const [action, value] of [["load", "moons"], ["chooseKernel", "RBF"], ["standardise"]]) {
    const store = open("connected", ["alpha", "guess"]);
    const { read, act } = store;
    const seen = () => [read().show, read().guess, read().revealed];
    act.placeGuess(GUESS);
    act.flip("revealed");
    act[action](value);
    answer(store);
    assert.deepEqual(seen(), [["alpha"], null, false]);
    assert.ok(!sentences(read()).includes("no_guess"));
    act.undo();
    answer(store);
    assert.deepEqual(seen(), [["alpha", "guess"], GUESS, true]);
  }
});

test("standardising does not give a hidden answer away", () => {
  const { read, act } = open("connected", ["guess"]);
  act.placeGuess(GUESS);
  act.standardise();
  assert.deepEqual([read().hidden, read().guess], [true, null]);
});

test("the first handles keep clear of the points, on the same line", () => {
  const X = [
    [0, 0],
    [400, 400],
  ];
  const plain = firstGuess(X);
  X.push(...geometry(plain).handles);
  const moved = firstGuess(X);
  for (const [x, y] of geometry(moved).handles)
    assert.ok(X.every(([a, b]) => Math.hypot(x - a, y - b) >= 20));
  assert.deepEqual([moved.ends.map(([x]) => x), moved.half], [[200, 200], plain.half]);
});
