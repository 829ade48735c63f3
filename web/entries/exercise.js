/** The widget of worksheet.py. */

import { openExercise } from "../forms/exercise.js";
import { showOnArrival } from "../hosts/arrival.js";
import { channelTo, prepareNotebook, typesetter, watchPython } from "../hosts/jupyter.js";
import { guardKeys } from "../hosts/keys.js";
import { earlierAttempt, noteIfOld } from "../hosts/reruns.js";

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const state = () =>
    /** @type {ExerciseState} */ ({ sheet: model.get("_sheet"), solution: model.get("_solution") });
  const { send, keep } = channelTo(model);
  /** @type {ExerciseHost} */
  const host = { send, keep: (work) => keep("_work", work), typeset: typesetter(model) };
  const kept = /** @type {Work} */ (model.get("_work"));
  const form = openExercise(state(), host, kept, earlierAttempt(model));
  showOnArrival(el.appendChild(form.el));
  guardKeys(form.el);
  noteIfOld(model, el);
  // anywidget removes a view's handlers with the view.
  for (const name of ["_sheet", "_solution"])
    model.on(`change:${name}`, () => form.receiveState(state()));
  model.on("msg:custom", form.receive);
  return watchPython(model, el, form.setConnected);
}

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  render,
};
