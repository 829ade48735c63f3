/** A range of seeds as a sheet to print, with its key on a page of its own. */

import { button, div, html, reveal } from "../dom.js";
import { paragraph } from "../forms/exercise.js";
import { formRoot } from "../forms/root.js";
import { figure } from "../forms/sketch.js";
import { writeLink } from "./address.js";
import { config, word } from "./config.js";
import { box, choose, field, MOST_DIGITS, menu, section, submit, toSeed } from "./fields.js";

const MOST = 50;

/** @typedef {{sheet: Sheet, key: string[]}} Item */

/** @type {(text: string) => HTMLElement} */
const title = (text) => html("p", { class: "svm-title" }, text);

/** Only the key names the seeds, with which a student could look up the answers. */
/** @param {Item[]} items */
function paper(items) {
  const numbered = (/** @type {number} */ k) => word("question", { number: k + 1 });
  const questions = items.map(({ sheet: { paragraphs, sketch, words } }, k) => {
    const text = div("svm-question", title(numbered(k)), ...paragraphs.map(paragraph));
    return html("section", {}, text, ...(sketch ? [figure(sketch, words)] : []));
  });
  const answers = items.map(({ sheet, key }, k) => {
    const heading = html("p", {}, html("b", {}, numbered(k)), ` · ${sheet.title}`);
    return html("section", {}, heading, ...key.map((line) => html("p", {}, line)));
  });
  const root = formRoot("svm-sheet svm-printed", config.language);
  root.append(
    div("svm-sheet-questions", html("h3", {}, word("sheet_title")), ...questions),
    div("svm-sheet-key", html("h3", {}, word("key_title")), ...answers),
  );
  return root;
}

/** @param {{topics: Record<string, string>}} mounted @returns {Section} */
export function mountSheet({ topics }) {
  const topic = menu("topic", { "": word("mixed"), ...topics });
  const ends = [box("first", "1"), box("last", "6")];
  const printer = button("print", word("print"), () => print());
  const controls = [
    field(word("topic"), topic),
    ...ends.map((end) => field(word(end.name), Object.assign(end, { inputMode: "numeric" }))),
    div("svm-buttons", submit("make-sheet", word("make_sheet")), printer),
  ];
  const { el, result, refuse, request } = section("first", controls, make);
  reveal(printer, false);

  function make() {
    const [first, last] = ends.map(({ value }) => toSeed(value));
    if (Number.isNaN(first + last)) return refuse(word("bad_seed", { digits: MOST_DIGITS }));
    if (last < first || last - first >= MOST) return refuse(word("bad_range", { limit: MOST }));
    writeLink(`first=${first}&last=${last}&topic=${topic.value}`);
    request("sheet", { topic: topic.value, first, last }, (/** @type {{items: Item[]}} */ made) => {
      result.replaceChildren(paper(made.items));
      reveal(printer, true);
    });
  }

  return {
    el,
    follow(fields) {
      for (const end of ends) end.value = fields.get(end.name)?.slice(0, 80) ?? "";
      const unknown = choose(topic, fields.get("topic") ?? "");
      if (unknown) refuse(unknown);
      else make();
    },
  };
}
