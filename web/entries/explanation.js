/** The widget of explanation.py. */

import { openSolution } from "../forms/solution.js";
import { showOnArrival } from "../hosts/arrival.js";
import { prepareNotebook, typesetter } from "../hosts/jupyter.js";
import { guardKeys } from "../hosts/keys.js";

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const solution = /** @type {WorkedSolution} */ (model.get("_solution"));
    const root = el.appendChild(openSolution(solution, typesetter(model)));
    showOnArrival(root);
    guardKeys(root);
  },
};
