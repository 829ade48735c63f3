/** On a phone the rows, the card and the panels share one slot. These choose among them. */

import { button, div, reveal, set, write } from "../dom.js";
import { numberOf } from "../model/points.js";
import { inSlot, PANELS } from "../model/state.js";

/** @type {View<"bringForward" | "toggle">} */
export function tabs(say, on) {
  const names = ["roles", "card", ...PANELS];
  const all = names.map((name) => button(`tab-${name}`, say(name), () => on.bringForward(name)));
  let front = "";
  const close = button("close-tab", "×", () => on.toggle(front), say("close"));
  const el = div("svm-tabs", div("", ...all), close);

  /** @param {State} state */
  function draw(state) {
    const slot = inSlot(state);
    front = slot.front;
    // The card has its own button to close it, so only a panel needs tabs.
    reveal(el, slot.panels.length);
    reveal(close, slot.panels.includes(front));
    if (state.selected >= 0)
      write(all[1], say("point", { point: numberOf(state.points, state.selected) }));
    all.forEach((tab, k) => {
      reveal(set(tab, { "aria-pressed": names[k] === front }), slot.names.includes(names[k]));
    });
  }
  return { el, draw };
}
