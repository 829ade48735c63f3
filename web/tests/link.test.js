import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, fromLink, toLink } from "../model/link.js";
import { firstFacts } from "../model/state.js";
import { createStore } from "../model/store.js";
import { opening } from "./scenes.js";

const STEP = [0, 1, 0.5, 0.5, -0.5, 0, 0.5, 0];

/** Open a page, saved with two steps of SMO and without its point 2, at a link. */
function follow(link) {
  const saved = opening(["hinge"]);
  saved.scene.smo = { C: 1, steps: [STEP, STEP], finished: true };
  saved.scene.points.numbers = [1, 3];
  const { read, act } = createStore(firstFacts(saved, "none"));
  const view = fromLink(link, saved);
  act.restore(view);
  return { ...read(), unread: view.unread };
}

test("a link that was written is read back whole", () => {
  for (const link of [
    "c=inf&show=alpha,ghost&point=3",
    "c=1e21&show=",
    "c=1&show=smo&step=0",
    "c=1&show=smo&step=2",
    "c=1&show=guess&guess=0.1,-1,0.1,1e21,0.25",
    "c=1&show=guess&reveal=1",
  ]) {
    const state = follow(link);
    assert.deepEqual([toLink(state), state.notice], [link, ""]);
  }
});

test("each part has its effect", () => {
  const state = follow("c=1&show=guess,smo&point=3&step=2&guess=0,-1,0,1,2&reveal=1");
  assert.deepEqual([state.selected, state.smo.step, state.hidden], [1, 2, false]);
  assert.deepEqual(state.guess, {
    ends: [
      [0, -1],
      [0, 1],
    ],
    half: 2,
  });
  assert.equal(toLink(follow("")), "c=1&show=hinge");
});

test("C may be written as in the box", () => {
  for (const text of ["1e+3", "1E%2B3", "+1000", "2000+/+2", "1e+4/1e+1", "1000"])
    assert.equal(follow(`c=${text}`).C, 1000, text);
});

test("what is not understood is named, and the rest is followed", () => {
  const guesses = ["1,2", "0,0,0,0,1", "0,0,0,1,0", "0,0,1,1,1", "0,,0,1,1", "0,0,0,Infinity,1"];
  const parts = [
    "c=abc",
    "c=-1",
    "point=2",
    "point=x",
    "step=3",
    "step=0.5",
    "reveal=no",
    "zoom=2",
  ];
  for (const part of [...parts, ...guesses.map((text) => `guess=${text}`)]) {
    const state = follow(`show=guess&${part}`);
    assert.deepEqual([state.unread, state.notice], [[part], "link_unread"]);
    assert.equal(toLink(state), "c=1&show=guess");
  }
  const { unread, show } = follow("show=alhpa,ghost&reveal=1");
  assert.deepEqual([unread, show], [["show=alhpa", "reveal=1"], ["ghost"]]);
});

test("a link that was percent-encoded on its way is the same link", () => {
  const [view, typed] = ["c=2.5&show=alpha,ghost&point=3", "points=x%3D1+%2B1%0A%E2%88%9A2+-1&c=1"];
  assert.equal(toLink(follow(encodeURIComponent(view))), view);
  for (const link of [typed, encodeURI(typed), encodeURIComponent(typed)])
    assert.equal(decodeLink(link), typed);
  assert.deepEqual(follow("c%3D2%26zoom%").unread, ["zoom%"]);
});
