/** The picture as an SVG file that stands alone, with its labels, the roles and the numbers. */

import { html, set, svg } from "../dom.js";
import { decimal } from "../model/format.js";
import { roleFacts } from "../model/numbers.js";
import { label } from "./chart.js";

const PAINT = `fill fill-opacity fill-rule stroke stroke-width stroke-dasharray stroke-opacity
  stroke-linecap stroke-linejoin opacity stop-color font-size font-weight paint-order`.split(/\s+/);

/**
 * Copy a drawing with the stylesheet's colours written into it.
 * @param {Element} original
 */
function frozen(original) {
  const copy = /** @type {Element} */ (original.cloneNode(true));
  const targets = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach((source, k) => {
    const style = getComputedStyle(source);
    const paint = PAINT.map((name) => [name, style.getPropertyValue(name).replaceAll('"', "")]);
    set(targets[k], { ...Object.fromEntries(paint), style: null, tabindex: null });
    if (style.display === "none" && source.hasAttribute("hidden")) targets[k].remove();
  });
  // Drawing programs do not read a foreignObject.
  for (const kept of copy.querySelectorAll("foreignObject"))
    kept.replaceWith(...kept.querySelectorAll("svg > g"));
  return set(copy, { style: null, class: null, tabindex: null });
}

/** @type {(state: State, root: HTMLElement, picture: SVGSVGElement) => void} */
export function download(state, root, picture) {
  const { say, path, C, kernel } = state;
  const { width, height } = picture.getBoundingClientRect();
  const { color, backgroundColor, fontFamily, fontSize } = getComputedStyle(root);
  const em = Number.parseFloat(fontSize);
  const [side, line, mark] = [0.6 * em, 1.5 * em, 1.15 * em];
  const file = svg("svg", { "font-family": fontFamily, "font-size": em, fill: color });
  file.append(svg("rect", { width: "100%", height: "100%", fill: backgroundColor }));
  const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  ruler.font = `${fontSize} ${fontFamily}`;
  let [top, right] = [em / 2, width + side];

  /** Set entries in lines as wide as the picture. @param {{text: string, colour?: string, swatches?: Element[]}[]} entries */
  function flow(entries) {
    let x = side;
    for (const { text, colour = color, swatches = [] } of entries.filter(({ text }) => text)) {
      const indent = swatches.length && swatches.length * mark + 0.3 * em;
      const length = indent + ruler.measureText(text).width;
      if (x > side && x + length > side + width) [x, top] = [side, top + line];
      swatches.forEach((swatch, k) => {
        const y = top + (line - mark) / 2;
        file.append(set(frozen(swatch), { x: x + k * mark, y, width: mark, height: mark }));
      });
      file.append(
        set(label(x + indent, top + line / 2 + 0.35 * em, text, "start"), { fill: colour }),
      );
      right = Math.max(right, x + length);
      x += length + 1.3 * em;
    }
    top += line;
  }
  const entries = (/** @type {string} */ selector) =>
    Array.from(root.querySelectorAll(`${selector} > *`))
      .filter((node) => getComputedStyle(node).display !== "none")
      .map((node) => ({
        text: node.textContent,
        colour: getComputedStyle(node).color,
        swatches: [...node.querySelectorAll("svg")],
      }));

  const named = kernel.caption(say);
  flow([{ text: `C = ${path?.label(C) ?? decimal(C)}` }, { text: named }]);
  file.append(set(frozen(picture), { x: side, y: top, width, height }));
  top += height;
  flow(entries(".svm-classes").filter(({ text }) => text !== named));
  const counted = roleFacts(state);
  flow(entries(".svm-roles ul").map(({ swatches }, role) => ({ swatches, text: counted[role] })));
  flow([...entries(".svm-trade:not([hidden])"), ...entries(".svm-readout")]);
  const size = { width: right + side, height: top + em / 2 };
  set(file, { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  const blob = new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
  const href = URL.createObjectURL(blob);
  html("a", { href, download: "svm.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
