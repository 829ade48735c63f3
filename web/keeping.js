/** Keeping edited points: their Python text, and the note that Python is gone. */

import { button, html, ownKeys, reveal, watcher, write } from "./dom.js";

/**
 * A cell that makes this explorer again.
 * @param {App} app
 */
function pythonText({ points: { X, y, labels, names, kernel }, C }) {
  const list = (/** @type {unknown[]} */ values) => `[${values.join(", ")}]`;
  const rows = `[\n${X.map((x) => `    ${list(x)},\n`).join("")}]`;
  const columns = names && list(names.map((name) => JSON.stringify(name)));
  const options = [`C=${C === Infinity ? 'float("inf")' : C}`];
  if (kernel) {
    const { name, ...parameters } = kernel;
    const given = Object.entries(parameters).map(([key, value]) => `${key}=${value}`);
    options.push(`kernel=${name}(${given.join(", ")})`);
  }
  return [
    ...(names ? ["import pandas as pd"] : []),
    `from svmlib import ${kernel ? `${kernel.name}, ` : ""}explore`,
    "",
    `X = ${names ? `pd.DataFrame(${rows}, columns=${columns})` : rows}`,
    `y = ${list(y.map((sign) => labels?.[sign > 0 ? 1 : 0]))}`,
    `explore(X, y, ${options.join(", ")})`,
  ].join("\n");
}

/** @param {App} app */
export function keeping(app) {
  const text = html("textarea", { readonly: "", rows: 6, "aria-label": app.say("copy") });
  reveal(ownKeys(text), false);
  async function copy() {
    text.value = pythonText(app);
    try {
      await navigator.clipboard.writeText(text.value);
      app.tell(app.say("copied"));
    } catch {
      // A page served over plain HTTP has no clipboard.
      reveal(text, true);
      app.tell(app.say("copy_by_hand"));
      text.focus();
      text.select();
    }
  }
  const [words, rescue] = [html("p", { role: "status" }), button("rescue", app.say("copy"), copy)];
  const note = html("div", { class: "svm-offline" }, words, rescue);
  const el = html("div", { class: "svm-keeping" }, note, text);
  const changed = watcher();

  function draw() {
    if (changed(app.points)) reveal(text, false);
    const edited = Boolean(app.scene.request);
    reveal(el, app.offline || !text.hidden);
    reveal(note, app.offline);
    reveal(rescue, edited);
    write(words, app.offline ? app.say(edited ? "offline_edited" : "offline") : "");
  }
  return { el, draw, copy };
}
