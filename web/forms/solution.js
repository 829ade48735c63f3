/** A worked solution, brief or in full, whole or a step at a time, by any of its methods. */

import { button, div, html, reveal, set, write } from "../dom.js";
import { formRoot } from "./root.js";
import { figure } from "./sketch.js";

/** @type {(step: WorkedStep, k: number, words: Record<string, string>, typeset: Typeset) => {el: HTMLElement, fill: () => Promise<void>}} */
function stepView({ title, body, picture }, k, words, typeset) {
  const text = div("svm-step-text");
  const heading = html("p", { class: "svm-title", role: "heading", "aria-level": 4 });
  heading.append(`${k + 1}. ${title}`);
  const el = html("section", { class: "svm-step", tabindex: -1 }, heading, text);
  if (picture) text.before(figure(picture, words));
  /** @type {Promise<void> | undefined} */
  let filled;
  return { el, fill: () => (filled ??= Promise.resolve(typeset(body, text))) };
}

/** @type {(solution: WorkedSolution, typeset: Typeset) => HTMLElement} */
export function openSolution({ current, methods, words, language }, typeset) {
  const root = formRoot("svm-explanation", language);
  /** @param {WorkedStep[]} steps */
  const viewsOf = (steps) => steps.map((step, k) => stepView(step, k, words, typeset));
  const fullViews = methods.map(({ steps }) => viewsOf(steps));
  const briefViews = methods.map(({ brief }) => viewsOf(brief ?? []));
  const hasBrief = briefViews.every((steps) => steps.length);
  let views = hasBrief ? briefViews : fullViews;
  let method = methods.findIndex(({ name }) => name === current);
  let count = Infinity; // of the steps that are shown

  const choices = methods.map(({ name, label }, k) =>
    button(name, label, () => show(k, count < Infinity ? 1 : count)),
  );
  const group = { class: "svm-methods", role: "group", "aria-label": words.method };
  const switcher = html("div", group, html("span", {}, words.method), ...choices);
  const pace = button("pace", "", () => show(method, count < Infinity ? Infinity : 1));
  const length = button("length", "", () => {
    views = views === fullViews ? briefViews : fullViews;
    show(method, Infinity);
  });
  const next = button("next-step", words.next_step, advance);
  const [list, progress] = [div("svm-step-list"), html("span", { role: "status" })];
  const footer = div("svm-buttons", next, progress);
  root.append(div("svm-buttons", length, pace, switcher), list, footer);
  reveal(length, hasBrief);
  reveal(switcher, methods.length > 1);

  /** @param {number} chosen @param {number} shown */
  function show(chosen, shown) {
    const steps = views[chosen];
    [method, count] = [chosen, shown];
    if (list.firstChild !== steps[0].el) list.replaceChildren(...steps.map(({ el }) => el));
    for (const [k, { el }] of steps.entries()) reveal(el, k < count);
    for (const [k, choice] of choices.entries()) set(choice, { "aria-pressed": k === method });
    write(pace, count < Infinity ? words.show_all : words.step_by_step);
    write(length, views === fullViews ? words.brief_answer : words.full_working);
    write(progress, `${Math.min(count, steps.length)} / ${steps.length}`);
    reveal(pace, steps.length > 1);
    reveal(footer, count < steps.length);
    return Promise.all(steps.slice(0, count).map(({ fill }) => fill()));
  }

  async function advance() {
    const { el } = views[method][count];
    const last = count + 1 === views[method].length;
    await show(method, last ? Infinity : count + 1);
    if (last) el.focus({ preventScroll: true }); // the button has gone
    // Show the button too, unless that would push the step's beginning out of view.
    (last ? el : footer).scrollIntoView({ block: "nearest" });
    el.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  show(method, count);
  return root;
}
