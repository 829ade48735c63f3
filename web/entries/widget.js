/** The explorer: anywidget's module, or the start of a saved page. */

import { prepareNotebook } from "../hosts/jupyter.js";
import { render } from "../hosts/notebook.js";
import { openPage } from "../hosts/page.js";

const saved = document.querySelector("body.svm-page > script#svmlib-page");
if (saved) openPage(saved);

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  render,
};
