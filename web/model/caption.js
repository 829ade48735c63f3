/** The one caption: what is happening at this C, and why. */

import { decimal } from "./format.js";
import { hullSentences } from "./hulls.js";
import { outOfReach } from "./kernels.js";
import { extent } from "./maths.js";
import { MARGIN_SV, NOISE_SV, ROLES } from "./shared.js";
import { className, featureName, intercepts, list, numbered } from "./words.js";

/**
 * Split an event by the kind of change.
 * @param {PathEvent} event
 */
function kinds({ changes }) {
  /** @type {Map<number, {before: number, after: number, indices: number[]}>} */
  const groups = new Map();
  for (const { index, before, after } of changes) {
    const group = groups.get(3 * before + after) ?? { before, after, indices: [] };
    group.indices.push(index);
    groups.set(3 * before + after, group);
  }
  return [...groups.values()];
}

/**
 * Whether αᵢ keeps the value that it has at an event for every greater C.
 * @type {(path: Path, event: PathEvent, i: number) => boolean}
 */
const stays = (path, event, i) =>
  path.data.at.slice(event.stop + 1).every((C) => {
    const { alpha, unique } = path.at(C);
    return unique && Math.abs(alpha[i] / event.C - 1) < 1e-9;
  });

/** @type {(say: Say, path: Path, event: PathEvent) => string[]} */
function atEvent(say, path, event) {
  const below = path.at(path.data.at[event.stop - 1]);
  return kinds(event).map(({ before, after, indices }) => {
    const [i, count] = [indices[0], indices.length > 1 ? "many" : "one"];
    const values = {
      points: list(say, path.points, indices),
      alpha: numbered("α", path.points, i),
      C: path.label(event.C),
    };
    let key = `${ROLES[before]}_to_${ROLES[after]}`;
    if (after === MARGIN_SV) {
      // A point can sit on its margin long before its role changes.
      const arrives = indices.every((j) => below.margins[j] !== 1);
      const opening = say(`${arrives ? "reaches" : "sits"}_${count}`, values);
      if (before === NOISE_SV && count === "one" && stays(path, event, i)) key = "steady";
      return opening + say(`${key}_${count}`, values);
    }
    return say(`${key}_${count}`, values);
  });
}

/**
 * A role that holds at one C only is no event, but it is on the screen.
 * @type {(say: Say, path: Path, solution: Solution) => string[]}
 */
function touches(say, path, { stop, roles }) {
  if (stop % 2 === 0) return [];
  const [below, above] = [path.roles[stop - 1], path.roles[stop + 1]];
  const indices = [...roles.keys()].filter(
    (i) => below[i] === MARGIN_SV && above[i] === MARGIN_SV && roles[i] !== MARGIN_SV,
  );
  const key = indices.length > 1 ? "brief_many" : "brief_one";
  return indices.length ? [say(key, { points: list(say, path.points, indices) })] : [];
}

/** @type {(state: State, path: Path, solution: Solution) => string[]} */
function oddities(state, path, solution) {
  const { say, kernel, points } = state;
  const sides = extent(solution.margins.map((margin, i) => margin * points.y[i]));
  const said = [];
  if (solution.norm === 0) {
    const winner = { label: className(state, solution.b >= 0 ? 1 : -1) };
    said.push(say(solution.low < solution.high ? "flat_tie" : "flat", winner));
  } else if (solution.low < solution.high) {
    const drawn = state.features <= 2 && !outOfReach(kernel, points.X);
    said.push(say(drawn ? "band" : "free_b", intercepts(state, solution)));
  }
  if (solution.norm > 0 && (sides[0] > 0 || sides[1] < 0)) {
    said.push(say("one_side", { label: className(state, sides[0]) }));
  }
  if (kernel.straight && state.features === 2 && solution.norm > 0 && solution.w[1] === 0) {
    said.push(say("vertical", { feature: featureName(state, 0) }));
  }
  if (!solution.unique) said.push(say("alpha_not_unique"));
  if (state.show.includes("ghost") && !solution.impossible && !path.data.hardFrom) {
    said.push(path.blame.length ? blame(state, path.blame) : say("no_ghost"));
  }
  return said;
}

/** @type {(state: State, indices: number[]) => string} */
const blame = ({ say, points }, indices) =>
  say("inseparable", { points: list(say, points, indices) });

/** @type {(state: State, path: Path, solution: Solution) => string[]} */
function story(state, path, solution) {
  const { before, at, after } = path.eventsAround(solution.stop);
  const [{ say }, { hardFrom, cMax }] = [state, path.data];
  if (solution.impossible) {
    const limit = state.features > 2 ? "hinge_limit" : "limit";
    return [blame(state, path.blame), say(solution.norm ? limit : "flat_limit")];
  }
  if (cMax && solution.C >= cMax) return [say("c_max", { C: decimal(cMax) })];
  const brief = touches(say, path, solution);
  if (at) {
    const [first, ...rest] = atEvent(say, path, at);
    const sentences = [
      say("at", { C: path.label(at.C), what: first }),
      ...rest.map((text) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase())), // never α
      ...brief,
    ];
    if (at.C === hardFrom) sentences.push(say("hard_begins"));
    return solution.unique ? sentences : [...sentences, say("alpha_not_unique")];
  }
  const said = oddities(state, path, solution);
  if (brief.length) {
    said.push(...brief);
  } else if (hardFrom && solution.stop >= path.stopAt(hardFrom)) {
    said.unshift(say(solution.C === Infinity ? "hard" : "as_hard", { C: path.label(hardFrom) }));
  } else if (before || after) {
    const [low, high = low] = path.labels([before, after].flatMap((event) => event?.C ?? []));
    said.push(say(!before ? "before_all" : after ? "between" : "after_all", { low, high }));
  } else if (!cMax) {
    said.push(say("no_events"));
  }
  return said;
}

/** @type {(state: State) => string[]} */
function largeGamma(state) {
  const { say, kernel, points, features } = state;
  const wide = outOfReach(kernel, points.X);
  if (!wide) return [];
  const [reach, span] = [decimal(kernel.reach(), 2), decimal(wide.span, 3)];
  const said = [say("large_gamma", { reach, span, feature: featureName(state, wide.feature) })];
  if (features <= 2) said.push(say("no_curves"));
  return [...said, say("lower_gamma")];
}

/** @type {(state: State) => string[]} */
export function sentences(state) {
  const { say, path, solution, scene } = state;
  if (state.notice) return [state.notice];
  if (state.dragging && scene.blame && !state.hidden) return [blame(state, scene.blame)];
  if (state.stale) return [say(state.dragging ? "dragging" : "solving")];
  if (!path || !solution)
    return [scene.error ?? "", ...(state.history.length ? [say("undo_hint")] : [])];
  if (state.hidden) return [say("guess_hint")];
  const said = [
    ...largeGamma(state),
    ...hullSentences(state, solution),
    ...story(state, path, solution),
  ];
  if (state.show.includes("guess") && !state.canGuess) said.push(say("no_guess"));
  return said;
}
