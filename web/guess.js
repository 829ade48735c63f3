/** Guess first: the class places a line and its margins, and sees what that guess costs. */

import { at, ring } from "./chart.js";
import { button, clamp, html, ownKeys, reveal, set, svg, write } from "./dom.js";
import { arrow } from "./editing.js";
import { decimal } from "./format.js";
import { classifier, outline, slackSegments } from "./lines.js";
import { dot } from "./path.js";

/** @type {(points: Points, line: {w: number[], b: number}) => number[]} */
const slackOf = ({ X, y }, { w, b }) =>
  X.map((x, i) => 1 - y[i] * (dot(w, x) + b)).map((slack) => (slack > 1e-9 ? slack : 0));

/** @type {(values: number[]) => number} */
const total = (values) => values.reduce((a, b) => a + b, 0);

/**
 * @param {App} app
 * @param {import("./chart.js").Chart} chart
 */
export function guessLayer(app, chart) {
  const lines = classifier("svm-guess");
  // In data units: two points on the line, and the distance from it to a margin.
  let ends = [
    [0, 0],
    [0, 1],
  ];
  let half = 1;
  let placed = false; // until then it follows the picture's size
  /** @type {Frame} */
  let frame;

  function geometry() {
    const [[ax, ay], [bx, by]] = ends;
    const length = Math.hypot(bx - ax, by - ay);
    const [normal, middle] = [
      [(by - ay) / length, (ax - bx) / length],
      [(ax + bx) / 2, (ay + by) / 2],
    ];
    return { normal, middle, places: [...ends, middle.map((m, j) => m + half * normal[j])] };
  }

  /** The line, facing whichever way leaves less slack. */
  function line() {
    const { normal, middle } = geometry();
    const [one, other] = [1 / half, -1 / half].map((scale) => {
      const b = -scale * dot(normal, middle);
      return { w: normal.slice(0, app.features).map((v) => v * scale), b, low: b, high: b };
    });
    return total(slackOf(app.points, one)) <= total(slackOf(app.points, other)) ? one : other;
  }

  /** @type {(k: number, pixel: number[]) => void} */
  function move(k, [x, y]) {
    const to = [
      frame.valueX(clamp(x, frame.left, frame.right)),
      frame.valueY(clamp(y, frame.top, frame.bottom)),
    ];
    const { normal, middle } = geometry();
    const pixel = Math.hypot(
      normal[0] * (frame.valueX(1) - frame.valueX(0)),
      normal[1] * (frame.valueY(1) - frame.valueY(0)),
    );
    placed = true;
    if (k === 2) half = Math.max(Math.abs(dot(normal, to) - dot(normal, middle)), pixel);
    else if (app.features === 1) ends = ends.map(([, height]) => [to[0], height]);
    else if (to.some((value, j) => value !== ends[1 - k][j])) ends[k] = to;
    app.draw();
  }

  const handles = ["guess_end", "guess_end", "guess_width"].map((name, k) => {
    const attributes = { class: "svm-handle", "data-handle": k, tabindex: 0, role: "button" };
    const node = ownKeys(svg("path", { ...attributes, "aria-label": app.say(name) }));
    node.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      node.setPointerCapture(event.pointerId);
    });
    node.addEventListener("pointermove", (event) => {
      if (node.hasPointerCapture(event.pointerId)) move(k, chart.pointer(event));
    });
    node.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    node.addEventListener("keydown", (event) => {
      const way = arrow(event);
      if (!way) return;
      event.stopPropagation();
      event.preventDefault();
      const [x, y] = geometry().places[k];
      const step = event.shiftKey ? 20 : 4;
      move(k, [frame.x(x) + step * way[0], frame.y(y) - step * way[1]]);
    });
    return node;
  });
  const group = svg("g", {}, ...handles);

  return {
    el: lines.el,
    handles: group,
    draw(/** @type {Frame} */ current) {
      frame = current;
      reveal(group, app.hidden);
      lines.el.toggleAttribute("data-revealed", app.revealed);
      if (!app.guessing) return lines.draw();
      placed &&= Boolean(app.guess);
      if (!placed) {
        const x = frame.valueX((frame.left + frame.right) / 2);
        ends = [0.15, 0.85].map((t) => [
          x,
          frame.valueY(frame.bottom + t * (frame.top - frame.bottom)),
        ]);
        half = frame.valueX(3 * frame.em) - frame.valueX(0);
      }
      const guess = line();
      app.guess = guess;
      const slack = slackSegments(frame, app.points, guess.w, slackOf(app.points, guess));
      lines.draw({ ...outline(frame, guess), ...(app.hidden ? slack : { street: "" }) });
      geometry().places.forEach(([x, y], k) => {
        const r = 0.65 * frame.em;
        const diamond = `M${at(-r, 0)}L${at(0, -r)}L${at(r, 0)}L${at(0, r)}z`;
        const left = clamp(frame.x(x), frame.left, frame.right);
        const top = clamp(frame.y(y), frame.top, frame.bottom);
        set(handles[k], {
          d: k < 2 ? ring(0, 0, r) : diamond,
          transform: `translate(${at(left, top)})`,
        });
      });
    },
  };
}

/**
 * What the guess costs, and the button that reveals the optimum.
 * @type {(app: App) => Part}
 */
export function guessBar(app) {
  const score = html("p", { "aria-live": "polite" });
  const turn = button("reveal", "", () => {
    app.revealed = !app.revealed;
    app.draw();
  });
  const el = html("div", { class: "svm-guess-bar" }, score, turn);

  /** @type {(half: number, slack: number) => string} */
  function cost(half, slack) {
    if (app.C === Infinity)
      return slack > 0 ? app.say("guess_infeasible") : `½‖w‖² = ${decimal(half)}`;
    const parts = `${decimal(half)} + ${decimal(app.C * slack)}`;
    return `½‖w‖² + CΣξ = ${parts} = ${decimal(half + app.C * slack)}`;
  }

  function draw() {
    const { guess, visible: state } = app;
    reveal(el, app.guessing);
    if (!app.guessing || !guess) return;
    const yours = cost(dot(guess.w, guess.w) / 2, total(slackOf(app.points, guess)));
    const lines = [app.say("guess_cost", { cost: yours })];
    if (state && !app.stale && !state.impossible) {
      lines.push(app.say("guess_best", { cost: cost(state.norm ** 2 / 2, state.totalSlack) }));
    }
    write(score, lines.join("\n"));
    write(turn, app.say(app.revealed ? "guess_again" : "guess_reveal"));
  }

  return { el, draw };
}
