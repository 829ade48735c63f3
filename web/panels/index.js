/** The panels beside the picture. Each is built when it is first opened. */

import { button, html, reveal, set } from "../dom.js";
import { hinge } from "../hinge.js";
import { alphaPanel } from "./alpha.js";
import { objectivePanel } from "./objective.js";
import { smoPanel } from "./smo.js";
import { timelinePanel } from "./timeline.js";

/** @type {Record<string, (app: App) => Part>} */
const PANELS = {
  alpha: alphaPanel,
  timeline: timelinePanel,
  hinge: (app) => hinge(app, false),
  objective: objectivePanel,
  smo: smoPanel,
};

/**
 * Whether a name that `show=` takes has anything to show here.
 * @type {(app: App, name: string) => boolean}
 */
export const offered = (app, name) =>
  ({ hinge: app.features <= 2, guess: app.canGuess, smo: Boolean(app.session ?? app.smo.run) })[
    name
  ] ?? true;

/** @type {(app: App) => Part} */
export function panels(app) {
  const slots = Object.entries(PANELS).map(([name, build]) => {
    const title = html("strong", {}, app.say(`${name}_title`));
    const close = button("close", "×", () => app.toggle(name), app.say("close"));
    const key = html("p", { class: "svm-key" }, app.say(`${name}_key`));
    const section = html("section", { "data-panel": name }, html("header", {}, title, close), key);
    return { name, build, section, part: /** @type {Part | null} */ (null) };
  });
  const el = html("div", { class: "svm-panels" }, ...slots.map(({ section }) => section));

  function draw() {
    let count = 0;
    for (const slot of slots) {
      const wanted = app.show.has(slot.name) && offered(app, slot.name);
      const open = wanted && !app.hidden && (app.state || app.stale);
      reveal(slot.section, open);
      if (!open) continue;
      count += 1;
      if (!slot.part) {
        slot.part = slot.build(app);
        slot.section.append(slot.part.el);
      }
      slot.part.draw();
    }
    reveal(el, count);
    set(el, { "data-count": count });
  }
  return { el, draw };
}
