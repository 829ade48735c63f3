/** What Furo's own markup lacks for a screen reader and a keyboard. */

import { set } from "../dom.js";
import { word } from "./config.js";

const NAMES = { "#__navigation": "menu", "#__toc": "contents", ".theme-toggle": "theme" };

export function mendTheme() {
  // Furo has these in English only.
  for (const [selector, key] of Object.entries(NAMES)) {
    for (const node of document.querySelectorAll(selector)) set(node, { "aria-label": word(key) });
  }
  document.querySelector(".skip-to-content")?.replaceChildren(word("skip"));
  for (const caption of document.querySelectorAll(".caption[role=heading]"))
    set(caption, { "aria-level": 2 });
  for (const icon of document.querySelectorAll("symbol > title")) icon.remove();
  // What scrolls sideways must be in reach of the arrow keys.
  const watch = new ResizeObserver((entries) => {
    for (const { target } of entries)
      set(target, { tabindex: target.scrollWidth > target.clientWidth ? 0 : null });
  });
  for (const node of document.querySelectorAll("article :is(pre, .table-wrapper, .svm-output)"))
    watch.observe(node);
}
