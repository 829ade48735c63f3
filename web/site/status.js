/** The note at the foot of the window that says what the engine is doing. */

import { button, div, html, reveal, set, write } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { config, word } from "./config.js";

/** @param {{retry: () => void, cancel: () => void}} on */
export function statusNote(on) {
  const el = formRoot("svm-engine", config.language);
  const [text, bar] = [html("span", { role: "status" }), html("progress")];
  const retry = button("try-again", word("try_again"), on.retry);
  const reload = button("reload", word("reload"), () => location.reload());
  const cancel = button("cancel", word("cancel"), on.cancel);
  el.append(div("svm-engine-text", text, bar), div("svm-buttons", retry, reload, cancel));
  // Nothing outside the element that fills the screen can be seen.
  const place = () => (document.fullscreenElement ?? document.body).append(el);
  addEventListener("fullscreenchange", () => el.isConnected && place());

  // The note comes last in the page. So after a failure the next Tab goes straight to its button,
  // and the focus returns afterwards. Taking the focus unasked would interrupt someone's typing.
  let failed = false;
  /** @type {Element | null} */
  let origin = null;
  addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || event.shiftKey || !failed) return;
    event.preventDefault();
    [failed, origin] = [false, document.activeElement];
    (retry.hidden ? reload : retry).focus();
  });
  function giveBack() {
    const back = origin instanceof HTMLElement || origin instanceof SVGElement ? origin : null;
    if (el.contains(document.activeElement)) back?.focus({ preventScroll: true });
    failed = false;
  }

  return {
    hide() {
      giveBack();
      el.remove();
    },
    /** `state` is a key of the site's words. @param {string} state @param {number} [share] */
    show(state, share) {
      if (!el.isConnected) place();
      if (el.dataset.state !== state) giveBack();
      set(el, { "data-state": state });
      write(text, word(state, { size: config.engine.megabytes }));
      set(bar, { value: share ?? null, "aria-label": text.textContent });
      reveal(bar, ["loading", "starting", "solving"].includes(state));
      reveal(retry, ["cannot_load", "stopped"].includes(state));
      reveal(reload, state === "outdated");
      failed = !(retry.hidden && reload.hidden);
    },
  };
}
