/** Everything that opens on request: panels, editing, full screen and the download. */

import { button, html, reveal, set } from "./dom.js";
import { download } from "./download.js";
import { kernelTools } from "./kernel-tools.js";
import { offered } from "./panels/index.js";

export const VIEWS = ["alpha", "timeline", "hinge", "objective", "ghost", "guess", "smo"];

/** @type {(name: string, ...controls: Element[]) => HTMLDivElement} */
const row = (name, ...controls) =>
  html(
    "div",
    { class: "svm-row-of-tools", role: "group", "aria-label": name },
    html("span", { "aria-hidden": true }, name),
    html("div", {}, ...controls),
  );

/** @type {(app: App, editor: import("./editing.js").Editor, session: import("./session.js").Session) => Part} */
function dataTools(app, editor, session) {
  const options = app.settings.datasets.map((name) => html("option", { value: name }, name));
  const own = html("option", { value: "" }, app.say("own_data"));
  const picker = html(
    "select",
    { name: "dataset", "aria-label": app.say("dataset") },
    own,
    ...options,
  );
  picker.addEventListener("change", () => session.load(picker.value || null));
  const snap = button("snap", app.say("snap"), () => {
    editor.snap = !editor.snap;
    app.draw();
  });
  const placing = [
    button("add-positive", app.say("add_positive"), () => editor.add(1)),
    button("add-negative", app.say("add_negative"), () => editor.add(-1)),
    snap,
  ];
  const hint = html(
    "p",
    { class: "svm-key" },
    app.say("edit_hint") + app.say("space") + app.say("keys"),
  );
  const reset = button("reset", app.say("reset"), () => session.load(app.points.source ?? null));
  return {
    el: row(app.say("data"), picker, ...placing, reset, hint),
    draw() {
      if (!app.stale) picker.value = app.points.source ?? "";
      set(snap, { "aria-pressed": editor.snap });
      for (const control of [...placing, hint]) reveal(control, editor.canPlace);
    },
  };
}

/**
 * @param {App} app
 * @param {import("./editing.js").Editor} editor
 * @param {HTMLElement} root
 * @param {() => void} copy
 */
export function tools(app, editor, root, copy) {
  const { session } = app;
  const toggles = VIEWS.map((name) => button(name, app.say(name), () => app.toggle(name)));
  const fullScreen = button("full-screen", app.say("full_screen"), () => {
    if (document.fullscreenElement === root) return document.exitFullscreen();
    more.click(); // the tools would crowd the picture
    root.requestFullscreen().catch(() => app.tell(app.say("no_full_screen")));
  });
  reveal(fullScreen, document.fullscreenEnabled);
  const save = button("download", app.say("download"), () =>
    download(app, root, editor.picture().el),
  );
  /** @type {Part[]} */
  const parts = [];
  if (session) {
    const { controls, draw } = kernelTools(app, session);
    parts.push(dataTools(app, editor, session), { el: row(app.say("kernel"), ...controls), draw });
  }
  const el = html("div", { class: "svm-tools" }, row(app.say("show"), ...toggles));
  const outputs = [fullScreen, save, ...(session ? [button("copy", app.say("copy"), copy)] : [])];
  el.append(...parts.map((part) => part.el), row(app.say("present"), ...outputs));

  let open = false;
  const more = button("more", app.say("more"), () => {
    open = !open;
    app.draw();
  });
  // Beside the slider, since a point can be dragged without ever opening the tools.
  const undo = button("undo", app.say("undo"), () => {
    session?.undo();
    // The button is about to vanish, and JupyterLab would take the next key for a command.
    if (!session?.history.length) editor.picture().el.focus({ preventScroll: true });
  });

  function draw() {
    reveal(el, open);
    reveal(undo, app.session?.history.length);
    for (const part of parts) reveal(part.el, app.session);
    set(more, { "aria-expanded": open });
    toggles.forEach((toggle, k) => {
      set(toggle, { "aria-pressed": app.show.has(VIEWS[k]) });
      reveal(toggle, offered(app, VIEWS[k]));
    });
    if (open) for (const part of parts) part.draw();
  }
  return { el, draw, buttons: [undo, more] };
}
