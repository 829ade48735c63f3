/** The one caption: what is happening at this C, and why. */

import { extent } from "./chart.js";
import { html, set, write } from "./dom.js";
import { decimal, subscript } from "./format.js";
import { MARGIN_SV, NOISE_SV, ROLES } from "./path.js";

/** @typedef {import("./path.js").Path} Path */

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

/** @type {(app: App, path: Path, event: PathEvent) => string[]} */
function atEvent(app, path, event) {
  const below = path.at(path.data.at[event.stop - 1]);
  return kinds(event).map(({ before, after, indices }) => {
    const [i, count] = [indices[0], indices.length > 1 ? "many" : "one"];
    const values = {
      points: app.list(indices),
      alpha: `α${subscript(i + 1)}`,
      C: path.label(event.C),
    };
    let key = `${ROLES[before]}_to_${ROLES[after]}`;
    if (after === MARGIN_SV) {
      // A point can sit on its margin long before its role changes.
      const arrives = indices.every((j) => below.margins[j] !== 1);
      const opening = app.say(`${arrives ? "reaches" : "sits"}_${count}`, values);
      if (before === NOISE_SV && count === "one" && stays(path, event, i)) key = "steady";
      return opening + app.say(`${key}_${count}`, values);
    }
    return app.say(`${key}_${count}`, values);
  });
}

/**
 * A role that holds at one C only is no event, but it is on the screen.
 * @type {(app: App, path: Path, state: State) => string[]}
 */
function touches(app, path, { stop, roles }) {
  if (stop % 2 === 0) return [];
  const [below, above] = [path.roles[stop - 1], path.roles[stop + 1]];
  const indices = [...roles.keys()].filter(
    (i) => below[i] === MARGIN_SV && above[i] === MARGIN_SV && roles[i] !== MARGIN_SV,
  );
  const key = indices.length > 1 ? "brief_many" : "brief_one";
  return indices.length ? [app.say(key, { points: app.list(indices) })] : [];
}

/** @type {(app: App, path: Path, state: State) => string[]} */
function oddities(app, path, state) {
  const { y, kernel } = app.points;
  const sides = extent(state.margins.map((margin, i) => margin * y[i]));
  const winner = { label: app.className(state.b >= 0 ? 1 : -1) };
  const said = [];
  if (state.norm === 0) {
    said.push(app.say(state.low < state.high ? "flat_tie" : "flat", winner));
  } else if (state.low < state.high) {
    said.push(app.say(app.features > 2 ? "free_b" : "band", app.intercepts(state)));
  } else if (sides[0] > 0 || sides[1] < 0) {
    said.push(app.say("one_side", { label: app.className(sides[0]) }));
  }
  if (!kernel && app.features === 2 && state.norm > 0 && state.w[1] === 0) {
    said.push(app.say("vertical", { feature: app.featureName(0) }));
  }
  if (!state.unique) said.push(app.say("alpha_not_unique"));
  if (app.show.has("ghost") && !state.impossible && !path.data.hardFrom) {
    said.push(path.blame.length ? blame(app, path.blame) : app.say("no_ghost"));
  }
  return said;
}

/** @type {(app: App, indices: number[]) => string} */
const blame = (app, indices) => app.say("inseparable", { points: app.list(indices) });

/** @type {(app: App, path: Path, state: State) => string[]} */
function story(app, path, state) {
  const { before, at, after } = path.eventsAround(state.stop);
  const { hardFrom, cMax } = path.data;
  if (state.impossible) {
    const limit = app.features > 2 ? "hinge_limit" : "limit";
    return [blame(app, path.blame), app.say(state.norm ? limit : "flat_limit")];
  }
  if (cMax && state.C >= cMax) return [app.say("c_max", { C: decimal(cMax) })];
  const brief = touches(app, path, state);
  if (at) {
    const [first, ...rest] = atEvent(app, path, at);
    const sentences = [
      app.say("at", { C: path.label(at.C), what: first }),
      ...rest.map((text) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase())), // never α
      ...brief,
    ];
    if (at.C === hardFrom) sentences.push(app.say("hard_begins"));
    return state.unique ? sentences : [...sentences, app.say("alpha_not_unique")];
  }
  const said = oddities(app, path, state);
  const ends = { low: path.label(before?.C ?? 1), high: path.label(after?.C ?? 1) };
  if (brief.length) {
    said.push(...brief);
  } else if (hardFrom && state.stop >= path.stopAt(hardFrom)) {
    said.unshift(app.say(state.C === Infinity ? "hard" : "as_hard", { C: path.label(hardFrom) }));
  } else if (before || after) {
    said.push(app.say(!before ? "before_all" : after ? "between" : "after_all", ends));
  } else if (!cMax) {
    said.push(app.say("no_events"));
  }
  return said;
}

/** @type {(app: App) => string[]} */
function sentences(app) {
  const { path, state, scene } = app;
  if (app.notice) return [app.notice];
  if (app.dragging && scene.blame && !app.hidden) return [blame(app, scene.blame)];
  if (app.stale) return [app.say(app.dragging ? "dragging" : "solving")];
  if (!path || !state) return [scene.error ?? "", app.say("undo_hint")];
  if (app.hidden) return [app.say("guess_hint")];
  const said = story(app, path, state);
  if (app.show.has("guess") && !app.canGuess) said.push(app.say("no_guess"));
  return said;
}

/** @type {(app: App) => Part} */
export function caption(app) {
  const el = html("p", { class: "svm-caption", role: "status" });
  function draw() {
    write(el, sentences(app).join(app.say("space")));
    set(el, { "data-warning": app.notice || app.scene.error ? "" : null });
  }
  return { el, draw };
}
