/** Selecting, dragging, adding, deleting and relabelling points, by pointer and keyboard. */

import { arrow, ownKeys, set } from "../dom.js";
import { clamp, rounded } from "../model/maths.js";
import { pointing } from "./pointing.js";

/** @type {(value: number, step: number) => number} */
const roundTo = (value, step) => rounded(Math.round(value / step) * step, 14);

/**
 * Let Ctrl+Z undo from every control, but for a box whose text is still being typed.
 * @param {HTMLElement} root @param {On<"undo">} on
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
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (key === "Enter") typing = false;
    if (typing || key.toLowerCase() !== "z" || !(ctrlKey || metaKey) || shiftKey || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    on.undo();
  });
}

/** Let the main picture be edited. @param {Picture} picture @param {Say} say @param {Callbacks} on */
export function editable({ el, draw, chart, marks }, say, on) {
  // As an application, the picture gets the arrow keys from a screen reader.
  ownKeys(set(el, { tabindex: 0, role: "application", "aria-description": say("keys") }));
  /** @type {State} */
  let shown;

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
  pointing({ el, chart, marks }, on, { read: () => shown, coordinates, add });

  /** @param {State} state */
  function remember(state) {
    shown = state;
    draw(state);
  }
  return { el, draw: remember, add };
}
