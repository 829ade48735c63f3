/** Typeset each `.math` element, and keep every formula within the page's width. */

import katex from "katex";
import { div } from "../dom.js";
import { rowsOf } from "./rows.js";

const KEEPS_ALIGNMENT = 0.85; // a formula shrinks so far before it is broken into lines
const SMALLEST = 0.3;
const PUNCTUATION = /^[,.;:?)，。；：？、）]/;

/** @type {(tex: string, el: HTMLElement, displayMode?: boolean) => HTMLElement} */
function draw(tex, el, displayMode = false) {
  katex.render(tex, el, { displayMode, strict: false, throwOnError: false });
  return el;
}

/** KaTeX never breaks within braces. @param {string[]} pieces */
function drawRow(pieces) {
  const tex = pieces.map((piece) => `{${piece}}`).join("\\allowbreak");
  return draw(`\\displaystyle ${tex}`, div("svm-math-row"));
}

/** The share of its content that a block has room for. @param {HTMLElement} block */
const room = ({ clientWidth, scrollWidth }) =>
  scrollWidth > clientWidth + 2 ? clientWidth / scrollWidth : 1;

/** @param {HTMLElement} block A displayed formula, or a paragraph with formulas. */
function fit(block) {
  const { tex } = block.dataset;
  if (!block.clientWidth) return;
  block.style.removeProperty("--fit");
  if (tex && block.querySelector(".svm-math-row")) draw(tex, block, true);
  if (tex && room(block) < KEEPS_ALIGNMENT) block.replaceChildren(...rowsOf(tex).map(drawRow));
  for (let size = 1; room(block) < 1 && size > SMALLEST; ) {
    size *= 0.99 * room(block);
    block.style.setProperty("--fit", String(size));
  }
}

/** @type {WeakMap<Element, number>} */
const widths = new WeakMap();
const resized = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (widths.get(target) === contentRect.width) continue;
    widths.set(target, contentRect.width);
    // Fitting changes the height, which an observer may not do to what it observes.
    requestAnimationFrame(() => fit(/** @type {HTMLElement} */ (target)));
  }
});
document.fonts.addEventListener("loadingdone", () => {
  for (const block of document.querySelectorAll(".svm-fitted"))
    fit(/** @type {HTMLElement} */ (block));
});

/** A `div` holds a displayed formula, and a `span` one within a line. @param {Element} root */
export function typesetAll(root) {
  for (const el of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".math"))) {
    const [tex, displayed] = [el.textContent ?? "", el.tagName === "DIV"];
    if (displayed) el.dataset.tex = tex;
    else if (PUNCTUATION.test(el.nextSibling?.nodeValue ?? "")) el.classList.add("svm-punctuated");
    draw(tex, el, displayed);
    if (el.closest("table")) continue; // a table scrolls, and keeps the size of its text
    const block = el.closest("p, li, div") ?? root;
    block.classList.add("svm-fitted");
    resized.observe(block);
  }
}
