/** A reader's answers and hints, kept for each problem. */

import { ROLES } from "../model/shared.js";
import { inBrowser, inTab } from "./storage.js";

/** The same in each language, and however the points are spaced. @param {Task} task */
export function nameOf(task) {
  const tidy = (/** @type {string} */ text) =>
    text
      .trim()
      .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
      .replace(/ ?, ?/g, ",");
  const parts = Object.entries(task).map(([name, text]) => `${name}=${tidy(text)}`);
  return parts.sort().join("&");
}

/** Take only what the sheet's boxes and pickers can show. @type {(sheet: Sheet, answers: unknown) => Answers} */
function fitted({ boxes, pickers }, answers) {
  const given = Object(answers);
  const texts = boxes.map(({ name }) => [name, typeof given[name] === "string" ? given[name] : ""]);
  const roles = pickers.map((_, i) => ROLES.find((role) => role === given.roles?.[i]) ?? "");
  return { ...Object.fromEntries(texts), roles };
}

/** It holds none of the page's words, so either language can show it. @param {Task} task @param {Sheet} sheet */
export function workOn(task, sheet) {
  const name = nameOf(task);
  const { answers, hints } = Object(inBrowser.read(`work ${name}`));
  /** @type {Work} */
  const kept = {
    title: sheet.title,
    answers: fitted(sheet, answers),
    hints: Number.isInteger(hints) && hints > 0 ? hints : 0,
    solutionOpen: false,
  };
  const asText = (/** @type {unknown} */ typed) => JSON.stringify(fitted(sheet, typed));
  return {
    kept,
    wasChecked: inTab.read(`checked ${name}`) === asText(answers),
    keep: (/** @type {Work} */ { answers, hints }) =>
      inBrowser.write(`work ${name}`, { answers, hints }),
    keepChecked: (/** @type {unknown} */ typed) => inTab.write(`checked ${name}`, asText(typed)),
  };
}
