/** The widget of explanation.py. */

import { openSolution } from "../forms/solution.js";
import { showOnArrival } from "../hosts/arrival.js";
import { passShortcuts, prepareNotebook, typesetter } from "../hosts/jupyter.js";

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const solution = /** @type {WorkedSolution} */ (model.get("_solution"));
    showOnArrival(el.appendChild(openSolution(solution, typesetter(model))));
    passShortcuts(el);
  },
};
