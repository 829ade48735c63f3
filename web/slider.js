/** The controls for C: a box, a logarithmic slider that ends at ∞, and steps from event to event. */

import { button, clamp, html, set, svg, watcher } from "./dom.js";
import { between, decimal, fraction, parseC } from "./format.js";
import { decades } from "./range.js";

const ICONS = {
  previous: "M3 3h2v10H3zM13 3v10L5.5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M11 3h2v10h-2zM3 3v10L10.5 8z",
};

/** @type {(d: string) => SVGSVGElement} */
const icon = (d) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d }));

/**
 * The next stop: from between events to an event, and from an event to between.
 * @type {(app: App, direction: number) => number | undefined}
 */
function nextStop({ path, state, C, range }, direction) {
  if (!path || !state || path.data.partial) return;
  const { before, at, after } = path.eventsAround(state.stop);
  const [low, high] = [
    before?.C ?? 10 ** range[0],
    after?.C ?? Math.min(10 ** range[1], path.cMax),
  ];
  if (at) return direction > 0 ? between(C, high) : between(low, C);
  if (direction > 0) return after?.C ?? (C < path.cMax ? path.cMax : undefined);
  return C === path.cMax ? between(low, high) : before?.C;
}

/** @type {(app: App) => Part} */
export function slider(app) {
  const typed = html("input", { name: "c", type: "text", autocomplete: "off", spellcheck: false });
  const range = html("input", { name: "log-c", type: "range", step: 0.001 });
  set(typed, { "aria-label": app.say("type_c"), title: app.say("type_c") });
  set(range, { "aria-label": app.say("slider") });
  const ticks = svg("path");
  const tickStrip = { class: "svm-events", viewBox: "0 0 1000 1", preserveAspectRatio: "none" };
  const scale = html("div", { class: "svm-scale", "aria-hidden": true });
  const [rescaled, moved] = [watcher(), watcher()];
  let playing = 0;

  const pause = () => {
    clearInterval(playing);
    playing = 0;
  };
  const go = (/** @type {number | undefined} */ C) => {
    pause();
    app.setC(C ?? app.C);
  };
  function start() {
    const events = app.path?.events ?? [];
    if (playing || !events.length) return go(app.C);
    const finished = app.C > events[events.length - 1].C;
    // Slow enough to read each caption when there are few, brisk when there are hundreds.
    playing = setInterval(
      () => {
        const C = el.isConnected && !app.stale ? nextStop(app, 1) : undefined;
        if (C === undefined || C === app.path?.cMax) go(C);
        else app.setC(C);
      },
      clamp(15000 / events.length, 60, 2200),
    );
    app.setC((finished ? null : nextStop(app, 1)) ?? between(10 ** app.range[0], events[0].C));
  }
  const steps = [
    button("previous", icon(ICONS.previous), () => go(nextStop(app, -1)), app.say("previous")),
    button("play", icon(ICONS.play), start),
    button("next", icon(ICONS.next), () => go(nextStop(app, 1)), app.say("next")),
  ];

  /** Three digits are finer than a pixel, and the C on the screen is then exactly the C in use. */
  const slide = (/** @type {number} */ value) =>
    go(value >= app.range[1] ? Infinity : Number((10 ** value).toPrecision(3)));
  range.addEventListener("input", () => slide(range.valueAsNumber));
  range.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    const jump = { PageDown: -1, PageUp: 1 }[event.key];
    const [low, high] = app.range;
    if (way === -1 && app.C < 10 ** low)
      go(app.C); // a typed C may lie left of the slider
    else if (way)
      slide(Math.max(low, Math.min(range.valueAsNumber, high) + (way * (high - low)) / 100));
    else if (jump) go(nextStop(app, jump));
    else return;
    event.preventDefault();
  });
  typed.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const C = typed.value === written() ? app.C : parseC(typed.value);
    set(typed, { "aria-invalid": C === null });
    if (C === null) return app.tell(app.say("bad_c", { text: typed.value.slice(0, 30) }));
    go(C);
    typed.value = written();
  });

  function written() {
    const { path, C } = app;
    if (path && path.stopAt(C) % 2) return path.label(C);
    const short = Number(C.toPrecision(12)) === C;
    return (!short && fraction(C, 999)) || decimal(C, short ? 12 : 4);
  }

  function draw() {
    const { path, C } = app;
    const [low, high] = app.range;
    const endless = !path?.data.cMax;
    const end = endless ? Math.ceil(1000 * (high + (high - low) * 0.06)) / 1000 : high;
    if (rescaled(app.range, app.hidden)) {
      const share = (/** @type {number} */ log) => (log - low) / (end - low);
      set(range, { min: low, max: end });
      const events = app.hidden ? [] : (path?.events ?? []);
      const places = events.map((event) => (1000 * share(Math.log10(event.C))).toFixed(1));
      set(ticks, {
        d: places.map((x) => `M${x},0v1`).join(""),
        opacity: events.length > 60 ? 0.4 : 1,
      });
      const marks = decades(app.range, 6).filter(([log]) => Math.abs(share(log) - 0.47) < 0.45);
      marks.push([end, endless ? "∞" : decimal(10 ** high, 2)]);
      scale.replaceChildren(
        ...marks.map(([log, text]) => html("span", { style: `left:${100 * share(log)}%` }, text)),
      );
    }
    range.value = String(C >= (path?.cMax ?? Infinity) ? end : clamp(Math.log10(C), low, high));
    set(range, { "aria-valuetext": `C = ${written()}` });
    if (moved(C, path)) {
      typed.value = written();
      set(typed, { "aria-invalid": null });
    }
    const name = playing ? "pause" : "play";
    set(steps[1], { "aria-label": app.say(name), title: app.say(name) });
    set(steps[1].querySelector("path") ?? steps[1], { d: ICONS[name] });
    for (const step of steps) step.disabled = app.hidden || (!app.stale && !path?.events.length);
  }

  const el = html(
    "div",
    { class: "svm-controls" },
    html("label", { class: "svm-c" }, html("i", {}, "C"), "=", typed),
    html(
      "div",
      { class: "svm-track" },
      svg("svg", { ...tickStrip, "aria-hidden": true }, ticks),
      range,
      scale,
    ),
    html("div", { class: "svm-steps" }, ...steps),
  );
  return { el, draw };
}
