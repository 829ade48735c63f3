/** The view as the part of an address after #. Links that people have stored must keep working. */

import { parseC, plainC } from "./format.js";
import { canGuessOn } from "./guess.js";
import { numberOf, numbersOf } from "./points.js";
import { VIEWS } from "./shared.js";

/** @param {State} state */
export function toLink({ C, show, points, selected, run, step, guessing, guess, revealed }) {
  const parts = [
    `c=${plainC(C)}`,
    `show=${show}`,
    selected >= 0 && `point=${numberOf(points, selected)}`,
    run && show.includes("smo") && step !== 1 && `step=${step}`,
    guessing && guess && `guess=${[...guess.ends.flat(), guess.half]}`,
    guessing && revealed && "reveal=1",
  ];
  return parts.filter(Boolean).join("&").replaceAll("+", "");
}

/**
 * Undo the percent-encoding that some programs add to a whole link. It shows as a link with no
 * "=", or as an escape that is itself escaped. Escapes beyond ASCII are left to URLSearchParams.
 * @param {string} link
 */
export function decodeLink(link) {
  const encoded = !link.includes("=") || /%25[\da-f]{2}/i.test(link);
  return encoded ? link.replace(/%[0-7][\da-f]/gi, decodeURIComponent) : link;
}

/** @type {(text: string) => number} */
const toNumber = (text) => (text.trim() ? Number(text) : Number.NaN);

/**
 * Null unless the text is a line that the handles could give.
 * @type {(text: string, points: Points) => Guess | null}
 */
function readGuess(text, { X }) {
  const values = text.split(",").map(toNumber);
  if (values.length !== 5 || !values.every((value) => Math.abs(value) < 1e150)) return null;
  const [ends, half] = [[values.slice(0, 2), values.slice(2, 4)], values[4]];
  const [sideways, upward] = [0, 1].map((j) => ends[0][j] !== ends[1][j]);
  const line = X[0].length === 1 ? upward && !sideways : upward || sideways;
  return line && half > 1e-150 ? { ends, half } : null;
}

/**
 * What a link leaves out or gets wrong is as it was saved.
 * @type {(link: string, saved: Opening) => Linked}
 */
export function fromLink(link, { settings, scene: { points, smo }, C }) {
  const fields = new URLSearchParams(decodeLink(link));
  /** @type {string[]} */
  const unread = [];
  /** @type {<T>(name: string, parse: (text: string) => T | null) => T | null} */
  function take(name, parse) {
    // In an address + stands for a space, but not in 1e+3.
    const text = fields.get(name)?.replace(/([\d.]e) (?=\d)/gi, "$1+");
    fields.delete(name);
    const value = text === undefined ? null : parse(text);
    if (text && value === null) unread.push(`${name}=${text}`);
    return value;
  }
  /** @type {(values: number[]) => (text: string) => number | null} */
  const placeIn = (values) => (text) => {
    const index = values.indexOf(toNumber(text));
    return index < 0 ? null : index;
  };

  const wanted = take("c", parseC) ?? C;
  const names = take("show", (text) => text.split(/[, ]/).filter(Boolean)) ?? settings.show;
  unread.push(...names.filter((name) => !VIEWS.includes(name)).map((name) => `show=${name}`));
  const guessing = names.includes("guess") && canGuessOn(points);
  const steps = smo ? [...Array(smo.steps.length + 1).keys()] : [];
  return {
    C: wanted,
    show: VIEWS.filter((name) => names.includes(name)),
    selected: take("point", placeIn(numbersOf(points))) ?? -1,
    step: take("step", placeIn(steps)) ?? 1,
    guess: take("guess", (text) => (guessing ? readGuess(text, points) : null)),
    revealed: Boolean(take("reveal", placeIn(guessing ? [0, 1] : [0]))),
    unread: [...unread, ...[...fields].map(([name, text]) => (text ? `${name}=${text}` : name))],
  };
}
