/** Shift+Enter makes JupyterLab follow the next cell, which pushes a tall output's top out of view. */

/** @type {(node: Element, window: Element) => boolean} */
function glimpsed(node, window) {
  const [inner, outer] = [node, window].map((box) => box.getBoundingClientRect());
  return inner.bottom > outer.top && inner.top < outer.bottom;
}

/** @param {Element} el */
function arrive(el) {
  const [cell, window] = [el.closest(".jp-Cell"), el.closest(".jp-WindowedPanel-outer")];
  const next = cell?.nextElementSibling;
  // After Run All, or in a notebook that has just been opened, some other cell is the active one.
  if (!cell || !window || !next?.matches(".jp-mod-active")) return;
  if (cell.querySelector(".svm-explorer, .svm-form") !== el) return;
  if (!glimpsed(cell, window) && !glimpsed(next, window)) return; // the reader has scrolled away
  const fits = el.getBoundingClientRect().height < window.clientHeight;
  el.scrollIntoView({ block: fits ? "nearest" : "start" });
}

/** Once an output has been laid out, scroll to its controls if its cell was just run. @param {Element} el */
export function showOnArrival(el) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.height) return;
    observer.disconnect();
    requestAnimationFrame(() => arrive(el));
  });
  observer.observe(el);
}
