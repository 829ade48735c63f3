/** The legend, which counts the roles. */

import { diamond } from "../charts/hulls.js";
import { sample, swatch } from "../charts/marks.js";
import { html, reveal, set, svg, write } from "../dom.js";
import { decimal } from "../model/format.js";
import { hullWords } from "../model/hulls.js";
import { watcher } from "../model/identity.js";
import { ROLES } from "../model/shared.js";
import { className } from "../model/words.js";

/** An entry is hidden while it has no words. @param {(state: State) => unknown} words @param {Element[]} swatches */
function entry(words, ...swatches) {
  const text = html("span");
  const el = html("li", {}, ...swatches, text);
  function draw(/** @type {State} */ state) {
    const said = words(state);
    reveal(el, said);
    if (said) write(text, String(said));
  }
  return { el, draw };
}

/** @type {(kind: string) => SVGSVGElement} */
const line = (kind) => sample(kind, svg("path", { class: "svm-boundary", d: "M-8,0H8" }));

/**
 * Let a node grow but not shrink, so that the picture above it does not shake as the words change.
 * Return the function that lets it shrink once.
 * @param {HTMLElement} node
 */
function keepHeight(node) {
  const release = () => node.style.removeProperty("min-height");
  const widened = watcher();
  new ResizeObserver(([{ contentRect }]) => {
    if (widened(contentRect.width) && node.style.minHeight) requestAnimationFrame(release);
    else node.style.minHeight = `${contentRect.height}px`;
  }).observe(node);
  return release;
}

/** @type {(say: Say) => Part} */
export function legend(say) {
  const roles = ROLES.map((name, role) => {
    const words = (/** @type {State} */ { visible }) => {
      const count = visible?.roles.filter((other) => other === role).length ?? "?";
      return say("role_count", { role: say(name), count });
    };
    const part = entry(words, swatch(1, role), swatch(-1, role));
    set(part.el, { "data-count": name, title: say(`${name}_rule`) });
    return part;
  });
  const ring = sample("", svg("circle", { class: "svm-ring svm-neutral", r: 7 }));
  const width = (/** @type {Solution} */ { norm }) => ({ width: decimal(2 / norm, 3) });
  const entries = [
    ...roles,
    ...[1, -1].map((sign) => entry((state) => className(state, sign), swatch(sign))),
    entry(({ kernel, features }) => !kernel.straight && features <= 2 && say("slack_disc"), ring),
    entry(({ ghost }) => ghost && say("ghost_width", width(ghost)), line("svm-ghost")),
    entry(
      (state) => hullWords.hulls(state, (most) => decimal(most, 2)),
      sample("", svg("path", { class: "svm-hull svm-neutral", d: "M-7,5L-4,-6L7,-3L5,6z" })),
    ),
    entry(
      hullWords.averages,
      sample("", svg("path", { class: "svm-average", d: diamond(0, 0, 6) })),
    ),
    entry(hullWords.refusal),
    entry(({ guessing }) => guessing && say("your_guess"), line("svm-guess")),
    entry(
      ({ show, run, features }) =>
        show.includes("smo") && run && features <= 2 && say("smo_so_far"),
      line("svm-so-far"),
    ),
  ];
  const el = html("ul", { class: "svm-legend", "aria-label": say("legend") });
  el.append(...entries.map((part) => part.el));
  const [release, rearranged] = [keepHeight(el), watcher()];
  function draw(/** @type {State} */ state) {
    if (rearranged(state.show, state.points.source, state.kernel.option)) release();
    for (const part of entries) part.draw(state);
    // Each count has room for the largest, so the lines never break anew as C moves.
    const digits = String(state.points.y.length).length;
    for (const { el } of roles) {
      const spare = digits - (el.textContent.match(/\d+$/)?.[0].length ?? 1);
      set(el, { style: `padding-right:${spare}ch` });
    }
  }
  return { el, draw };
}
