/** Put the views together. Only this file joins them to the store. */

import { download } from "./charts/download.js";
import { hinge } from "./charts/hinge.js";
import { plane } from "./charts/plane.js";
import { editable, undoByKey } from "./controls/editing.js";
import { keeping } from "./controls/keeping.js";
import { slider } from "./controls/slider.js";
import { tools } from "./controls/tools.js";
import { div, html, keepFocus, ownKeys, set } from "./dom.js";
import { MOST_UNCROWDED } from "./model/shared.js";
import { inSlot } from "./model/state.js";
import { card } from "./panels/card.js";
import { panels } from "./panels/index.js";
import * as notes from "./panels/notes.js";
import { roles } from "./panels/roles.js";
import { tabs } from "./panels/tabs.js";

/** @type {(store: Store, settings: Settings) => HTMLElement} */
export function build({ read, act, subscribe }, { language, datasets }) {
  const { say, canEdit } = read();
  const root = html("div", { class: "svm-explorer", role: "group", lang: language });
  // A click on text, or in Safari on a button, gives the focus to the root, so Ctrl+Z still works.
  ownKeys(set(root, { "aria-label": say("title"), tabindex: -1 }));

  /** @type {Callbacks} */
  const on = {
    ...act,
    resize: () => draw(read()),
    addFree: (sign) => picture.add(sign),
    focusPicture: () => picture.el.focus({ preventScroll: true }),
    copy: () => kept.copy(read().points, read().C),
    download: () => download(read(), root, picture.el),
    fullScreen() {
      act.openTools(false);
      if (document.fullscreenElement === root) return document.exitFullscreen();
      root.requestFullscreen().catch(() => act.tell(say("no_full_screen")));
    },
  };
  let { features } = read();
  const choose = () => editable(features > 2 ? hinge(say, on, true) : plane(say, on), say, on);
  let picture = choose();
  const [controls, kept, key] = [slider(say, on), keeping(say, on), notes.classKey(say)];
  const drawer = tools(say, on, canEdit ? datasets : null, root);
  const numbers = [notes.trade(), notes.guessBar(on), notes.readout()];
  const beside = [
    ...[drawer, tabs(say, on), roles(say, on), card(say, on, canEdit), panels(say, on)],
    ...[notes.caption(), notes.scaleNote(say, on, canEdit), notes.hint(say)],
  ];
  const below = [kept, notes.announcer()];
  const elements = (/** @type {Part[]} */ parts) => parts.map(({ el }) => el);
  controls.el.append(div("svm-more", ...drawer.buttons));
  const stage = div("svm-stage", picture.el, key.el);
  const body = div(
    "svm-body",
    stage,
    div("svm-numbers", ...elements(numbers)),
    ...elements(beside),
  );
  root.append(controls.el, body, ...elements(below));

  /** @type {(state: State) => void} */
  const draw = (state) => keepFocus(root, () => drawParts(state), on.focusPicture);

  /** @param {State} state */
  function drawParts(state) {
    // If the explorer grew shorter at the end of a page, the page would scroll under the drag.
    if (state.dragging) root.style.minHeight ||= `${root.offsetHeight}px`;
    else root.style.minHeight = "";
    if (features !== state.features) {
      const old = picture.el;
      features = state.features;
      picture = choose();
      old.replaceWith(picture.el);
    }
    set(root, { "data-c": state.C, "data-features": features });
    root.toggleAttribute("data-stale", state.stale);
    root.toggleAttribute("data-crowded", state.points.y.length > MOST_UNCROWDED);
    const { front, panels } = inSlot(state);
    set(body, {
      "data-front": state.toolsOpen ? "tools" : front,
      "data-panels": panels.length || null,
    });
    for (const part of [picture, controls, key, ...numbers, ...beside, ...below]) part.draw(state);
  }
  undoByKey(root, on);
  subscribe(draw);
  draw(read());
  return root;
}
