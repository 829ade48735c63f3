/** In JupyterLab, a key that runs, cuts or deletes a cell would discard the work in its widget. */

import { ownKeys, set } from "../dom.js";

const BOX = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/** Whether this is one of the keys that run a cell. @param {KeyboardEvent} event */
export const runsCell = ({ key, shiftKey, ctrlKey, metaKey, altKey }) =>
  key === "Enter" && (shiftKey || ctrlKey || metaKey || altKey);

/**
 * Keep every key but Save from the notebook while the focus is in `root`. A key that would run
 * the cell is left to the box in which it is pressed, and elsewhere selects the next cell.
 * @param {HTMLElement} root
 * @param {() => void} [flush] Called first, so that what is saved or run next sees the screen's values.
 */
export function guardKeys(root, flush) {
  // Otherwise a click on text or on a sketch gives the focus to the cell.
  set(root, { tabindex: -1 }).style.outline = "none";
  // Some versions of JupyterLab see a key before the widget does.
  root.addEventListener("focusin", ({ target }) => ownKeys(/** @type {Element} */ (target)));
  root.addEventListener("focusout", ({ target }) =>
    setTimeout(() => {
      const vanished = !(/** @type {Element} */ (target).getClientRects().length);
      if (vanished && document.activeElement === document.body) root.focus({ preventScroll: true });
    }),
  );
  root.addEventListener("keydown", (event) => {
    const cell = root.closest(".jp-Cell");
    if (!cell) return;
    event.stopPropagation();
    const saves = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
    if (!saves && !runsCell(event)) return;
    event.preventDefault();
    flush?.();
    const next = cell.nextElementSibling;
    if (saves) cell.dispatchEvent(new KeyboardEvent("keydown", event));
    else if (next instanceof HTMLElement && !(/** @type {Element} */ (event.target).matches(BOX)))
      next.focus();
  });
}
