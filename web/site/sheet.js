/** A range of seeds as a sheet to print, with its key on a page of its own. */

import { button, div, html } from "../dom.js";
import { paragraph } from "../forms/exercise.js";
import { formRoot } from "../forms/root.js";
import { figure } from "../forms/sketch.js";
import { sum } from "../model/maths.js";
import { config, word } from "./config.js";
import { ask } from "./engine.js";
import { box, choose, field, menu, submit, watchTopic } from "./fields.js";
import { MOST_DIGITS, toRanges } from "./ranges.js";
import { section } from "./section.js";

const [USUAL, MOST] = [6, 50]; // exercises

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
    return html("section", {}, heading, ...key.map(paragraph));
  });
  const root = formRoot("svm-sheet", config.language);
  root.append(
    div(
      "svm-buttons",
      button("print", word("print"), () => print()),
    ),
    div("svm-sheet-questions", html("h3", {}, word("sheet_title")), ...questions),
    div("svm-sheet-key", html("h3", {}, word("key_title")), ...answers),
  );
  return root;
}

/** @param {{topics: Record<string, string>}} mounted @returns {Section} */
export function mountSheet({ topics }) {
  const topic = menu("topic", { "": word("mixed"), ...topics });
  const seeds = box("seeds", "", { size: 24, maxlength: 1000, placeholder: word("seeds_hint") });
  const controls = [
    field(word("topic"), topic),
    field(word("seeds"), seeds),
    submit("make-sheet", word("make_sheet")),
  ];
  const read = () => ({ seeds: seeds.value.replaceAll(", ", ","), topic: topic.value });
  const boxes = { read, fill, open };
  const { part, show, refuse, when, record } = section(["first", "seeds"], controls, boxes);
  const choice = watchTopic(topic, seeds);

  /** @param {URLSearchParams} fields */
  function fill(fields) {
    const range = `${fields.get("first")}-${fields.get("last") ?? ""}`;
    seeds.value = fields.get("seeds")?.replaceAll(",", ", ") ?? range;
    choice.reset();
    return choose(topic, fields.get("topic") ?? "");
  }

  /** @param {{first: number, last: number}[]} ranges @returns {Promise<Answer<{items: Item[]}>>} */
  async function itemsOf(ranges) {
    /** @type {Answer<{items: Item[]}>[]} */
    const answers = await Promise.all(
      ranges.map((range) => ask("sheet", { topic: topic.value, ...range })),
    );
    const items = answers.flatMap((answer) => answer.items ?? []);
    return answers.find(({ error }) => error) ?? { items };
  }

  /** @param {boolean} [asked] False while the reader may only have emptied the box to type in it. */
  function open(asked) {
    const ranges = toRanges(seeds.value);
    if (!ranges) return refuse(word("bad_seeds", { digits: MOST_DIGITS }));
    const count = sum(ranges.map(({ first, last }) => last - first + 1));
    if (count > MOST) return refuse(word("bad_range", { limit: MOST }));
    if (count && !choice.isDue())
      when(itemsOf(ranges), (/** @type {{items: Item[]}} */ { items }) => show(paper(items)));
    else if (count || asked)
      when(choice.pick(ranges[0]?.first ?? 1, count || USUAL), (picked) => {
        seeds.value = picked.seeds.join(", ");
        choice.reset();
        record();
        open();
      });
  }
  return part;
}
