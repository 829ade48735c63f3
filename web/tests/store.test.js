import assert from "node:assert/strict";
import { test } from "node:test";
import { sentences } from "../model/caption.js";
import { openSession } from "../model/session.js";
import { open, twoPoints } from "./scenes.js";

/** A store, its session and the messages sent, on a clock that the test moves. */
function live(t, show) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [store, sent] = [open("connected", show), []];
  const channel = {
    send: (m) => sent.push(m),
    keep: (name, value) => sent.push({ [name]: value }),
  };
  return { ...store, sent, session: openSession(store, channel, 1) };
}

test("an action makes a new state and leaves the old one", () => {
  const { read, act, subscribe } = open();
  const [before, seen] = [read(), []];
  subscribe(({ C }) => seen.push(C));
  act.setC(0.25);
  act.drop(); // nothing is being dragged
  assert.deepEqual([before.C, seen], [1, [0.25]]);
  assert.throws(() => Object.assign(read(), { C: 2 }), TypeError);
});

test("playing stops at each event and ends at the hard margin", () => {
  const { read, act } = open();
  act.play();
  assert.ok(read().playing && read().C < 0.5);
  act.playOn();
  assert.deepEqual([read().C, sentences(read())], [0.5, ["at", "hard_begins"]]);
  act.playOn();
  act.playOn();
  assert.deepEqual([read().C, read().playing], [Infinity, false]);
});

test("guessing hides the answer until it is revealed", () => {
  const { read, act } = open("none", ["guess", "ghost"]);
  assert.ok(!read().visible && !read().ghost);
  act.flip("revealed");
  assert.ok(read().visible && read().ghost);
});

test("a drag is one step of Undo, and the last point stays", () => {
  const { read, act } = open();
  act.select(1);
  for (const x of [2, 3]) act.dragPoint([x]);
  act.drop();
  assert.deepEqual([read().points.X, read().history.length], [[[-1], [3]], 1]);
  act.undo();
  assert.deepEqual(read().points.X, [[-1], [1]]);
  for (const _ of [1, 2]) {
    act.select(0);
    act.remove();
  }
  assert.deepEqual([read().points.X, read().notice], [[[1]], "last_point"]);
});

test("with no Python nothing is edited", () => {
  const { read, act } = open("none");
  act.select(0);
  for (const edit of [() => act.add([0], 1), act.remove, act.relabel, act.standardise]) edit();
  assert.deepEqual([read().points, read().stale], [twoPoints().points, false]);
});

test("only the newest edit waits behind the one that is out", (t) => {
  const { read, act, sent, session } = live(t);
  act.select(1);
  for (const x of [2, 3, 4]) act.movePoint([x]);
  session.receiveScene(twoPoints(sent[0].id));
  assert.deepEqual(
    sent.map(({ points }) => points.rows),
    [
      [0, [2]],
      [0, [4]],
    ],
  );
  assert.ok(read().stale);
  session.receiveScene(twoPoints(sent[1].id));
  assert.ok(!read().stale);
});

test("an edit is taken back after silence, but not while Python works", (t) => {
  const { read, act, sent, session } = live(t);
  act.add([0], 1);
  t.mock.timers.tick(2000);
  session.receive({ type: "working", id: sent[0].id });
  t.mock.timers.tick(2000);
  assert.equal(read().points.y.length, 3);
  t.mock.timers.tick(1000);
  assert.equal(read().notice, "no_kernel");
  session.receiveScene(twoPoints(sent[0].id)); // too late, but Python answers again
  assert.deepEqual([read().points.y, read().history, read().notice], [[-1, 1], [], ""]);
  assert.deepEqual(sent[1].points.rows, [0, 1]);
});

test("a late word about a drag or about SMO ends the note that Python is silent", (t) => {
  const { read, act, sent, session } = live(t, ["smo"]);
  for (const ms of [200, 3000]) t.mock.timers.tick(ms);
  assert.equal(read().runTrouble, "smo_silent");
  session.receive({ type: "working", id: sent[0].id });
  assert.equal(read().runTrouble, "");
  act.select(0);
  act.dragPoint([-2]);
  t.mock.timers.tick(3000);
  assert.equal(read().notice, "no_kernel");
  session.receive({ type: "preview", id: sent[1].id });
  assert.deepEqual([read().notice, read().points.X], ["", [[-1], [1]]]);
});

test("Python hears of C, and is asked for SMO, once the slider rests", (t) => {
  const { read, act, sent, session } = live(t, ["smo"]);
  for (const C of [2, 3]) act.setC(C);
  t.mock.timers.tick(200);
  const { id, points } = sent[1];
  assert.deepEqual(sent, [{ C: 3 }, { type: "smo", id, C: 3, points }]);
  assert.deepEqual(points.y, read().points.y);
  const run = { C: 3, steps: [[0, 1, 0.5, 0.5, -0.5, 0, 0.5, 0]], finished: true };
  session.receive({ type: "smo", id: sent[1].id, run });
  assert.deepEqual(read().smo.w, [1]);
});
