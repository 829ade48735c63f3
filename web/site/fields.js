/** What the three forms of the practice page are made of. */

import { html } from "../dom.js";
import { word } from "./config.js";
import { ask } from "./engine.js";

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => html("label", {}, html("span", {}, label), control);

/** @type {(name: string, value: string, attributes?: import("../dom.js").Attributes) => HTMLInputElement} */
export const box = (name, value, attributes) =>
  html("input", { name, value, size: 7, autocomplete: "off", maxlength: 80, ...attributes });

/** @type {(name: string, options: Record<string, string>) => HTMLSelectElement} */
export const menu = (name, options) =>
  html(
    "select",
    { name },
    ...Object.entries(options).map(([value, text]) => html("option", { value }, text)),
  );

/** Choose a link's value in a menu, or return the message that it is none of the options. */
/** @param {HTMLSelectElement} select @param {string} value */
export function choose(select, value) {
  const known = [...select.options].some((option) => option.value === value);
  if (known) select.value = value;
  return known ? "" : word("link_bad_field", { text: `${select.name}=${value.slice(0, 30)}` });
}

/** @type {(action: string, text: string) => HTMLButtonElement} */
export const submit = (action, text) => html("button", { "data-action": action }, text);

/**
 * A seed that suits one topic may put every point on one side in another. So a new topic gets
 * seeds whose line separates something, unless the reader has typed them.
 * @param {HTMLSelectElement} topic @param {HTMLInputElement} seeds
 */
export function watchTopic(topic, seeds) {
  let [changed, typed] = [false, false];
  topic.addEventListener("input", () => {
    changed = true;
  });
  seeds.addEventListener("input", () => {
    typed = true;
  });
  return {
    isDue: () => changed && !typed,
    /** @type {(first: number, size: number) => Promise<Answer<{seeds: number[]}>>} */
    pick: (first, size) => ask("seeds", { topic: topic.value, first, size }),
    /** Call it when the page has filled the boxes. */
    reset() {
      [changed, typed] = [false, false];
    },
  };
}
