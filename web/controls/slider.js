/** The controls for C: a box, a logarithmic slider that ends at ∞, and steps from event to event. */

import { arrow, button, div, html, set, svg } from "../dom.js";
import { decimal, parseC } from "../model/format.js";
import { watcher } from "../model/identity.js";
import { clamp, rounded } from "../model/maths.js";
import { decades } from "../model/range.js";
import { writtenC } from "../model/words.js";
import { onSlide } from "./touch.js";

const ICONS = {
  previous: "M3 3h2v10H3zM13 3v10L5.5 8z",
  play: "M4 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  next: "M11 3h2v10h-2zM3 3v10L10.5 8z",
};

/** @type {(d: string) => SVGSVGElement} */
const icon = (d) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d }));

/** @type {View<"goTo" | "typeC" | "stepC" | "play" | "playOn" | "tell">} */
export function slider(say, on) {
  const typed = html("input", { name: "c", type: "text", autocomplete: "off", spellcheck: false });
  const range = html("input", { name: "log-c", type: "range", step: 0.001 });
  set(typed, { "aria-label": say("type_c"), title: say("type_c") });
  set(range, { "aria-label": say("slider") });
  const ticks = svg("path");
  const strip = { class: "svm-events", viewBox: "0 0 1000 1", preserveAspectRatio: "none" };
  const scale = html("div", { class: "svm-scale", "aria-hidden": true });
  const steps = [
    button("previous", icon(ICONS.previous), () => on.stepC(-1), say("previous")),
    button("play", icon(ICONS.play), play),
    button("next", icon(ICONS.next), () => on.stepC(1), say("next")),
  ];
  const el = div(
    "svm-controls",
    html("label", { class: "svm-c" }, html("i", {}, "C"), "=", typed),
    div("svm-track", svg("svg", { ...strip, "aria-hidden": true }, ticks), range, scale),
    div("svm-steps", ...steps),
  );
  const [rescaled, moved, toggled] = [watcher(), watcher(), watcher()];
  /** @type {State} */
  let shown;
  let timer = 0;

  function play() {
    // Slow enough to read each caption when there are few, brisk when there are hundreds.
    const pace = clamp(15000 / (shown.path?.events.length ?? 1), 60, 2200);
    timer ||= setInterval(() => (el.isConnected ? on.playOn() : on.goTo()), pace);
    on.play();
  }

  /** Three digits are finer than a pixel, and the C on the screen is then exactly the C in use. */
  const slide = (/** @type {number} */ value) =>
    on.goTo(value >= shown.range[1] ? Infinity : rounded(10 ** value, 3));
  onSlide(range, slide);
  range.addEventListener("keydown", (event) => {
    const way = arrow(event)?.find(Boolean);
    const jump = { PageDown: -1, PageUp: 1 }[event.key];
    const [low, high] = shown.range;
    // A typed C may lie left of the slider.
    if (way === -1 && shown.C < 10 ** low) on.goTo();
    else if (way)
      slide(Math.max(low, Math.min(range.valueAsNumber, high) + (way * (high - low)) / 100));
    else if (jump) on.stepC(jump);
    else return;
    event.preventDefault();
  });

  function showC() {
    const value = writtenC(shown);
    set(typed, { "aria-invalid": null, value });
    if (typed.value !== value) typed.value = value; // or the caret would jump
  }

  function applyTyped() {
    const C = typed.value === writtenC(shown) ? shown.C : parseC(typed.value);
    set(typed, { "aria-invalid": C === null });
    if (C === null) return on.tell(say("bad_c", { text: typed.value.slice(0, 30) }));
    on.typeC(C);
    showC();
  }
  typed.addEventListener("keydown", ({ key, isComposing }) => {
    if (isComposing) return;
    if (key === "Enter") applyTyped();
    if (key === "Escape") showC();
  });
  // Text that cannot be read stays only while it can be corrected.
  typed.addEventListener("blur", () => {
    if (typed.value.trim() && typed.value !== writtenC(shown)) applyTyped();
    showC();
  });

  /** @param {State} state */
  function draw(state) {
    shown = state;
    const { path, C, hidden, playing } = state;
    const [low, high] = state.range;
    const endless = !path?.data.cMax;
    const end = endless ? Math.ceil(1000 * (high + (high - low) * 0.06)) / 1000 : high;
    if (rescaled(state.range, hidden)) {
      const share = (/** @type {number} */ log) => (log - low) / (end - low);
      set(range, { min: low, max: end });
      const events = hidden ? [] : (path?.events ?? []);
      const d = events.map(({ C }) => `M${(1000 * share(Math.log10(C))).toFixed(1)},0v1`).join("");
      set(ticks, { d, opacity: events.length > 60 ? 0.4 : 1 });
      const marks = decades(state.range, 6).filter(([log]) => Math.abs(share(log) - 0.47) < 0.45);
      marks.push([end, endless ? "∞" : decimal(10 ** high, 2)]);
      scale.replaceChildren(
        ...marks.map(([log, text]) => html("span", { style: `left:${100 * share(log)}%` }, text)),
      );
    }
    range.value = String(C >= (path?.cMax ?? Infinity) ? end : clamp(Math.log10(C), low, high));
    set(range, { "aria-valuetext": `C = ${writtenC(state)}` });
    // A new path may write C in another way, but must not erase what is being typed.
    if (moved(C) || typed.value === typed.defaultValue) showC();
    if (!playing) {
      clearInterval(timer);
      timer = 0;
    }
    if (toggled(playing)) {
      const name = playing ? "pause" : "play";
      set(steps[1], { "aria-label": say(name), title: say(name) });
      set(steps[1].querySelector("path") ?? steps[1], { d: ICONS[name] });
    }
    for (const step of steps) step.disabled = hidden || (!state.stale && !path?.events.length);
  }
  return { el, draw };
}
