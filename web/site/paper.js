/** The form for a past paper's problem. svmlib/view/site/paper.py reads what is typed. */

import { button, div, html, reveal } from "../dom.js";
import { openSolution } from "../forms/solution.js";
import { KERNELS } from "../model/kernels.js";
import { word } from "./config.js";
import { withEnds } from "./ends.js";
import { ask } from "./engine.js";
import { mountExercise } from "./exercise.js";
import { box, choose, field, menu, submit } from "./fields.js";
import { typeset } from "./markdown.js";
import { writeProblem } from "./problem.js";
import { section } from "./section.js";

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
  let marked = false; // whether it opens as a form, or as a worked solution
  const actions = ["work_it", "mark_it"].map((name) => {
    const action = submit(name, word(name));
    action.addEventListener("click", () => {
      marked = name === "mark_it";
    });
    return action;
  });
  const controls = [
    field(word("points"), points),
    div("svm-c-field", field("C", C), html("span", {}, word("c_hint"))),
    field(word("kernel"), kernel),
    ...parameters.map((input) => field(word(input.name), input)),
    div("svm-buttons svm-actions", ...actions, button("explore_it", word("explore_it"), explore)),
  ];
  const read = () => ({ ...typed(), ...(marked && { mark: "1" }) });
  const { part, show, refuse, when } = section(["points"], controls, { read, fill, open });
  // Enter in a box presses the first button, which would give away the answer to one who is trying.
  for (const input of [C, ...parameters])
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      input.form?.requestSubmit();
    });

  const applies = (/** @type {HTMLInputElement} */ { name }) =>
    name in KERNELS[kernel.selectedIndex].parameters;
  function showParameters() {
    for (const input of parameters) reveal(input.parentElement ?? input, applies(input));
  }
  kernel.addEventListener("change", showParameters);
  showParameters();

  /** @returns {Task} */
  function typed() {
    const used = [points, C, kernel, ...parameters.filter(applies)];
    return Object.fromEntries(used.map(({ name, value }) => [name, value]));
  }

  /** @param {URLSearchParams} fields */
  function fill(fields) {
    points.value = fields.get("points")?.slice(0, LONGEST + 1) ?? "";
    for (const input of [C, ...parameters])
      input.value = fields.get(input.name)?.slice(0, 81) ?? usual[input.name] ?? "";
    marked = fields.has("mark");
    const unknown = choose(kernel, fields.get("kernel") ?? KERNELS[0].name);
    showParameters();
    return unknown;
  }

  /** @type {<T>(kind: string, take: (answer: T) => void) => void} */
  function request(kind, take) {
    if (points.value.length > LONGEST) refuse(word("paper_too_long", { limit: LONGEST }));
    else when(ask(kind, { task: typed() }), take);
  }

  /** @param {boolean} asked A worked solution waits for it, since new points may be a problem to try. */
  function open(asked) {
    if (marked)
      request("exercise", (/** @type {{state: ExerciseState}} */ { state }) =>
        show(mountExercise(state, typed())),
      );
    else if (asked)
      request("worked", (/** @type {{solution: WorkedSolution}} */ { solution }) =>
        show(openSolution(solution, typeset)),
      );
  }

  function explore() {
    request("points", (/** @type {Points & {C: string}} */ problem) =>
      location.assign(`playground.html#${withEnds(`c=${problem.C}&${writeProblem(problem)}`)}`),
    );
  }
  return part;
}
