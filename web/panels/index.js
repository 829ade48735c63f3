/** The panels beside the picture. Each is built when it is first opened. */

import { hinge } from "../charts/hinge.js";
import { button, div, html, reveal } from "../dom.js";
import { inSlot } from "../model/state.js";
import { alpha } from "./alpha.js";
import { objective } from "./objective.js";
import { smo } from "./smo.js";
import { timeline } from "./timeline.js";

/** @type {View<keyof Callbacks>} */
export function panels(say, on) {
  const slots = Object.entries({ alpha, timeline, hinge, objective, smo }).map(([name, build]) => {
    const title = html("strong", {}, say(`${name}_title`));
    const close = button("close", "×", () => on.toggle(name), say("close"));
    const key = html("p", { class: "svm-key" }, say(`${name}_key`));
    const section = html("section", { "data-panel": name }, html("header", {}, title, close), key);
    return { name, build, section, part: /** @type {Part | null} */ (null) };
  });
  const el = div("svm-panels", ...slots.map(({ section }) => section));

  /** @param {State} state */
  function draw(state) {
    const { panels, front } = inSlot(state);
    const open = slots.filter(({ name }) => panels.includes(name));
    for (const slot of slots) {
      reveal(slot.section, open.includes(slot));
      slot.section.toggleAttribute("data-front", slot.name === front);
    }
    for (const slot of open) {
      slot.part ??= slot.build(say, on);
      if (!slot.part.el.parentNode) slot.section.append(slot.part.el);
      slot.part.draw(state);
    }
    reveal(el, open.length);
  }
  return { el, draw };
}
