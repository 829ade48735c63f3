/** Guess first: the line and margins that the class places, and their three handles. */

import { byTouch } from "../controls/touch.js";
import { arrow, ownKeys, reveal, set, svg } from "../dom.js";
import { firstGuess, geometry, guessedLine } from "../model/guess.js";
import { clamp, dot } from "../model/maths.js";
import { at, ring } from "./chart.js";
import { classifier, outline, slackSegments } from "./lines.js";

/** @param {Say} say @param {On<"placeGuess">} on @param {import("./chart.js").Chart} chart */
export function guessLayer(say, on, chart) {
  const lines = classifier("svm-guess");
  let [guess, flat] = [firstGuess([[0]]), false];

  /** @type {(pixel: number[]) => number[]} */
  function inside([x, y]) {
    const { left, right, top, bottom } = chart.frame;
    return [clamp(x, left, right), clamp(y, top, bottom)];
  }

  /** @type {(k: number, pixel: number[]) => void} */
  function move(k, pixel) {
    const [{ valueX, valueY }, [x, y]] = [chart.frame, inside(pixel)];
    const to = [valueX(x), valueY(y)];
    const { normal, middle } = geometry(guess);
    const least = Math.hypot(
      normal[0] * (valueX(1) - valueX(0)),
      normal[1] * (valueY(1) - valueY(0)),
    );
    let { ends, half } = guess;
    if (k === 2) half = Math.max(Math.abs(dot(normal, to) - dot(normal, middle)), least);
    else if (flat) ends = ends.map(([, height]) => [to[0], height]);
    else if (to.some((value, j) => value !== ends[1 - k][j])) ends = ends.with(k, to);
    on.placeGuess({ ends, half });
  }

  const handles = ["guess_end", "guess_end", "guess_width"].map((name, k) => {
    const attributes = { class: "svm-handle", "data-handle": k, tabindex: 0, role: "button" };
    const node = ownKeys(svg("path", { ...attributes, "aria-label": say(name) }));
    // As with a point, a finger drags a handle only after tapping it. Until then it scrolls the page.
    let held = false;
    node.addEventListener("click", () => node.focus({ preventScroll: true }));
    node.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      held = !byTouch(event) || document.activeElement === node;
      if (held) node.setPointerCapture(event.pointerId);
    });
    node.addEventListener("pointermove", (event) => {
      if (held && node.hasPointerCapture(event.pointerId)) move(k, chart.pointer(event));
    });
    node.addEventListener("touchstart", (event) => held && event.preventDefault(), {
      passive: false,
    });
    node.addEventListener("keydown", (event) => {
      const way = arrow(event);
      if (!way) return;
      event.stopPropagation();
      event.preventDefault();
      const [x, y] = chart.frame.place(geometry(guess).handles[k]);
      const step = event.shiftKey ? 20 : 4;
      move(k, [x + step * way[0], y - step * way[1]]);
    });
    return node;
  });
  const group = svg("g", {}, ...handles);

  /** Return the lines' path data. @type {(state: State, labels: import("./labels.js").Labels) => Record<string, string>} */
  function draw({ points, features, hidden, revealed, shownGuess }, labels) {
    const { frame } = chart;
    reveal(group, hidden);
    lines.el.toggleAttribute("data-revealed", revealed);
    if (!shownGuess) {
      lines.draw();
      return {};
    }
    [guess, flat] = [shownGuess, features === 1];
    const line = guessedLine(points, guess);
    const rest = hidden ? slackSegments(frame, points, line) : { street: "" };
    const shapes = { ...outline(frame, line), ...rest };
    lines.draw(shapes);
    const r = 0.65 * frame.em;
    const diamond = `M${at(-r, 0)}L${at(0, -r)}L${at(r, 0)}L${at(0, r)}z`;
    geometry(guess).handles.forEach((x, k) => {
      const [left, top] = inside(frame.place(x));
      if (hidden) labels.cover(left, top, r, r);
      set(handles[k], {
        d: k < 2 ? ring(0, 0, r) : diamond,
        transform: `translate(${at(left, top)})`,
      });
    });
    return shapes;
  }
  return { el: lines.el, handles: group, draw };
}
