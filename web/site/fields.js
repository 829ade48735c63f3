/** What the three forms of the practice page are made of. */

import { div, html, set, write } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { config, word } from "./config.js";
import { ask } from "./engine.js";

export const MOST_DIGITS = 15; // so that JavaScript holds a seed exactly

/** NaN unless the text is a seed. @param {string} text */
export function toSeed(text) {
  const digits = text.normalize("NFKC").trim();
  return /^\d+$/.test(digits) && digits.length <= MOST_DIGITS ? Number(digits) : Number.NaN;
}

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
 * A form, with room under it for a message and for what it opens.
 * @param {string} name @param {Node[]} controls @param {(action?: string) => void} submitted
 */
export function section(name, controls, submitted) {
  const form = html("form", { class: "svm-choices" }, ...controls);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitted(event.submitter?.dataset.action);
  });
  const problem = html("p", { class: "svm-problem", role: "alert" });
  const [head, result] = [formRoot("svm-chooser", config.language), div("svm-result")];
  head.append(form, problem);
  const el = html("div", { "data-section": name }, head, result);
  let newest = 0;

  /** Drop the request that is out, and say why if there is a reason. */
  function refuse(message = "") {
    newest++;
    set(result, { "aria-busy": null });
    write(problem, message);
  }

  /** @type {<T>(kind: string, fields: object, use: (answer: T) => void) => Promise<void>} */
  async function request(kind, fields, use) {
    refuse();
    const mine = newest;
    set(result, { "aria-busy": true });
    const answer = await ask(kind, fields);
    if (mine !== newest) return;
    refuse(answer.error);
    if (!answer.error) use(/** @type {never} */ (answer));
  }
  return { el, result, refuse, request };
}
