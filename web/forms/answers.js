/** An exercise's answer boxes and role pickers, each with its mark. */

import { div, html, set, write } from "../dom.js";
import { uniqueId } from "../model/identity.js";
import { ROLES } from "../model/shared.js";

const PLAIN = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: false };

/**
 * @param {Sheet} sheet
 * @param {Answers} typed
 * @param {{edit: (answers: Answers, name: string) => void, check: () => void}} on
 */
export function answerFields({ boxes, pickers, words }, typed, on) {
  /** @type {(text: string, field: HTMLElement) => HTMLElement} */
  const labelled = (text, field) => html("label", {}, html("span", {}, text), field);
  const notes = Object.fromEntries(
    [...boxes.map(({ name }) => name), "roles"].map((name) => [
      name,
      html("p", { class: "svm-mark", id: uniqueId(), "data-part": name, "aria-live": "polite" }),
    ]),
  );
  const inputs = boxes.map(({ name, placeholder }) => {
    const value = String(typed[name] ?? "");
    return html("input", {
      ...PLAIN,
      name,
      placeholder,
      value,
      "aria-describedby": notes[name].id,
    });
  });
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
    div(
      "svm-boxes",
      ...boxes.flatMap(({ name, label }, k) => [labelled(label, inputs[k]), notes[name]]),
    ),
    div("svm-pickers", ...selects.map((select, i) => labelled(pickers[i], select))),
    notes.roles,
  );
  el.addEventListener("input", ({ target }) => {
    const texts = Object.fromEntries(inputs.map(({ name, value }) => [name, value]));
    const name = target instanceof HTMLInputElement ? target.name : "roles";
    on.edit({ ...texts, roles: selects.map(({ value }) => value) }, name);
  });
  for (const input of inputs)
    input.addEventListener("keydown", ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) on.check();
    });

  /** @param {Record<string, Mark>} marks */
  function showMarks(marks) {
    for (const [name, note] of Object.entries(notes)) showMark(note, marks[name]);
  }
  return { el, showMarks };
}

/** @type {(el: HTMLElement, mark?: Mark | null) => void} */
export function showMark(el, mark) {
  write(el, mark?.text ?? "");
  set(el, { "data-right": mark?.right ?? null });
}
