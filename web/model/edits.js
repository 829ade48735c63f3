/** The actions that change the problem, and those that take in Python's answers. */

import { KERNELS } from "./kernels.js";
import { standardised, unstandardised } from "./points.js";
import { logRange } from "./range.js";
import { solved } from "./state.js";

/** @type {Action} */
const refit = ({ fitting }) => ({ fitting: fitting + 1, guess: null, selected: -1 });

/** @type {Action<[points: Points]>} */
const setPoints = (state, points) => {
  const other = state.points.source !== points.source || !state.points.scale !== !points.scale;
  const selected = state.selected < points.y.length ? state.selected : -1;
  return { points, selected, ...(other && refit(state)) };
};

/** Show points at once, and ask Python about them. @type {Action<[request: Edit]>} */
const propose = (state, request) => {
  if (!state.canEdit) return null;
  // A copy is never the scene's own points, so the state is stale until the answer comes.
  const shown = setPoints(state, { ...(request.load ? state.points : request.points) });
  const dragging = request.type === "preview";
  return { ...shown, request, history: request.history, dragging, notice: "" };
};

/** @type {Action<[change: Partial<Points>, load?: boolean]>} */
const edit = (state, change, load) => {
  const history = [...state.history, state.points];
  return propose(state, { type: "edit", points: { ...state.points, ...change }, history, load });
};

/** As `edit`, but solved for this C only until `drop`. @type {Action<[change: Partial<Points>]>} */
const drag = (state, change) => {
  const history = state.dragging ? state.history : [...state.history, state.points];
  return propose(state, { type: "preview", points: { ...state.points, ...change }, history });
};

/** @type {(points: Points) => (number | null)[]} */
const rows = (points) => points.rows ?? [...points.y.keys()];

/** @type {(state: State, x: number[]) => Partial<Points>} */
const moved = ({ points, selected }, x) => ({
  X: points.X.with(selected, x),
  rows: rows(points).with(selected, null),
});

/** @type {Action<[x: number[]]>} */
export const movePoint = (state, x) => edit(state, moved(state, x));

/** @type {Action<[x: number[]]>} */
export const dragPoint = (state, x) => drag(state, moved(state, x));

/** @type {Action<[gamma: number]>} */
export const dragGamma = (state, gamma) =>
  drag(state, { kernel: state.kernel.describe({ gamma }) });

/** @type {Action} */
export const drop = (state) =>
  state.dragging
    ? propose(state, { type: "edit", points: state.points, history: state.history })
    : null;

/** @type {Action<[x: number[], sign: number]>} */
export const add = (state, x, sign) => {
  if (!state.canPlace) return null;
  const { X, y } = state.points;
  const more = { X: [...X, x], y: [...y, sign], rows: [...rows(state.points), null] };
  return { ...edit(state, more), selected: y.length };
};

/** @type {Action} */
export const remove = (state) => {
  const { points, selected } = state;
  if (selected < 0 || !state.canEdit) return null;
  if (points.y.length === 1) return { notice: state.say("last_point") };
  /** @type {<T>(list: T[]) => T[]} */
  const without = (list) => list.toSpliced(selected, 1);
  const fewer = { X: without(points.X), y: without(points.y), rows: without(rows(points)) };
  return { ...edit(state, fewer), selected: -1 };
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
  return { ...edit(state, standardised(points)), raw: points.X };
};

/** Start again from a data set; null is the caller's own. @type {Action<[source: string | null]>} */
export const load = (state, source) => edit(state, { source, scale: null }, true);

/** @type {Action} */
export const undo = (state) => {
  const [points, history] = [state.history.at(-1), state.history.slice(0, -1)];
  return points ? propose(state, { type: "edit", points, history }) : null;
};

/**
 * A `current` scene answers the points on the screen; a `fresh` one is a data set just loaded.
 * @type {Action<[Scene, {current?: boolean, fresh?: boolean, history?: Points[]}?]>}
 */
export const setScene = (state, scene, { current, fresh, history = state.history } = {}) => {
  const answer = solved(scene, state.C);
  const { path, C } = answer;
  return {
    ...answer,
    ...{ history, run: null, runTrouble: "", passed: undefined },
    ...(path && !path.data.partial && { range: logRange(path, C) }),
    ...(current && setPoints(state, scene.points)),
    ...(fresh && refit(state)),
  };
};

/** @type {Action<[scene: Scene, history: Points[], reason: string]>} */
export const takeBack = (state, scene, history, notice) => ({
  ...setScene(state, scene, { current: true, history }),
  dragging: false,
  notice,
});

/** @type {Action<[run: SmoRun]>} */
export const setRun = (_, run) => ({ run, step: Math.min(1, run.steps.length), runTrouble: "" });

/** @type {Action<[reason: string]>} */
export const failRun = (_, runTrouble) => ({ runTrouble });

/** @type {Action<[connected: boolean]>} */
export const setConnected = (_, connected) => ({
  python: connected ? "connected" : "lost",
  runTrouble: "",
});
