/** Everything that opens on request: panels, data, the kernel, full screen and the download. */

import { button, div, html, ownKeys, reveal, revealInPlace, set, write } from "../dom.js";
import { decimal } from "../model/format.js";
import { watcher } from "../model/identity.js";
import { KERNELS } from "../model/kernels.js";
import { clamp, rounded } from "../model/maths.js";
import { MAX_DEGREE, VIEWS } from "../model/shared.js";
import { offered } from "../model/state.js";
import { onSlide } from "./touch.js";

/** @type {(name: string, ...controls: Element[]) => HTMLDivElement} */
function row(name, ...controls) {
  const parts = [html("span", { "aria-hidden": true }, name), html("div", {}, ...controls)];
  return set(div("svm-row-of-tools", ...parts), { role: "group", "aria-label": name });
}

/** @type {(name: string, label: string, options: string[][], pick: (value: string) => void) => HTMLSelectElement} */
function picker(name, label, options, pick) {
  const node = html("select", { name, "aria-label": label });
  node.append(...options.map(([value, text]) => html("option", { value }, text)));
  node.addEventListener("change", () => pick(node.value));
  return node;
}

/** @type {View<"load" | "reset" | "addFree" | "flip", [datasets: string[]]>} */
function dataTools(say, on, datasets) {
  const options = [["", say("own_data")], ...datasets.map((name) => [name, say(`set_${name}`)])];
  const sets = picker("dataset", say("dataset"), options, (name) => on.load(name || null));
  const placing = [
    button("add-positive", say("add_positive"), () => on.addFree(1)),
    button("add-negative", say("add_negative"), () => on.addFree(-1)),
    button("snap", say("snap"), () => on.flip("snap")),
  ];
  const reset = button("reset", say("reset"), on.reset);
  return {
    el: row(say("data"), sets, ...placing, reset),
    draw({ points, stale, snap, canPlace }) {
      if (!stale) sets.value = points.source ?? "";
      set(placing[2], { "aria-pressed": snap });
      for (const control of placing) reveal(control, canPlace);
    },
  };
}

/** @type {View<"chooseKernel" | "dragGamma" | "drop" | "setDegree">} */
function kernelTools(say, on) {
  const options = KERNELS.map(({ option }) => [option, say(`kernel_${option.toLowerCase()}`)]);
  const kernels = picker("kernel", say("kernel"), options, on.chooseKernel);
  const slide = html("input", { name: "log-gamma", type: "range", step: 0.05, "aria-label": "γ" });
  const typed = html("input", { name: "degree", type: "number", min: 1, max: MAX_DEGREE });
  const [value, regraded] = [html("output"), watcher()];
  const labels = [html("label", {}, slide, value), html("label", {}, say("degree"), typed)];

  onSlide(slide, (log) => on.dragGamma(rounded(10 ** log, 2)));
  // A slider let go where it began fires no change.
  for (const type of ["change", "pointerup", "touchend", "touchcancel"])
    slide.addEventListener(type, () => on.drop());

  /** The degree in use, or 0 if the kernel has none. */
  let used = 0;
  function regrade() {
    if (!used) return;
    const wanted = typed.value === "" ? used : Math.round(typed.valueAsNumber);
    typed.valueAsNumber = clamp(wanted, 1, MAX_DEGREE);
    on.setDegree(typed.valueAsNumber);
  }
  for (const type of ["change", "blur"]) typed.addEventListener(type, regrade);
  typed.addEventListener("keydown", ({ key }) => key === "Enter" && regrade());

  return {
    el: row(say("kernel"), kernels, ...labels),
    draw({ kernel, points, dragging }) {
      const { gamma, degree } = kernel.parameters;
      used = degree ?? 0;
      kernels.value = kernel.option;
      reveal(labels[0], gamma);
      reveal(labels[1], degree);
      if (regraded(degree) && degree) typed.valueAsNumber = degree; // not while it is typed
      if (!gamma) return;
      write(value, `γ = ${decimal(gamma)}`);
      set(slide, { "aria-valuetext": value.textContent });
      if (dragging) return;
      const [usual, log] = [kernel.usualGamma(points.X), gamma].map(Math.log10);
      const [min, max] = [
        Math.min(usual - 2, Math.floor(log)),
        Math.max(usual + 2, Math.ceil(log)),
      ];
      set(slide, { min, max }).value = String(log);
    },
  };
}

/** @param {Say} say @param {Callbacks} on @param {string[] | null} datasets Null with no Python. @param {HTMLElement} root */
export function tools(say, on, datasets, root) {
  const toggles = VIEWS.map((name) => button(name, say(name), () => on.toggle(name)));
  const outputs = [
    button("full-screen", say("full_screen"), on.fullScreen),
    button("download", say("download"), on.download),
  ];
  reveal(outputs[0], document.fullscreenEnabled);
  if (datasets) outputs.push(button("copy", say("copy"), on.copy));
  const editors = datasets ? [dataTools(say, on, datasets), kernelTools(say, on)] : [];
  const el = div("svm-tools", row(say("views"), ...toggles));
  el.append(...editors.map((part) => part.el), row(say("sharing"), ...outputs));
  const keys = html("p", {}, say("keys"));
  const summary = ownKeys(html("summary", {}, say("keyboard")));
  el.append(html("details", { class: "svm-key svm-for-mouse" }, summary, keys));
  const more = button("more", say("more"), () => {
    on.openTools(Boolean(el.hidden));
    if (!el.hidden) toggles[0].focus({ preventScroll: true });
  });
  // The tools stand in place of the roles, so they close as soon as anything else is used.
  for (const type of ["pointerdown", "keydown"]) {
    root.addEventListener(
      type,
      (event) => {
        const within = event.composedPath().some((node) => node === el || node === more);
        if (!within && /** @type {KeyboardEvent} */ (event).key !== "Tab") on.openTools(false);
      },
      true,
    );
  }
  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || el.hidden) return;
    more.focus();
    on.openTools(false);
  });
  // Beside the slider, since a point can be dragged without ever opening the tools.
  const undo = button("undo", say("undo"), on.undo);
  reveal(undo, datasets);

  /** @param {State} state */
  function draw(state) {
    const { toolsOpen, canEdit, history, show } = state;
    reveal(el, toolsOpen);
    revealInPlace(undo, canEdit && history.length);
    set(more, { "aria-expanded": toolsOpen });
    toggles.forEach((toggle, k) => {
      set(toggle, { "aria-pressed": show.includes(VIEWS[k]) });
      reveal(toggle, offered(state, VIEWS[k]) || show.includes(VIEWS[k]));
    });
    for (const part of editors) {
      reveal(part.el, canEdit);
      if (toolsOpen) part.draw(state);
    }
  }
  return { el, draw, buttons: [undo, more] };
}
