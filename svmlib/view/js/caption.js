/** The one caption: what is happening at this C, and why. */

import { extent } from "./chart.js";
import { html, set, write } from "./dom.js";
import { decimal, subscript } from "./format.js";
import { MARGIN_SV, NOISE_SV, ROLES } from "./path.js";

/** @typedef {import("./path.js").Path} Path */

/**
 * Split an event by the kind of change.
 * @param {Path} path
 * @param {PathEvent} event
 */
function kinds(path, { stop, changes }) {
  /** @type {Map<number, {before: number, now: number, after: number, indices: number[]}>} */
  const groups = new Map();
  for (const { index, before, after } of changes) {
    const now = path.roles[stop][index];
    const kind = 9 * before + 3 * now + after;
    const group = groups.get(kind) ?? { before, now, after, indices: [] };
    group.indices.push(index);
    groups.set(kind, group);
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
  return kinds(path, event).map(({ before, now, after, indices }) => {
    const [i, count] = [indices[0], indices.length > 1 ? "many" : "one"];
    const values = {
      points: app.list(indices),
      alpha: `α${subscript(i + 1)}`,
      C: path.label(event.C),
      role: app.say(ROLES[after]),
    };
    // With ties α jumps, so at the event itself it need not be on either bound.
    if (now === MARGIN_SV) return app.say(`trades_${count}`, values);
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

/** @type {(app: App, path: Path, state: State) => string[]} */
function oddities(app, path, state) {
  const { y, kernel } = app.points;
  const sides = extent(state.margins.map((margin, i) => margin * y[i]));
  const winner = { label: app.className(state.b >= 0 ? 1 : -1) };
  const said = [];
  if (state.norm === 0) {
    said.push(app.say(state.low < state.high ? "flat_tie" : "flat", winner));
  } else if (state.low < state.high) {
    const ends = { low: app.number(state.low), high: app.number(state.high) };
    said.push(app.say(app.features > 2 ? "free_b" : "band", ends));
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
  if (at) {
    const [first, ...rest] = atEvent(app, path, at);
    const sentences = [first, ...rest.map((text) => text[0].toUpperCase() + text.slice(1))];
    sentences[0] = app.say("at", { C: path.label(at.C), what: first });
    if (at.C === hardFrom) sentences.push(app.say("hard_begins"));
    return state.unique ? sentences : [...sentences, app.say("alpha_not_unique")];
  }
  const said = oddities(app, path, state);
  const ends = { low: path.label(before?.C ?? 1), high: path.label(after?.C ?? 1) };
  const usual = path.roles[state.stop - (state.stop % 2)];
  const brief = [...usual.keys()].filter((i) => usual[i] !== state.roles[i]);
  if (brief.length) {
    const count = brief.length > 1 ? "many" : "one";
    said.push(app.say(`brief_${count}`, { points: app.list(brief) }));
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
