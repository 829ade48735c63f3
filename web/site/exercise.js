/** The notebook's exercise form, marked by the page's engine. */

import { openExercise } from "../forms/exercise.js";
import { ask, PATIENCE } from "./engine.js";
import { typeset } from "./markdown.js";

/**
 * `own` holds the points of an exercise that has no seed. `posed` is told of each next problem.
 * @param {ExerciseState} first @param {Task | null} own @param {(sheet: Sheet) => void} [posed]
 */
export function mountExercise(first, own, posed) {
  let { sheet } = first;

  /** @param {{id?: string}} message */
  async function send(message) {
    const task = own ?? { seed: sheet.seed, topic: sheet.topic };
    /** @type {Answer<{state: ExerciseState, reply: ExerciseReply}>} */
    const { state, reply, error } = await ask("exercise", { task, message });
    if (state) {
      ({ sheet } = state);
      form.receiveState(state);
      posed?.(sheet);
    }
    form.receive(reply ?? { type: "done", id: message.id, text: error });
  }
  const form = openExercise(first, { send, keep() {}, typeset, patience: PATIENCE });
  return form.el;
}
