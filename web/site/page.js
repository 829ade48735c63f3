/** The script of every page: typeset it, and bring to life what the build has left room for. */

import { button, div } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { openSolution } from "../forms/solution.js";
import { currentLink } from "./address.js";
import { config, word } from "./config.js";
import { mountInLesson } from "./exercise.js";
import { mountExplorer } from "./explorer.js";
import { typeset } from "./markdown.js";
import { typesetAll } from "./maths.js";
import { mountPaper } from "./paper.js";
import { mountPlayground } from "./playground.js";
import { asSection, openSections } from "./practice.js";
import { mountSeeds } from "./seeds.js";
import { mountSheet } from "./sheet.js";
import { mendTheme } from "./theme.js";

/** @type {Record<string, (data: never) => HTMLElement>} */
const MOUNTS = {
  explorer: (data) => mountExplorer(data).el,
  exercise: mountInLesson,
  solution: (solution) => openSolution(solution, typeset),
  playground: mountPlayground,
  seeds: asSection(mountSeeds),
  paper: asSection(mountPaper),
  sheet: asSection(mountSheet),
};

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
openSections();
mendTheme();
document.querySelectorAll(".svm-summary").forEach(offerToPrint);

// The other language shows the same problem. Its headings have other names, so a place is dropped.
for (const link of document.querySelectorAll("a.svm-language"))
  link.addEventListener("click", () => {
    /** @type {HTMLAnchorElement} */ (link).hash = currentLink();
  });
