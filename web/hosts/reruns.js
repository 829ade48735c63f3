/** A cell that is run again makes a new widget, and the old one lives on in the page and in Python. */

import { html } from "../dom.js";
import { mentioned } from "./jupyter.js";

/** Each widget loads this module afresh, so the record is kept under a global symbol. */
const SHOWN = Symbol.for("svmlib.shown");
const NOTE = `margin:0 0 0.4em;padding:0.3em 0.7em;border-left:0.2em solid #d55e00;
  color:var(--jp-ui-font-color1)`;

/** Show the note that reruns.py gives an old widget. @param {Model} model @param {HTMLElement} el */
export function noteIfOld(model, el) {
  const note = html("div", { class: "svm-old", role: "status", style: NOTE });
  function draw() {
    note.textContent = String(model.get("_old_note"));
    if (note.textContent) el.prepend(note);
    else note.remove();
  }
  model.on("change:_old_note", draw); // anywidget removes a view's handlers with the view
  draw();
}

/**
 * Return the last work that was done in an exercise form whose place in its cell this one has taken.
 * @type {(model: Model) => Attempt | undefined}
 */
export function earlierAttempt(model) {
  const manager = model.widget_manager;
  if (!manager?.context || !manager._modelsSync) return;
  // anywidget hides the model's id.
  const [id, own] =
    [...manager._modelsSync].find(([, other]) => other.get("_sheet") === model.get("_sheet")) ?? [];
  for (const cell of manager.context.model.cells) {
    const position = mentioned(cell.toJSON().outputs).indexOf(id);
    if (position < 0) continue;
    const place = `${cell.id} ${position}`;
    manager[SHOWN] ??= {};
    /** @type {Model[]} */
    const earlier = (manager[SHOWN][place] ?? []).filter((/** @type {Model} */ m) => m !== own);
    manager[SHOWN][place] = [...earlier, own];
    return earlier
      .map(
        (form) => /** @type {Attempt} */ ({ sheet: form.get("_sheet"), work: form.get("_work") }),
      )
      .findLast(({ sheet, work }) => work.title === sheet.title);
  }
}
