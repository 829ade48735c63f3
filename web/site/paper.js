/** The form for a past paper's problem. svmlib/view/site/paper.py reads what is typed. */

import { div, html, reveal } from "../dom.js";
import { openSolution } from "../forms/solution.js";
import { KERNELS } from "../model/kernels.js";
import { writeLink } from "./address.js";
import { word } from "./config.js";
import { mountExercise } from "./exercise.js";
import { box, choose, field, menu, section, submit } from "./fields.js";
import { typeset } from "./markdown.js";
import { writeProblem } from "./problem.js";

const LONGEST = 5000; // characters of points
const EXAMPLE = "(3, 3) +1\n(4, 3) +1\n(1, 1) -1"; // Li Hang's example 7.1

/** @returns {Section} */
export function mountPaper() {
  const points = html("textarea", { name: "points", rows: 6, spellcheck: false }, EXAMPLE);
  const C = box("c", "inf");
  const names = KERNELS.map(({ name }) => [name, word(`kernel_${name}`)]);
  const kernel = menu("kernel", Object.fromEntries(names));
  const usual = Object.assign({}, ...KERNELS.map(({ parameters }) => parameters));
  const parameters = Object.keys(usual).map((name) => box(name, usual[name], { size: 3 }));
  const actions = ["work_it", "mark_it", "explore_it"].map((name) => submit(name, word(name)));
  const controls = [
    field(word("points"), points),
    div("svm-c-field", field("C", C), html("span", {}, word("c_hint"))),
    field(word("kernel"), kernel),
    ...parameters.map((input) => field(word(input.name), input)),
    div("svm-buttons svm-actions", ...actions),
  ];
  const { el, result, refuse, request } = section("points", controls, open);

  const applies = (/** @type {HTMLInputElement} */ { name }) =>
    name in KERNELS[kernel.selectedIndex].parameters;
  function showParameters() {
    for (const input of parameters) reveal(input.parentElement ?? input, applies(input));
  }
  kernel.addEventListener("change", showParameters);
  showParameters();

  /** @param {string} [action] */
  function open(action) {
    result.replaceChildren(); // it would pass for the answer to the new points
    if (points.value.length > LONGEST) return refuse(word("paper_too_long", { limit: LONGEST }));
    const used = [points, C, kernel, ...parameters.filter(applies)];
    const task = Object.fromEntries(used.map(({ name, value }) => [name, value]));
    const marked = action === "mark_it";
    writeLink(String(new URLSearchParams({ ...task, ...(marked && { mark: "1" }) })));
    if (action === "explore_it")
      request("points", { task }, (/** @type {Points & {C: string}} */ problem) =>
        location.assign(`playground.html#c=${problem.C}&${writeProblem(problem)}`),
      );
    else if (marked)
      request("exercise", { task }, (/** @type {{state: ExerciseState}} */ { state }) =>
        result.replaceChildren(mountExercise(state, task)),
      );
    else
      request("worked", { task }, (/** @type {{solution: WorkedSolution}} */ { solution }) =>
        result.replaceChildren(openSolution(solution, typeset)),
      );
  }

  return {
    el,
    follow(fields) {
      points.value = fields.get("points")?.slice(0, LONGEST + 1) ?? "";
      for (const input of [C, ...parameters])
        input.value = fields.get(input.name)?.slice(0, 81) ?? usual[input.name] ?? "";
      const unknown = choose(kernel, fields.get("kernel") ?? KERNELS[0].name);
      showParameters();
      if (unknown) refuse(unknown);
      else open(fields.has("mark") ? "mark_it" : "work_it");
    },
  };
}
