/** The script of every page: typeset it, and bring to life what the build has left room for. */

import { button, div } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { openSolution } from "../forms/solution.js";
import { currentLink, followLink, readLink } from "./address.js";
import { config, word } from "./config.js";
import { mountExercise } from "./exercise.js";
import { mountExplorer } from "./explorer.js";
import { typeset } from "./markdown.js";
import { typesetAll } from "./maths.js";
import { mountPaper } from "./paper.js";
import { mountPlayground } from "./playground.js";
import { mountSeeds } from "./seeds.js";
import { mountSheet } from "./sheet.js";

/** The forms of the practice page. @type {Section[]} */
const sections = [];

/** @type {<T>(mount: (data: T) => Section) => (data: T) => HTMLElement} */
const listed = (mount) => (data) => sections[sections.push(mount(data)) - 1].el;

/** @type {Record<string, (data: never) => HTMLElement>} */
const MOUNTS = {
  explorer: (data) => mountExplorer(data).el,
  exercise: ({ state, task }) => mountExercise(state, task),
  solution: (solution) => openSolution(solution, typeset),
  playground: mountPlayground,
  seeds: listed(mountSeeds),
  paper: listed(mountPaper),
  sheet: listed(mountSheet),
};

/** The address describes one of the forms, and is told apart by that form's own field. */
function openSection() {
  const fields = new URLSearchParams(readLink());
  const section = sections.find(({ el }) => fields.get(el.dataset.section ?? "") !== null);
  if (!readLink().includes("=") || !section) return;
  section.follow(fields);
  section.el.closest("section")?.scrollIntoView({ behavior: "instant" });
}

/** @param {Element} summary */
function offerToPrint(summary) {
  const bar = formRoot("svm-print", config.language);
  function printAlone() {
    summary.classList.add("svm-printed");
    addEventListener("afterprint", () => summary.classList.remove("svm-printed"), { once: true });
    print();
  }
  bar.append(div("svm-buttons", button("print", word("print_summary"), printAlone)));
  summary.before(bar);
}

typesetAll(document.body);
for (const el of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".svm-mount"))) {
  const data = /** @type {never} */ (JSON.parse(el.querySelector("script")?.text ?? ""));
  el.replaceChildren(MOUNTS[el.dataset.kind ?? ""](data));
}
followLink(openSection);
document.querySelectorAll(".svm-summary").forEach(offerToPrint);

// The other language shows the same problem. Its headings have other names, so a place is dropped.
for (const link of document.querySelectorAll("a.svm-language"))
  link.addEventListener("click", () => {
    /** @type {HTMLAnchorElement} */ (link).hash = currentLink().includes("=") ? currentLink() : "";
  });
