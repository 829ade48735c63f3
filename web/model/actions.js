/** The actions that need no Python. Each returns the facts that change, or null. */

import { between } from "./format.js";
import { clamp } from "./maths.js";
import { nextStop } from "./range.js";

/** @type {Action<[C: number]>} */
export const setC = (state, wanted) => {
  const { path, solution: before } = state;
  const C = Math.min(wanted, path?.cMax ?? wanted);
  const moved = { C, wantedC: C, notice: "", runTrouble: C === state.C ? state.runTrouble : "" };
  if (!path || !before || path.data.partial) return moved;
  return { ...moved, solution: path.at(C) };
};

/** Stop playing, at C or where it is. @type {Action<[C?: number]>} */
export const goTo = (state, C = state.C) => ({ ...setC(state, C), playing: false });

/** @type {Action<[C: number]>} */
export const typeC = (state, C) => ({ ...goTo(state, C), typed: state.typed + 1 });

/** @type {Action<[direction: number]>} */
export const stepC = (state, direction) => goTo(state, nextStop(state, direction));

/** Play or pause. Past the last event, play from the start. @type {Action} */
export const play = (state) => {
  const events = state.path?.events ?? [];
  if (state.playing || !events.length) return goTo(state);
  const next = state.C > events[events.length - 1].C ? undefined : nextStop(state, 1);
  return { ...setC(state, next ?? between(10 ** state.range[0], events[0].C)), playing: true };
};

/** @type {Action} */
export const playOn = (state) => {
  const C = state.stale ? undefined : nextStop(state, 1);
  return C === undefined || C === state.path?.cMax ? goTo(state, C) : setC(state, C);
};

/** −1 selects no point. @type {Action<[index: number]>} */
export const select = ({ front }, selected) => ({ selected, front: selected < 0 ? front : "card" });

/** @type {Action<[step: number]>} */
export const selectNext = ({ selected, points }, step) => {
  const n = points.y.length;
  return { selected: selected < 0 && step < 0 ? n - 1 : (selected + step + n) % n };
};

/** @type {Action<[name: string]>} */
export const toggle = ({ show, revealed }, name) => ({
  show: show.includes(name) ? show.filter((other) => other !== name) : [...show, name],
  revealed: revealed && name !== "guess",
  front: name,
  toolsOpen: false,
});

/** @type {Action<[front: string]>} */
export const bringForward = (_, front) => ({ front });

/** @type {Action<[toolsOpen: boolean]>} */
export const openTools = (state, toolsOpen) =>
  toolsOpen === state.toolsOpen ? null : { toolsOpen };

/** @type {Action<[name: "revealed" | "snap"]>} */
export const flip = (state, name) => ({ [name]: !state[name] });

/** @type {Action<[notice: string]>} */
export const tell = (_, notice) => ({ notice });

/** @type {Action<[guess: Guess]>} */
export const placeGuess = (_, guess) => ({ guess });

/** @type {Action<[step: number]>} */
export const stepSmo = ({ run }, step) => ({ step: clamp(step, 0, run?.steps.length ?? 0) });

/** @type {Action<[view: Linked]>} */
export const restore = (state, { C, unread, ...rest }) => {
  const parts = unread.map((part) => (part.length > 30 ? `${part.slice(0, 30)}…` : part));
  const notice = parts.length
    ? state.say("link_unread", { parts: parts.slice(0, 6).join(state.say("comma")) })
    : "";
  return { ...typeC(state, C), ...rest, notice };
};
