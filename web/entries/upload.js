/**
 * The file button and the paste box of `upload()`. Nothing over the limit leaves the browser.
 * They head the form, so they also say when it has lost its Python, or is old.
 */

import { html } from "../dom.js";
import { laidOut, prepareNotebook, watchPython } from "../hosts/jupyter.js";
import { guardKeys, runsCell } from "../hosts/keys.js";
import { noteIfOld } from "../hosts/reruns.js";

const PATIENCE = 3000; // ms
const BUTTON = { type: "button", class: "jupyter-button", style: "width:auto;flex:none" };

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const text = /** @type {Record<string, string>} */ (model.get("text"));
  const input = html("input", { type: "file", hidden: "" });
  const choose = html("button", BUTTON, text.choose_file);
  const use = html("button", BUTTON, text.use_pasted);
  const cells = html("textarea", { rows: 3, wrap: "off", placeholder: text.paste_here });
  cells.ariaLabel = text.paste_here;
  const box = html("div", { class: "svm-paste" }, cells);
  const status = html("div", { "aria-live": "polite" });
  el.append(html("div", { class: "svm-sources" }, input, choose, box, use), status);
  el.classList.add("svm-upload");
  noteIfOld(model, el);
  const offline = html("p", { role: "status" }, text.offline);
  const unwatch = watchPython(model, el, (connected) =>
    connected ? offline.remove() : el.prepend(offline),
  );

  let timer = 0;
  function settle() {
    clearTimeout(timer);
    status.textContent = "";
  }

  /** @type {(content: Blob, name: string | null) => Promise<void>} */
  async function send(content, name) {
    settle();
    const fits = content.size <= Number(model.get("limit"));
    // Python is told of a file that is too large or cannot be opened, but gets no bytes.
    const bytes = fits ? await content.arrayBuffer().catch(() => null) : null;
    clearTimeout(timer);
    timer = setTimeout(() => status.replaceChildren(text.no_answer), PATIENCE);
    try {
      model.send({ name, size: content.size }, undefined, bytes ? [bytes] : []);
    } catch {
      status.textContent = text.no_answer;
    }
  }

  // The parent is the whole form, with its pickers.
  laidOut(el).then(() => guardKeys(el.parentElement ?? el));
  cells.addEventListener("keydown", (event) => runsCell(event) && use.click());
  choose.addEventListener("click", () => input.click());
  use.addEventListener("click", () => send(new Blob([cells.value]), null));
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) send(file, file.name);
    input.value = ""; // or choosing the same file again would be no change
  });
  model.on("msg:custom", settle);
  return () => {
    settle();
    unwatch();
    model.off("msg:custom", settle);
  };
}

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  render,
};
