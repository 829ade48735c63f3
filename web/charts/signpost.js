/** An arrow to a straight boundary, or to its band, that lies wholly outside the picture. */

import { reveal, set, svg, write } from "../dom.js";
import { at, label } from "./chart.js";
import { corners, gradient } from "./lines.js";

/** @param {Say} say */
export function signpost(say) {
  const [arrow, words] = [svg("path"), label(0, 0, "", "start", "")];
  const el = svg("g", { class: "svm-signpost", hidden: "" }, arrow, words);

  /** @type {(frame: Frame, line?: Line) => void} */
  function draw(frame, line) {
    const around = line?.w.some(Boolean) ? corners(frame, line.w) : [];
    // The boundary lies where w·x is from −high to −low: above all four corners, or below them.
    const way =
      line &&
      Number(around.every(({ f }) => f < -line.high)) -
        Number(around.every(({ f }) => f > -line.low));
    reveal(el, way);
    if (!line || !way) return;
    const { em, left, top } = frame;
    const nearest = around.reduce((best, next) => (way * next.f > way * best.f ? next : best));
    const inward = nearest.x === left ? 1 : -1;
    const [x, y] = [nearest.x + inward * em, nearest.y + (nearest.y === top ? em : -em)];
    const [dx, dy] = gradient(frame, line.w).map((part) => way * part);
    const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
    set(arrow, {
      d: "M-.7,-.1H0V-.4L.7,0L0,.4V.1H-.7z",
      transform: `translate(${at(x, y)}) rotate(${turn.toFixed(1)}) scale(${em})`,
    });
    set(words, {
      x: x + inward * em,
      y: y + 0.33 * em,
      "text-anchor": inward > 0 ? "start" : "end",
    });
    write(words, say(line.low < line.high ? "to_band" : "to_boundary"));
  }
  return { el, draw };
}
