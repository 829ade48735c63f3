/** The entry point: anywidget's `render`, or the start of a saved page. */

import { App } from "../app.js";
import { watcher } from "../dom.js";
import { parseC } from "../format.js";
import { passShortcuts, prepareNotebook, watchPython } from "../hosts/jupyter.js";
import { build } from "../layout.js";
import { openPage } from "../page.js";
import { Session } from "../session.js";

const QUIET = 120; // ms; telling Python of every move would make the slider wait for it

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const scene = () => JSON.parse(String(model.get("_scene")));
  const theirC = () => parseC(String(model.get("C"))) ?? 1;
  const app = new App(/** @type {Settings} */ (model.get("_settings")), scene(), theirC());
  const session = new Session(app, model);
  app.session = session;
  el.append(build(app));
  const unwatch = watchPython(model, el, (connected) => session.setConnected(connected));

  const [moved, toggled] = [watcher(), watcher()];
  let timer = 0;
  function report() {
    try {
      model.set("C", app.C === Infinity ? "inf" : app.C);
      model.save_changes();
    } catch {
      // With no kernel the slider works all the same.
    }
  }
  passShortcuts(el, () => app.C !== theirC() && report());
  moved(app.C);
  toggled([...app.show].join());
  app.listeners.push(() => {
    if (toggled([...app.show].join())) session.send({ type: "view", show: [...app.show] });
    if (!moved(app.C)) return;
    clearTimeout(timer);
    if (app.C !== theirC()) timer = setTimeout(report, QUIET);
  });

  /** @type {[string, (reply: Reply) => void][]} */
  const handlers = [
    ["change:C", () => theirC() !== app.C && app.setC(theirC())],
    ["change:_scene", () => session.receiveScene(scene())],
    ["msg:custom", (reply) => session.receive(reply)],
  ];
  for (const [event, handler] of handlers) model.on(event, handler);
  return () => {
    clearTimeout(timer);
    clearTimeout(session.timer);
    unwatch();
    for (const [event, handler] of handlers) model.off(event, handler);
  };
}

const saved = document.querySelector("body.svm-page > script#svmlib-page");
if (saved) openPage(saved);

export default {
  initialize: (/** @type {{model: Model}} */ { model }) => prepareNotebook(model),
  render,
};
