/** Selecting, dragging, adding, deleting and relabelling points, by pointer and keyboard. */

import { arrow, ownKeys, set } from "../dom.js";
import { watcher } from "../model/identity.js";
import { clamp, rounded } from "../model/maths.js";

/** @type {(value: number, step: number) => number} */
const roundTo = (value, step) => rounded(Math.round(value / step) * step, 14);

/**
 * Let Ctrl+Z undo from every control, but for a box whose text is still being typed.
 * @param {HTMLElement} root @param {On<"undo" | "focusPicture">} on
 */
export function undoByKey(root, on) {
  let typing = false;
  root.addEventListener("input", (event) => {
    typing = event instanceof InputEvent && Boolean(event.inputType);
  });
  root.addEventListener("focusout", () => {
    typing = false;
  });
  root.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, shiftKey, altKey, target } = event;
    if (key === "Enter") typing = false;
    if (typing || key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    on.undo();
    // If the control has vanished, JupyterLab would take the next key for a command.
    if (target instanceof Element && !target.getClientRects().length) on.focusPicture();
  });
}

/** Let the main picture be edited. @param {Picture} picture @param {Say} say @param {Callbacks} on */
export function editable({ el, draw, chart, marks }, say, on) {
  ownKeys(set(el, { tabindex: 0, role: "listbox", "aria-description": say("keys") }));
  /** @type {State} */
  let shown;
  /** @type {{start: number[], offset: number[], moved?: boolean} | null} */
  let grip = null;
  const under = (/** @type {Pointer} */ event, reach = 7) =>
    marks.nearest(chart.pointer(event), reach);

  /** The nearest place on the grid, or in round steps about a pixel wide. @param {number[]} pixel */
  function coordinates([x, y]) {
    const { left, right, top, bottom, valueX, valueY, steps } = chart.frame;
    const axes = [[left, x, right, left + 1].map(valueX), [bottom, y, top, bottom - 1].map(valueY)];
    return axes.slice(0, shown.features).map(([low, value, high, next], j) => {
      const step = shown.snap ? steps[j] : 10 ** Math.floor(Math.log10(2 * (next - low)));
      return roundTo(
        clamp(value, Math.ceil(low / step) * step, Math.floor(high / step) * step),
        step,
      );
    });
  }

  /** A new point on top of an old one would look as if nothing had happened. */
  function freePlace() {
    const { left, right, top, bottom, em, place } = chart.frame;
    const places = Array.from({ length: 30 }, (_, k) =>
      coordinates([(left + right) / 2 + (-1) ** k * k * em, (top + bottom) / 2]),
    );
    return places.find((x) => marks.nearest(place(x), em) < 0) ?? places[0];
  }

  /** @type {(sign: number, x?: number[]) => void} */
  function add(sign, x = freePlace()) {
    on.add(x, sign);
    on.focusPicture();
  }

  /** @type {(way: number[], far: boolean) => void} */
  function nudge(way, far) {
    const { points, selected, canPlace, snap } = shown;
    if (selected < 0 || !canPlace) return on.selectNext(way[0] - way[1]);
    const steps = chart.frame.steps.map((step) => (snap || far ? step : step / 10));
    const x = points.X[selected].map((value, j) =>
      way[j] || snap ? roundTo(value + way[j] * steps[j], snap ? steps[j] : steps[j] / 1e6) : value,
    );
    const { left, right, top, bottom, place } = chart.frame;
    const [across, down] = place(x);
    const outside = across < left - 1 || across > right + 1 || down < top - 1 || down > bottom + 1;
    if (way.slice(0, x.length).some(Boolean)) on.movePoint(x, outside);
  }

  el.addEventListener("keydown", (event) => {
    const way = arrow(event);
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    /** @type {Record<string, () => void>} */
    const actions = {
      n: () => on.selectNext(1),
      p: () => on.selectNext(-1),
      a: () => add(event.shiftKey ? -1 : 1),
      l: on.relabel,
      delete: on.remove,
      backspace: on.remove,
      escape: () => on.select(-1),
    };
    const action = way ? () => nudge(way, event.shiftKey) : actions[key];
    if (!action || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!shown.dragging) action();
  });
  // A finger on a point drags it; anywhere else it scrolls the page.
  const hold = (/** @type {TouchEvent} */ event) => {
    if (shown.canPlace && under(event.touches[0], 16) >= 0) event.preventDefault();
  };
  el.addEventListener("touchstart", hold, { passive: false });
  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const index = under(event, event.pointerType === "touch" ? 16 : 7);
    const start = chart.pointer(event);
    on.select(index);
    if (index < 0 || !shown.canPlace) return;
    grip = { start, offset: marks.places[index].map((value, j) => value - start[j]) };
    el.setPointerCapture(event.pointerId);
  });
  el.addEventListener("pointermove", (event) => {
    const { points, selected, dragging, canPlace } = shown;
    if (grip?.moved && !dragging) grip = null; // the edit was taken back
    if (!grip || selected < 0) {
      el.style.cursor = under(event) < 0 ? "" : canPlace ? "grab" : "pointer";
      return;
    }
    const [[x, y], { start, offset }] = [chart.pointer(event), grip];
    if (!dragging && Math.hypot(x - start[0], y - start[1]) < 4) return; // still a click
    const to = coordinates([x + offset[0], y + offset[1]]);
    if (to.join() === points.X[selected].join()) return;
    grip.moved = true;
    on.dragPoint(to);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    el.addEventListener(type, () => {
      grip = null;
      on.drop();
    });
  }
  el.addEventListener("dblclick", (event) => {
    if (under(event) >= 0 || shown.hidden) return;
    const neighbour = shown.points.y[under(event, Infinity)];
    add(event.shiftKey ? -neighbour : neighbour, coordinates(chart.pointer(event)));
  });

  const reselected = watcher();
  /** @param {State} state */
  function drawSelected(state) {
    shown = state;
    draw(state);
    if (!reselected(state.selected)) return;
    const node = marks.nodes[state.selected];
    el.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    set(el, { "aria-activedescendant": node?.id ?? null });
    node?.setAttribute("aria-selected", "true");
  }
  return { el, draw: drawSelected, add, frame: () => chart.frame };
}
