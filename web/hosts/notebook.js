/** The notebook: messages go through anywidget's model. */

import { openLive } from "../explorer.js";
import { watcher } from "../model/identity.js";
import { showOnArrival } from "./arrival.js";
import { channelTo, watchPython } from "./jupyter.js";
import { guardKeys } from "./keys.js";
import { noteIfOld } from "./reruns.js";

/** @param {{model: Model, el: HTMLElement}} widget */
export function render({ model, el }) {
  const scene = () => JSON.parse(String(model.get("_scene")));
  const settings = /** @type {Settings} */ (model.get("_settings"));
  const { send, keep } = channelTo(model);
  /** @type {Channel} */
  const channel = {
    send,
    keep: (name, value) =>
      name === "C"
        ? keep(name, value)
        : keep("_settings", { .../** @type {Settings} */ (model.get("_settings")), [name]: value }),
  };
  const explorer = openLive({ settings, scene: scene(), C: model.get("C") }, channel);
  el.append(explorer.el);
  showOnArrival(explorer.el);
  const unwatch = watchPython(model, el, explorer.setConnected);
  guardKeys(explorer.el, explorer.flush);
  noteIfOld(model, el);
  const changed = watcher();
  changed(model.get("_scene"));
  const passScene = () => changed(model.get("_scene")) && explorer.receiveScene(scene());
  const handlers = Object.entries({
    "change:C"() {
      passScene(); // first, or a C that the new path has lowered would pass for a chosen one
      explorer.receiveC(model.get("C"));
    },
    "change:_scene": passScene,
    "msg:custom": explorer.receive,
  });
  for (const [event, handler] of handlers) model.on(event, handler);
  return () => {
    explorer.close();
    unwatch();
    for (const [event, handler] of handlers) model.off(event, handler);
  };
}
