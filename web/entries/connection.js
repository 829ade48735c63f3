/** The widget of connection.py: a note that shows when a form has lost its Python. */

import { prepareNotebook, watchPython } from "../hosts/jupyter.js";

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  /** @param {{model: Model, el: HTMLElement}} widget */
  render({ model, el }) {
    const note = Object.assign(document.createElement("p"), { role: "status" });
    note.append(String(model.get("_text")));
    el.classList.add("svm-connection");
    return watchPython(model, el, (connected) => el.replaceChildren(...(connected ? [] : [note])));
  },
};
