/** The notebook's exercise form, marked by the page's engine. */

import { div } from "../dom.js";
import { openExercise, showQuestion } from "../forms/exercise.js";
import { ask, PATIENCE } from "./engine.js";
import { typeset } from "./markdown.js";
import { inTab } from "./storage.js";
import { nameOf, workOn } from "./work.js";

/** @type {(sheet: Sheet) => Task} */
const seeded = ({ seed, topic }) => ({ seed: String(seed), topic });

/** @type {(form: Element, action: string) => HTMLElement | null} */
const buttonOf = (form, action) => form.querySelector(`[data-action="${action}"]`);

/**
 * A form is for one problem, and the next problem's form takes its place.
 * `own` holds the points of an exercise that has no seed. `posed` is told of each next problem.
 * @param {ExerciseState} first @param {Task | null} own @param {(sheet: Sheet) => void} [posed]
 * @returns {HTMLElement}
 */
export function mountExercise(first, own, posed) {
  const task = own ?? seeded(first.sheet);
  const { kept, keep, wasChecked, keepChecked } = workOn(task, first.sheet);

  /** @param {{type?: string, id?: string, answers?: Answers}} message */
  async function send(message) {
    const byReader = form.el.isConnected;
    if (message.type === "check") keepChecked(message.answers);
    /** @type {Answer<{state: ExerciseState, reply: ExerciseReply}>} */
    const { state, reply, error } = await ask("exercise", { task, message });
    if (!form.el.isConnected) return;
    if (state && message.type === "next") return giveWayTo(state);
    const top = scrollY;
    if (state) form.receiveState(state);
    form.receive(reply ?? { type: "done", id: message.id, text: error });
    if (!byReader) scrollTo({ top, behavior: "instant" }); // the form scrolls to a mark
  }

  /** @param {ExerciseState} state */
  function giveWayTo(state) {
    const next = mountExercise(state, null, posed);
    form.el.replaceWith(next);
    showQuestion(next);
    posed?.(state.sheet);
  }

  const form = openExercise(first, { send, keep, typeset, patience: PATIENCE }, kept);
  // A mark is asked for again, so that it is in this page's language.
  if (wasChecked) buttonOf(form.el, "check")?.click();
  return form.el;
}

/** A lesson has no link, so the tab keeps the problem that Next problem has reached. */
/** @param {{state: ExerciseState, task: Task | null}} mounted */
export function mountInLesson({ state, task }) {
  if (task) return mountExercise(state, task);
  const key = `reached from ${nameOf(seeded(state.sheet))}`;
  const mount = (/** @type {ExerciseState} */ shown) =>
    mountExercise(shown, null, ({ seed }) => inTab.write(key, seed));
  const seed = inTab.read(key);
  if (typeof seed !== "string") return mount(state);
  const room = div("svm-result");
  ask("exercise", { task: { ...seeded(state.sheet), seed } }).then(
    (/** @type {Answer<{state?: ExerciseState}>} */ answer) =>
      room.replaceWith(mount(answer.state ?? state)),
  );
  return room;
}
