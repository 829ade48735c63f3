/** The picture as an SVG file that stands alone, with its legend and its numbers. */

import { html, set, svg } from "../dom.js";
import { decimal } from "../model/format.js";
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
  return set(copy, { style: null, class: null, tabindex: null });
}

/** @type {(state: State, root: HTMLElement, picture: SVGSVGElement) => void} */
export function download({ path, C }, root, picture) {
  const origin = picture.getBoundingClientRect();
  const { color, backgroundColor, fontFamily, fontSize } = getComputedStyle(root);
  const em = Number.parseFloat(fontSize);
  const [top, side] = [1.8 * em, 0.6 * em];
  const file = svg("svg", { "font-family": fontFamily, "font-size": em, fill: color });
  file.append(svg("rect", { width: "100%", height: "100%", fill: backgroundColor }));
  file.append(label(side + origin.width / 2, 1.4 * em, `C = ${path?.label(C) ?? decimal(C)}`));
  let bottom = 0;
  // Everything keeps the place that the page gave it.
  for (const node of [picture, ...root.querySelectorAll(".svm-legend li > *, .svm-readout > *")]) {
    const { left, top: y, width, height } = node.getBoundingClientRect();
    if (!width) continue;
    const place = { x: left - origin.left + side, y: y - origin.top + top, width, height };
    const words = label(place.x, place.y + height / 2 + 0.35 * em, node.textContent ?? "", "start");
    file.append(node instanceof SVGElement ? set(frozen(node), place) : words);
    bottom = Math.max(bottom, place.y + height + em / 2);
  }
  const right = origin.width + 2 * side;
  set(file, { width: right, height: bottom, viewBox: `0 0 ${right} ${bottom}` });
  const blob = new Blob([new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
  const href = URL.createObjectURL(blob);
  html("a", { href, download: "svm.svg" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
