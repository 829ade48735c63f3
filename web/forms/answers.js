/** An exercise's answer boxes and role pickers. */

import { div, html } from "../dom.js";
import { ROLES } from "../model/shared.js";

const PLAIN = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };

/** @type {(sheet: Sheet, typed: Answers, on: {edit: (answers: Answers) => void, check: () => void}) => HTMLElement} */
export function answerFields({ boxes, pickers, words }, typed, on) {
  /** @type {(text: string, field: HTMLElement) => HTMLElement} */
  const labelled = (text, field) => html("label", {}, html("span", {}, text), field);
  const inputs = boxes.map(({ name, placeholder }) =>
    html("input", { ...PLAIN, name, placeholder, value: String(typed[name] ?? "") }),
  );
  const selects = pickers.map((point, i) => {
    const options = ROLES.map((role) => new Option(words[role], role));
    const select = html(
      "select",
      { "aria-label": point },
      new Option(words.choose_role, ""),
      ...options,
    );
    return Object.assign(select, { value: typed.roles?.[i] ?? "" });
  });
  const el = div(
    "svm-fields",
    div("svm-boxes", ...inputs.map((input, k) => labelled(boxes[k].label, input))),
    div("svm-pickers", ...selects.map((select, i) => labelled(pickers[i], select))),
  );
  el.addEventListener("input", () => {
    const texts = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    on.edit({ ...texts, roles: selects.map(({ value }) => value) });
  });
  for (const input of inputs)
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) on.check();
    });
  return el;
}
