/** Telling a touch that works a control from one that scrolls the page. */

/** How far a finger may wander, in pixels, and still be a tap. */
export const TAP = 10;

/** A pen scrolls the page as a finger does. @type {(event: PointerEvent) => boolean} */
export const byTouch = ({ pointerType }) => pointerType === "touch" || pointerType === "pen";

/**
 * Call `slide` with each value that a slider is given. A browser may move the thumb as soon as a
 * finger lands, so a touch counts only once it has gone sideways, or has ended as a tap.
 * @type {(range: HTMLInputElement, slide: (value: number) => void) => void}
 */
export function onSlide(range, slide) {
  /** A touch that does not count, or not yet. @type {{x: number, y: number, value: string, scrolls?: boolean} | null} */
  let held = null;

  function release() {
    const moved = held && range.value !== held.value;
    held = null;
    if (moved) slide(range.valueAsNumber);
  }

  /** @param {TouchEvent} event */
  function start({ changedTouches: [{ clientX, clientY }] }) {
    held ??= { x: clientX, y: clientY, value: range.value };
  }

  /** @param {TouchEvent} event */
  function move({ changedTouches: [{ clientX, clientY }] }) {
    if (!held || held.scrolls) return;
    const [across, down] = [clientX - held.x, clientY - held.y].map(Math.abs);
    if (Math.hypot(across, down) < TAP) return;
    if (across > down) release();
    else scroll();
  }

  function scroll() {
    if (!held) return;
    held.scrolls = true;
    range.value = held.value;
  }

  range.addEventListener("touchstart", start, { passive: true });
  range.addEventListener("touchmove", move, { passive: true });
  range.addEventListener("pointercancel", scroll); // the browser has taken the touch to scroll
  for (const type of ["touchend", "touchcancel"]) range.addEventListener(type, release);
  range.addEventListener("input", () => {
    if (!held) slide(range.valueAsNumber);
    else if (held.scrolls) scroll();
  });
}
