/**
 * The mouse and the finger on the main picture. A mouse drags any point. A finger selects with a
 * tap and drags only the selected point, so that a swipe anywhere else scrolls the page.
 */

import { byTouch, TAP } from "./touch.js";

/** In pixels: how near a point's edge counts as on it, and how far a press moves to be a drag. */
const MOUSE = { reach: 7, slip: 4 };
const FINGER = { reach: 16, slip: TAP };

/**
 * @param {Omit<Picture, "draw">} picture
 * @param {On<"select" | "dragPoint" | "drop" | "focusPicture">} on
 * @param {{read: () => State, coordinates: (pixel: number[]) => number[], add: (sign: number, x: number[]) => void}} editor
 */
export function pointing({ el, chart, marks }, on, { read, coordinates, add }) {
  let tool = MOUSE;
  /** `offset` is the way to the point that is held, if any. @type {{start: number[], offset?: number[], moved?: boolean} | null} */
  let press = null;
  const under = (/** @type {Pointer} */ event, reach = tool.reach) =>
    marks.nearest(chart.pointer(event), reach);

  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    tool = byTouch(event) ? FINGER : MOUSE;
    if (tool === MOUSE) on.select(under(event));
    const [{ selected, canPlace }, start] = [read(), chart.pointer(event)];
    press = { start };
    if (selected < 0 || !canPlace) return;
    const offset = marks.places[selected].map((value, j) => value - start[j]);
    if (Math.hypot(...offset) > marks.radius + tool.reach + 1) return;
    press.offset = offset;
    el.setPointerCapture(event.pointerId);
  });
  // This follows pointerdown, and decides whether the page may scroll.
  const hold = (/** @type {TouchEvent} */ event) => {
    if (!press?.offset) return;
    event.preventDefault();
    on.focusPicture();
  };
  el.addEventListener("touchstart", hold, { passive: false });

  el.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const { points, selected, dragging, canPlace } = read();
    const [x, y] = chart.pointer(event);
    if (press?.moved && !dragging) press = null; // the edit was taken back
    const far = press && Math.hypot(x - press.start[0], y - press.start[1]) >= tool.slip;
    if (!press?.offset || selected < 0) {
      if (far) press = null; // neither a tap nor a drag
      el.style.cursor = under(event) < 0 ? "" : canPlace ? "grab" : "pointer";
      return;
    }
    if (!dragging && !far) return;
    const to = coordinates([x + press.offset[0], y + press.offset[1]]);
    if (to.join() === points.X[selected].join()) return;
    press.moved = true;
    on.dragPoint(to);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (!event.isPrimary) return;
    const tapped = event.type === "pointerup" && tool === FINGER && press && !press.moved;
    if (tapped) on.select(under(event));
    press = null;
    on.drop();
  }
  el.addEventListener("pointerup", release);
  el.addEventListener("pointercancel", release);

  el.addEventListener("dblclick", (event) => {
    // A double tap is meant to zoom, or to stop the page from scrolling.
    if (tool === FINGER || under(event) >= 0 || read().hidden) return;
    const neighbour = read().points.y[under(event, Infinity)];
    add(event.shiftKey ? -neighbour : neighbour, coordinates(chart.pointer(event)));
  });
}
