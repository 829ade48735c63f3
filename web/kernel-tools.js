/** The kernel picker, with its γ and degree. */

import { clamp, html, reveal, set, watcher, write } from "./dom.js";
import { decimal } from "./format.js";

/**
 * A round γ that suits the points' size: one over their mean square distance from the origin,
 * which for RBF is their centre.
 * @type {(points: Points, name: string) => number}
 */
function usualGamma({ X }, name) {
  const mean = (/** @type {number[]} */ values) => values.reduce((a, b) => a + b) / values.length;
  const centre = X[0].map((_, j) => (name === "RBF" ? mean(X.map((x) => x[j])) : 0));
  const square = mean(X.map((x) => x.reduce((sum, value, j) => sum + (value - centre[j]) ** 2, 0)));
  return 10 ** Math.round(Math.log10(3 / (square || 1)));
}

/** @type {(app: App, session: import("./session.js").Session) => {controls: Element[], draw: () => void}} */
export function kernelTools(app, session) {
  const options = ["linear", "RBF", "Polynomial"].map((name) =>
    html("option", { value: name }, app.say(`kernel_${name.toLowerCase()}`)),
  );
  const picker = html("select", { name: "kernel", "aria-label": app.say("kernel") }, ...options);
  const gamma = html("input", { name: "log-gamma", type: "range", step: 0.05, "aria-label": "γ" });
  const degree = html("input", { name: "degree", type: "number", min: 1, max: 20 });
  const [value, regraded] = [html("output"), watcher()];
  const gammaLabel = html("label", {}, gamma, value);
  const degreeLabel = html("label", {}, app.say("degree"), degree);

  /** @type {(change: Partial<Kernel>) => Points} */
  const changed = (change) => {
    const { kernel } = app.points;
    return { ...app.points, kernel: kernel && { ...kernel, ...change } };
  };
  picker.addEventListener("change", () => {
    const name = picker.value;
    const kernel = name === "linear" ? null : { name, gamma: usualGamma(app.points, name) };
    session.edit({ ...app.points, kernel: /** @type {Kernel | null} */ (kernel) });
  });
  gamma.addEventListener("input", () => {
    session.drag(changed({ gamma: Number((10 ** gamma.valueAsNumber).toPrecision(2)) }));
  });
  // A slider let go where it began fires no change.
  for (const type of ["change", "pointerup"]) gamma.addEventListener(type, () => session.drop());
  function regrade() {
    const whole = clamp(Math.round(degree.valueAsNumber || 2), 1, 20);
    degree.value = String(whole);
    if (whole !== app.points.kernel?.degree) session.edit(changed({ degree: whole }));
  }
  degree.addEventListener("change", regrade);
  degree.addEventListener("keydown", ({ key }) => key === "Enter" && regrade());

  function draw() {
    const { kernel } = app.points;
    picker.value = kernel?.name ?? "linear";
    reveal(gammaLabel, kernel);
    reveal(degreeLabel, kernel?.name === "Polynomial");
    if (!kernel) return;
    write(value, `γ = ${decimal(kernel.gamma)}`);
    set(gamma, { "aria-valuetext": value.textContent });
    if (app.dragging) return;
    const [usual, log] = [usualGamma(app.points, kernel.name), kernel.gamma].map(Math.log10);
    set(gamma, {
      min: Math.min(usual - 2, Math.floor(log)),
      max: Math.max(usual + 2, Math.ceil(log)),
    });
    gamma.value = String(log);
    if (regraded(kernel.degree ?? 2)) degree.value = String(kernel.degree ?? 2); // not while it is typed
  }
  return { controls: [picker, gammaLabel, degreeLabel], draw };
}
