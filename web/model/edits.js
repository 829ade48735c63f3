/** The actions that change the problem, and those that take in Python's answers. */

import { parseC, plainC } from "./format.js";
import { KERNELS } from "./kernels.js";
import { numberOf, numbersOf, standardised, unstandardised } from "./points.js";
import { logRange } from "./range.js";
import { snapshot, solved } from "./state.js";

/** Open or close Guess first, with no guess placed. @type {Action<[open: boolean]>} */
const newGuess = ({ show }, open) => {
  const others = show.filter((name) => name !== "guess");
  const wanted = open ? [...others, "guess"] : others;
  return { show: wanted.length === show.length ? show : wanted, guess: null, revealed: false };
};

/** @type {Action<[points: Points]>} */
const setPoints = (state, points) => {
  const old = state.points;
  if (old.source !== points.source)
    return { points, fitted: points, selected: -1, ...newGuess(state, false) };
  const selected =
    state.selected < 0 ? -1 : numbersOf(points).indexOf(numberOf(old, state.selected));
  return {
    ...{ points, selected },
    // A guess is in the old units. An answer that is still hidden stays so.
    ...(!old.scale !== !points.scale && { fitted: points, ...newGuess(state, state.hidden) }),
    ...(points.kernel && points.kernel.name !== old.kernel?.name && newGuess(state, false)),
  };
};

/**
 * Show points at once, with the facts that change `also`, and ask Python about them.
 * @type {Action<[request: Edit, also?: Partial<Facts>]>}
 */
const propose = (state, request, also) => {
  if (!state.canEdit) return null;
  // A copy is never the scene's own points, so the state is stale until the answer comes.
  const shown = setPoints(state, { ...(request.load ? state.points : request.points) });
  const dragging = request.type === "preview";
  return { ...shown, request, history: request.history, dragging, notice: "", step: 1, ...also };
};

/** @type {Action<[change: Partial<Points>, also?: Partial<Facts>, load?: boolean]>} */
const edit = (state, change, also, load) => {
  const [points, history] = [{ ...state.points, ...change }, [...state.history, snapshot(state)]];
  return propose(state, { type: "edit", points, history, load }, also);
};

/** As `edit`, but solved for this C only until `drop`. @type {Action<[change: Partial<Points>]>} */
const drag = (state, change) => {
  const history = state.dragging ? state.history : [...state.history, snapshot(state)];
  return propose(state, { type: "preview", points: { ...state.points, ...change }, history });
};

/** @type {(points: Points) => (number | null)[]} */
const rows = (points) => points.rows ?? [...points.y.keys()];

/** @type {(points: Points) => number} */
const highestNumber = (points) => points.lastNumber ?? points.y.length;

/** @type {(state: State, x: number[]) => Partial<Points>} */
const moved = ({ points, selected }, x) => ({
  X: points.X.with(selected, x),
  rows: rows(points).with(selected, null),
});

/** The axes follow a point that goes `outside` them. @type {Action<[x: number[], outside?: boolean]>} */
export const movePoint = (state, x, outside) => {
  const change = moved(state, x);
  return edit(state, change, outside ? { fitted: { ...state.points, ...change } } : {});
};

/** @type {Action<[x: number[]]>} */
export const dragPoint = (state, x) => drag(state, moved(state, x));

/** @type {Action<[gamma: number]>} */
export const dragGamma = (state, gamma) =>
  drag(state, { kernel: state.kernel.describe({ gamma }) });

/** Ask for the whole path of the points on the screen. @type {Action} */
export const solve = (state) =>
  propose(state, { type: "edit", points: state.points, history: state.history });

/** @type {Action} */
export const drop = (state) => (state.dragging ? solve(state) : null);

/** @type {Action<[x: number[], sign: number]>} */
export const add = (state, x, sign) => {
  if (!state.canPlace) return null;
  const { X, y } = state.points;
  const more = { X: [...X, x], y: [...y, sign], rows: [...rows(state.points), null] };
  const lastNumber = highestNumber(state.points) + 1;
  const numbers = [...numbersOf(state.points), lastNumber];
  return edit(state, { ...more, numbers, lastNumber }, { selected: y.length });
};

/** @type {Action} */
export const remove = (state) => {
  const { points, selected } = state;
  if (selected < 0 || !state.canEdit) return null;
  if (points.y.length === 1) return { notice: state.say("last_point") };
  /** @type {<T>(list: T[]) => T[]} */
  const without = (list) => list.toSpliced(selected, 1);
  const fewer = { X: without(points.X), y: without(points.y), rows: without(rows(points)) };
  const numbers = without(numbersOf(points));
  return edit(state, { ...fewer, numbers, lastNumber: highestNumber(points) });
};

/** @type {Action} */
export const relabel = (state) => {
  const { points, selected } = state;
  return selected < 0 ? null : edit(state, { y: points.y.with(selected, -points.y[selected]) });
};

/** @type {Action<[option: string]>} */
export const chooseKernel = (state, option) => {
  const kernel = KERNELS.find((kernel) => kernel.option === option) ?? state.kernel;
  return edit(state, { kernel: kernel.describe({ gamma: kernel.usualGamma(state.points.X) }) });
};

/** @type {Action<[degree: number]>} */
export const setDegree = (state, degree) =>
  degree === state.kernel.parameters.degree
    ? null
    : edit(state, { kernel: state.kernel.describe({ degree }) });

/** Standardise the features, or go back. @type {Action} */
export const standardise = (state) => {
  const { points, raw } = state;
  if (points.scale) return edit(state, unstandardised(points, points.scale, raw));
  return edit(state, standardised(points), { raw: points.X });
};

/** Change to a data set; null is the caller's own. @type {Action<[source: string | null]>} */
export const load = (state, source) => {
  const start = { C: plainC(state.wantedC), kernel: state.points.kernel, guessOpen: false };
  const starts = source ? { ...state.starts, [source]: start } : state.starts;
  return edit(state, { source, scale: null }, { starts }, true);
};

/** Show the data set as it was first shown. @type {Action} */
export const reset = (state) => {
  // A data set that was chosen in another view of the same widget has no start here.
  const { C, kernel, guessOpen } = state.starts[state.points.source ?? ""] ?? state.starts[""];
  const wantedC = parseC(String(C)) ?? 1;
  return edit(state, { kernel, scale: null }, { wantedC, ...newGuess(state, guessOpen) }, true);
};

/** @type {Action} */
export const undo = (state) => {
  const [last, history] = [state.history.at(-1), state.history.slice(0, -1)];
  if (!last || state.dragging) return null;
  const { points, guessOpen, fitted, ...rest } = last;
  // A copy, because the picture may have widened its axes by itself to keep a point in view.
  const view = { ...newGuess(state, guessOpen), ...rest, fitted: { ...fitted } };
  return propose(state, { type: "edit", points, history }, view);
};

/**
 * A `current` scene answers the points on the screen; a `fresh` one is a data set just loaded.
 * @type {Action<[Scene, {current?: boolean, fresh?: boolean, history?: Snapshot[]}?]>}
 */
export const setScene = (state, scene, { current, fresh, history = state.history } = {}) => {
  const answer = solved(scene, current ? state.wantedC : state.C);
  const { path, C } = answer;
  return {
    ...answer,
    ...{ history, run: null, runTrouble: "" },
    ...(path && !path.data.partial && { range: logRange(path, C) }),
    ...(current && setPoints(state, scene.points)),
    ...(fresh && { fitted: scene.points, selected: -1 }),
  };
};

/** @type {Action<[scene: Scene, history: Snapshot[], reason: string]>} */
export const takeBack = (state, scene, history, notice) => ({
  ...setScene({ ...state, wantedC: state.C }, scene, { current: true, history }),
  ...{ wantedC: state.C, dragging: false, notice },
});

/**
 * A run for another C starts again. The first for these points keeps the step that Undo gave.
 * @type {Action<[run: SmoRun]>}
 */
export const setRun = (state, run) => {
  const step = Math.min(state.run ? 1 : state.step, run.steps.length);
  return { run, step, runTrouble: "" };
};

/** @type {Action<[reason: string]>} */
export const failRun = (_, runTrouble) => ({ runTrouble });

/** @type {Action<[connected: boolean]>} */
export const setConnected = (_, connected) => ({
  python: connected ? "connected" : "lost",
  runTrouble: "",
});
