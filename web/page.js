/** The saved page: no Python, and the view kept in the address. */

import { App } from "./app.js";
import { watcher } from "./dom.js";
import { parseC } from "./format.js";
import { build } from "./layout.js";
import { VIEWS } from "./tools.js";

/** @param {Element} data The script element in which `save_html` left the scene. */
export function openPage(data) {
  const { settings, scene, C } = JSON.parse(data.textContent ?? "");
  const saved = parseC(String(C)) ?? 1;
  const app = new App(settings, scene, saved);

  function follow() {
    const address = new URLSearchParams(location.hash.slice(1));
    const show = address.get("show")?.split(",") ?? settings.show;
    app.show = new Set(VIEWS.filter((name) => show.includes(name)));
    app.selected = [...app.points.y.keys()].indexOf(Number(address.get("point")) - 1);
    app.setC(parseC(address.get("c") ?? "") ?? saved);
  }

  function record() {
    const C = app.C === Infinity ? "inf" : String(app.C).replace("+", "");
    const point = app.selected < 0 ? "" : `&point=${app.selected + 1}`;
    history.replaceState(null, "", `#c=${C}&show=${[...app.show].join(",")}${point}`);
  }

  follow();
  data.before(build(app));
  addEventListener("hashchange", follow);
  const changed = watcher();
  const moved = () => changed(app.C, app.selected, [...app.show].join());
  let timer = 0;
  moved();
  app.listeners.push(() => {
    if (!moved()) return;
    clearTimeout(timer); // browsers ration changes to the address
    timer = setTimeout(record, 100);
  });
}
