/** One part of the practice page: its boxes, and under them what they describe and nothing else. */

import { div, html, write } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { writeLink } from "./address.js";
import { config } from "./config.js";
import { inTab } from "./storage.js";

const PAUSE = 500; // ms without typing, after which what was open is opened from the new boxes

/** The results in the order in which they were opened. @type {HTMLElement[]} */
let results = [];

/** See print.css. */
function choosePrinted() {
  const last = results.filter((result) => result.hasChildNodes()).at(-1);
  for (const result of results) result.classList.toggle("svm-printed", result === last);
}

/**
 * `names` are the fields that tell its links from those of the other parts.
 * @param {string[]} names @param {Node[]} controls @param {Boxes} boxes
 */
export function section(names, controls, boxes) {
  const form = html("form", { class: "svm-choices", autocomplete: "off" }, ...controls);
  const problem = html("p", { class: "svm-problem", role: "alert" });
  const [head, result] = [formRoot("svm-chooser", config.language), div("svm-result")];
  head.append(form, problem);
  const el = html("div", { "data-section": names[0] }, head, result);
  const key = `section ${names[0]}`;
  let [isOpen, newest, timer] = [false, 0, 0];

  const link = () => String(new URLSearchParams(boxes.read())).replaceAll("%2C", ",");
  const isLast = () => results.at(-1) === result;

  /** Call it when the boxes have changed. */
  function record() {
    inTab.write(key, { link: link(), isOpen });
    if (isLast()) writeLink(link());
  }

  function putLast() {
    results = [...results.filter((other) => other !== result), result];
    choosePrinted();
  }

  /** The address and the printer follow the part that the reader used last. */
  function use() {
    isOpen = true;
    putLast();
    record();
  }

  /** @param {Node[]} content */
  function show(...content) {
    result.replaceChildren(...content);
    choosePrinted();
  }

  /** Drop what is shown and what is asked for, and say why if there is a reason. */
  function refuse(message = "") {
    newest++;
    clearTimeout(timer);
    show();
    write(problem, message);
  }

  /** @type {<T>(asked: Promise<Answer<T>>, take: (answer: T) => void) => Promise<void>} */
  async function when(asked, take) {
    const mine = newest;
    const answer = await asked;
    if (mine !== newest) return;
    if (answer.error) write(problem, answer.error);
    else take(/** @type {never} */ (answer));
  }

  /** @param {string} [message] Why it cannot be opened. */
  function open(message) {
    refuse(message);
    if (!message) boxes.open(true);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    use();
    open();
  });
  form.addEventListener("input", ({ target }) => {
    isOpen ||= result.hasChildNodes();
    refuse();
    if (!isOpen) return record();
    use();
    timer = setTimeout(() => boxes.open(false), target instanceof HTMLSelectElement ? 0 : PAUSE);
  });
  // In the capture phase, so that it comes before what the button does, which may be to print.
  result.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && use(),
    { capture: true },
  );

  /** @type {Section} */
  const part = {
    el,
    names,
    follow(fields, message) {
      isOpen = true;
      putLast();
      open(message || boxes.fill(fields));
      if (!message) inTab.write(key, { link: String(fields), isOpen });
    },
    restore() {
      const kept = Object(inTab.read(key));
      if (typeof kept.link !== "string") return;
      const message = boxes.fill(new URLSearchParams(kept.link));
      isOpen = kept.isOpen === true;
      if (isOpen) open(message);
    },
  };
  return { part, show, refuse, when, record };
}
