/** All that an explorer knows: the facts that actions change, and what follows from them. */

import { plainC } from "./format.js";
import { canGuessOn, firstGuess } from "./guess.js";
import { kernelOf } from "./kernels.js";
import { Path } from "./path.js";
import { logRange } from "./range.js";
import { VIEWS } from "./shared.js";
import { smoStep } from "./smo.js";
import { speaker } from "./words.js";

/** An answer from Python, and its solution at C. @param {Scene} scene @param {number} wanted */
export function solved(scene, wanted) {
  const path = scene.path && new Path(scene.points, scene.path);
  const C = Math.min(wanted, path?.cMax ?? wanted);
  return { scene, path, C, solution: path?.at(C) ?? null };
}

/** What Undo brings back. @type {(state: State) => Snapshot} */
export function snapshot({ points, raw, fitted, wantedC, selected, step, guess, revealed, show }) {
  const guessOpen = show.includes("guess");
  return { points, raw, fitted, wantedC, selected, step, guess, revealed, guessOpen };
}

/** @param {Opening} opening @param {"connected" | "lost" | "none"} python */
export function firstFacts({ settings, scene, C }, python) {
  const answer = solved(scene, C);
  /** @type {Start} */
  const start = {
    C: plainC(C),
    kernel: scene.points.kernel,
    guessOpen: settings.show.includes("guess"),
  };
  return {
    ...answer,
    say: speaker(settings.text),
    python,
    /** C as it was last chosen. A path that ends sooner lowers C, and the next one gives it back. */
    wantedC: C,
    /** The points on the screen, which an edit puts ahead of the scene's. */
    points: scene.points,
    /** The values before standardising. */
    raw: scene.points.X,
    /** What Undo goes back through. */
    history: /** @type {Snapshot[]} */ ([]),
    /** What Reset goes back to, for each data set by name. The caller's own is "". */
    starts: /** @type {Record<string, Start>} */ ({
      "": start,
      [scene.points.source ?? ""]: start,
      ...settings.starts,
    }),
    /** The newest edit, which the session takes to Python. */
    request: /** @type {Edit | null} */ (null),
    range: logRange(answer.path, answer.C),
    show: settings.show,
    selected: -1,
    /** What a phone shows under the picture, if it is still open: the roles, the card or a panel. */
    front: "",
    /** How many times C has been typed. The picture may then widen to show both margin lines. */
    typed: 0,
    /** A message that stands in for the caption until C moves. */
    notice: "",
    /** The points that the axes were fitted to. The axes stay put while points are edited. */
    fitted: scene.points,
    /** Null until the class moves a handle. */
    guess: /** @type {Guess | null} */ (null),
    /** SMO's run on the scene's points, the step on the screen, and why no run came. */
    run: scene.smo ?? null,
    step: 1,
    runTrouble: "",
    revealed: false,
    dragging: false,
    playing: false,
    snap: false,
    toolsOpen: false,
  };
}

/** @param {Facts} facts */
export function derive(facts) {
  const { points, scene, path, show, run } = facts;
  const [kernel, features] = [kernelOf(points.kernel), points.X[0].length];
  const canEdit = facts.python === "connected";
  const canGuess = canGuessOn(points);
  const guessing = canGuess && show.includes("guess");
  const hidden = guessing && !facts.revealed;
  const stale = facts.dragging || points !== scene.points;
  const hardPath = () => (scene.hard ? new Path(scene.points, scene.hard) : path);
  const ghostly = show.includes("ghost") && !hidden && (scene.hard || path?.data.hardFrom);
  const replaying = run?.C === facts.C && show.includes("smo") && !stale && !hidden;
  return Object.freeze({
    ...facts,
    ...{ kernel, features, canEdit, canGuess, guessing },
    /** Points can be placed only where the picture shows their coordinates. */
    canPlace: canEdit && features <= 2,
    /** The guess on the screen, if the class is guessing. */
    shownGuess: guessing ? (facts.guess ?? firstGuess(facts.fitted.X)) : null,
    /** The answer is hidden while the class guesses. */
    hidden,
    /** The answer on the screen is for other points than those on the screen. */
    stale,
    /** The solution, if it may be shown. */
    visible: hidden ? null : facts.solution,
    /** The hard margin, if it is asked for, exists and may be shown. */
    ghost: ghostly ? hardPath()?.at(Infinity) : undefined,
    smo: replaying ? smoStep(scene.points, run, facts.step) : null,
  });
}

/** Whether a name in `show` has anything to show. @type {(state: State, name: string) => boolean} */
export const offered = ({ features, canGuess, canEdit, run }, name) =>
  ({ hinge: features <= 2, guess: canGuess, smo: canEdit || Boolean(run) })[name] ?? true;

/** @type {(state: State, name: string) => boolean} */
export const panelOpen = (state, name) =>
  state.show.includes(name) &&
  offered(state, name) &&
  !state.hidden &&
  (state.stale || state.solution !== null);

/** The other views are drawn in the picture itself. */
export const PANELS = VIEWS.filter((name) => !["ghost", "hulls", "guess"].includes(name));

/** What a phone's one slot can show, and which of them it does. @param {State} state */
export function inSlot(state) {
  const panels = PANELS.filter((name) => panelOpen(state, name));
  const names = ["roles", ...(state.selected < 0 ? [] : ["card"]), ...panels];
  return {
    names,
    panels,
    front: names.includes(state.front) ? state.front : (panels[0] ?? names.at(-1)),
  };
}
