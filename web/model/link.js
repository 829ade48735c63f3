/** The view as the part of an address after #. Links that people have stored must keep working. */

import { parseC, plainC } from "./format.js";
import { VIEWS } from "./shared.js";

/** @param {State} state */
export function toLink({ C, show, selected }) {
  const point = selected < 0 ? "" : `&point=${selected + 1}`;
  return `c=${String(plainC(C)).replace("+", "")}&show=${show.join(",")}${point}`;
}

/** What a link leaves out or gets wrong is as it was saved. @param {string} link @param {Opening} saved */
export function fromLink(link, { settings, scene, C }) {
  const fields = new URLSearchParams(link);
  const show = fields.get("show")?.split(",") ?? settings.show;
  return {
    C: parseC(fields.get("c") ?? "") ?? C,
    show: VIEWS.filter((name) => show.includes(name)),
    selected: [...scene.points.y.keys()].indexOf(Number(fields.get("point")) - 1),
  };
}
