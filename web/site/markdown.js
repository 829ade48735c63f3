/** The Markdown of a worked solution's steps. */

import { Marked } from "marked";
import { html } from "../dom.js";
import { typesetAll } from "./maths.js";

/** Sphinx marks up a lesson's formulas in the same way. @type {(tag: "div" | "span", tex: string) => string} */
const formula = (tag, tex) => html(tag, { class: "math" }, tex).outerHTML;

/** @type {(tag: "div" | "span", level: "block" | "inline", pattern: RegExp) => import("marked").TokenizerAndRendererExtension} */
const dollars = (tag, level, pattern) => ({
  name: tag,
  level,
  start: (source) => source.indexOf(level === "block" ? "\n$$" : "$"),
  tokenizer(source) {
    const found = pattern.exec(source);
    return found ? { type: tag, raw: found[0], tex: found[1] } : undefined;
  },
  renderer: ({ tex }) => formula(tag, tex),
});

const reader = new Marked({
  extensions: [
    dollars("div", "block", /^\$\$([^$]+)\$\$/),
    dollars("span", "inline", /^\$([^$]+)\$/),
  ],
  renderer: { html: ({ text }) => html("span", {}, text).innerHTML },
});

/** @type {Typeset} */
export function typeset(markdown, el) {
  el.innerHTML = reader.parse(markdown, { async: false });
  typesetAll(el);
  // A wide table scrolls, so the keyboard must reach it.
  for (const table of el.querySelectorAll("table")) table.tabIndex = 0;
}
