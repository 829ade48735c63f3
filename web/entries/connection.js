/** The widget of forms.py: a note that shows when a form has lost its Python, or is old. */

import { prepareNotebook, watchPython } from "../hosts/jupyter.js";
import { noteIfOld } from "../hosts/reruns.js";

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const note = Object.assign(document.createElement("p"), { role: "status" });
    note.append(String(model.get("_text")));
    el.classList.add("svm-connection");
    noteIfOld(model, el);
    return watchPython(model, el, (connected) => (connected ? note.remove() : el.append(note)));
  },
};
