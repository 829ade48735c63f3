/** Put the parts together. */

import style from "../svmlib/view/style.json";
import { caption } from "./caption.js";
import { card } from "./card.js";
import { html, set } from "./dom.js";
import { Editor } from "./editing.js";
import { guessBar } from "./guess.js";
import { hinge } from "./hinge.js";
import { keeping } from "./keeping.js";
import { legend, readout } from "./legend.js";
import { panels } from "./panels/index.js";
import { plane } from "./plane.js";
import { scaleNote } from "./scale.js";
import { slider } from "./slider.js";
import { tools } from "./tools.js";

/** @param {App} app */
export function build(app) {
  const root = html("div", { class: "svm-explorer", role: "group", lang: app.settings.language });
  set(root, { "aria-label": app.say("title") });
  for (const [name, light] of Object.entries(style.light)) {
    const dark = style.dark[/** @type {keyof typeof style.dark} */ (name)];
    root.style.setProperty(`--${name}`, `light-dark(${light}, ${dark})`);
  }

  const choose = () => (app.features > 2 ? hinge(app, true) : plane(app));
  let [picture, features] = [choose(), app.features];
  const editor = new Editor(app, () => picture);
  const kept = keeping(app);
  const [controls, drawer, side] = [slider(app), tools(app, editor, root, kept.copy), panels(app)];
  const below = [
    legend(app),
    readout(app),
    caption(app),
    guessBar(app),
    card(app, editor),
    scaleNote(app),
  ];
  controls.el.append(html("div", { class: "svm-more" }, ...drawer.buttons));
  const stage = html("div", { class: "svm-stage" }, picture.el, ...below.map(({ el }) => el));
  root.append(controls.el, drawer.el, kept.el, html("div", { class: "svm-body" }, stage, side.el));

  app.listeners.push(() => {
    if (features !== app.features) {
      const old = picture.el;
      [picture, features] = [choose(), app.features];
      old.replaceWith(picture.el);
      editor.attach(picture);
    }
    set(root, { "data-c": app.C, "data-features": features });
    root.toggleAttribute("data-stale", app.stale);
    root.toggleAttribute("data-crowded", app.points.y.length > 150);
    for (const part of [picture, controls, drawer, kept, side, ...below]) part.draw();
  });
  editor.attach(picture);
  app.draw();
  return root;
}
