/** An exercise: the question, its sketch, the answers, hints, and the worked solution. */

import { button, div, html, reveal, set, write } from "../dom.js";
import { uniqueId, watcher } from "../model/identity.js";
import { answerFields, showMark } from "./answers.js";
import { formRoot } from "./root.js";
import { figure } from "./sketch.js";
import { openSolution } from "./solution.js";

const PATIENCE = 3000; // ms; Python sends word each second while it works

/** @type {(sheet: Sheet) => Work} */
const blank = ({ title }) => ({ title, answers: {}, hints: 0, solutionOpen: false });

/** One's own points have no seed, so only their question tells them apart. @type {(a: Sheet, b: Sheet) => boolean} */
const sameProblem = (a, b) =>
  a.seed === b.seed &&
  a.topic === b.topic &&
  (a.seed !== null || `${a.paragraphs}` === `${b.paragraphs}`);

/** No line breaks inside such as "x₁ = (1, 0)" or "b = −1/2". @param {string} text */
export function paragraph(text) {
  const parts = text.split(/([^\s，：；、]{1,3} [=≈∈] (?:\([^()]*\)|\[[^\]]*\]|[^\s，。；、]+))/);
  return html("p", {}, ...parts.map((part, k) => (k % 2 ? html("span", {}, part) : part)));
}

/** Bring a new question into view, and let the keyboard go on from it. @param {HTMLElement} form */
export function showQuestion(form) {
  const question = /** @type {HTMLElement} */ (form.querySelector(".svm-question"));
  if (form.contains(document.activeElement) || document.activeElement === document.body)
    set(question, { tabindex: -1 }).focus({ preventScroll: true });
  question.scrollIntoView({ block: "nearest" });
}

/**
 * Return the form, and the functions to call with Python's messages.
 * @param {ExerciseState} first
 * @param {ExerciseHost} host
 * @param {Work} [kept] What `host.keep` was last given.
 * @param {Attempt} [earlier] The work in the form that this one replaces, to offer a way back to it.
 */
export function openExercise(first, host, kept, earlier) {
  let { sheet, solution } = first;
  let work = kept?.title === sheet.title ? kept : blank(sheet);
  let [connected, late, timer] = [true, false, 0];
  /** How often the work has been exchanged for other work. */
  let begun = 0;
  /** The request that awaits its reply. @type {{type: string, id: string} | null} */
  let asked = null;
  /** The mark of the whole. @type {Mark | null} */
  let marked = null;
  /** Each box keeps its mark until it is changed. @type {Record<string, Mark>} */
  let marks = {};
  /** @type {ReturnType<typeof answerFields>} */
  let boxes;

  const root = formRoot("svm-exercise", sheet.language);
  const [question, picture, fields, hints, worked] = [
    ...["question", "picture", "entry", "hints", "worked"].map((name) => div(`svm-${name}`)),
  ];
  const note = html("p", { class: "svm-note", role: "status" });
  const verdict = html("p", { class: "svm-verdict", role: "status" });
  const buttons = {
    check: button("check", "", check),
    hint: button("hint", "", () => {
      change({ hints: work.hints + 1 });
      hints.firstElementChild?.scrollIntoView({ block: "nearest" });
    }),
    solution: button("solution", "", () => {
      const solutionOpen = !(solution && work.solutionOpen);
      if (!solution) ask("solution");
      change({ solutionOpen });
    }),
    next: button("next-problem", "", () => ask("next")),
  };
  const back = button("earlier-work", "", () => {
    if (!earlier) return;
    const { seed, topic } = earlier.sheet;
    if (sameProblem(earlier.sheet, sheet)) goBack(earlier, sheet);
    else ask("pose", { seed, topic });
  });
  const offer = div("svm-buttons", back);
  const answers = div(
    "svm-answers",
    fields,
    div("svm-buttons", buttons.check, buttons.hint, buttons.solution),
    note,
    verdict,
  );
  if (earlier) root.append(offer);
  root.append(question, div("svm-task", picture, answers), set(hints, { role: "log" }), worked);
  root.append(div("svm-buttons svm-onward", buttons.next)); // far from Check, as it clears the boxes

  /** @param {string} type @param {object} [rest] */
  function ask(type, rest) {
    // Python would answer about the problem that is on its way, not the one on the screen.
    if (!connected || asked?.type === "next" || asked?.type === "pose") return;
    asked = { type, id: uniqueId() };
    wait();
    host.send({ ...asked, ...rest });
  }

  function wait() {
    clearTimeout(timer);
    late = false;
    timer = setTimeout(() => {
      late = true;
      draw();
    }, host.patience ?? PATIENCE);
    draw();
  }

  function check() {
    ask("check", { answers: work.answers });
  }

  /** Show other work, with no mark. @param {Work} other */
  function begin(other) {
    [marked, marks] = [null, {}];
    if (asked?.type === "check") asked = null;
    begun += 1;
    change(other);
  }

  /** Any work on the sheet that is left becomes the earlier work. @type {(to: Attempt, left: Sheet) => void} */
  function goBack(to, left) {
    const worked = work.hints || Object.keys(work.answers).length;
    earlier = worked ? { sheet: left, work } : undefined;
    begin({ ...to.work, title: sheet.title });
  }

  /** @param {Answers} typed @param {string} name The box that has changed. */
  function edit(typed, name) {
    marked = null;
    delete marks[name];
    if (asked?.type === "check") asked = null; // its verdict would be about other answers
    change({ answers: typed });
  }

  /** @param {Partial<Work>} part */
  function change(part) {
    work = { ...work, ...part };
    host.keep(work);
    draw();
  }

  const [newSheet, newSolution] = [watcher(), watcher()];
  function draw() {
    const { title, paragraphs, sketch, words } = sheet;
    if (newSheet(title, begun)) {
      const heading = html("p", { class: "svm-title", role: "heading", "aria-level": 3 }, title);
      question.replaceChildren(heading, ...paragraphs.map(paragraph));
      picture.replaceChildren(...(sketch ? [figure(sketch, words)] : []));
      boxes = answerFields(sheet, work.answers, { edit, check });
      fields.replaceChildren(boxes.el);
      hints.replaceChildren();
    }
    for (const text of sheet.hints.slice(hints.children.length, work.hints))
      hints.prepend(paragraph(text)); // the newest stays beside the button and the boxes
    const open = work.solutionOpen && solution;
    if (newSolution(title, Boolean(open))) {
      worked.replaceChildren(...(open ? [openSolution(open, host.typeset)] : []));
      // It may begin out of view. One that opens with the page stays where it is.
      if (root.isConnected)
        worked.querySelector(".svm-buttons")?.scrollIntoView({ block: "center" });
    }

    write(buttons.check, words.check);
    write(buttons.hint, words.hint);
    write(buttons.solution, open ? words.hide_solution : words.show_solution);
    write(buttons.next, words.next_problem);
    reveal(buttons.next, sheet.hasNext);
    if (earlier) write(back, `${words.earlier_work} · ${earlier.sheet.title}`);
    reveal(offer, earlier && (earlier.sheet.seed !== null || sameProblem(earlier.sheet, sheet)));
    buttons.check.disabled = buttons.next.disabled = back.disabled = !connected;
    buttons.solution.disabled = !(connected || solution);
    // Not `disabled`, which would drop the keyboard's focus at the last hint.
    set(buttons.hint, { "aria-disabled": work.hints >= sheet.hints.length });
    set(answers, { "aria-busy": Boolean(asked && connected && !late) });
    write(note, connected ? (asked && late ? words.no_answer : "") : words.offline);
    showMark(verdict, marked);
    boxes.showMarks(marks);
  }
  draw();

  return {
    el: root,
    /** @param {ExerciseState} state */
    receiveState(state) {
      const left = sheet;
      ({ sheet, solution } = state);
      if (sheet.title === work.title) draw();
      else if (earlier && sameProblem(earlier.sheet, sheet)) goBack(earlier, left);
      else begin(blank(sheet));
      if (asked?.type === "next") showQuestion(root);
    },
    /** @param {ExerciseReply} reply */
    receive(reply) {
      if (reply.id !== asked?.id) return;
      if (reply.type === "working") return wait();
      asked = null;
      if (reply.text) [marked, marks] = [reply, reply.marks ?? {}];
      draw();
      if (!reply.text) return;
      verdict.scrollIntoView({ block: "nearest" });
      const toMend = fields.querySelector('.svm-mark:not(:empty, [data-right="true"])');
      toMend?.scrollIntoView({ block: "nearest" });
    },
    /** @param {boolean} now */
    setConnected(now) {
      connected = now;
      if (!now) asked = null;
      draw();
    },
  };
}
