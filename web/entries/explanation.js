/** This runs as a plain script inside a worked solution, so it must export nothing. */

import { addStepButtons } from "../forms/steps.js";
import { showOnArrival } from "../hosts/arrival.js";

const script = document.currentScript;
const root = script?.closest(".svm-explanation");
if (script && root) {
  addStepButtons(root, script.dataset);
  showOnArrival(root);
}
