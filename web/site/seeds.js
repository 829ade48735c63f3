/** The practice page's exercise, chosen by its topic and seed. */

import { writeLink } from "./address.js";
import { word } from "./config.js";
import { mountExercise } from "./exercise.js";
import { box, choose, field, MOST_DIGITS, menu, section, submit, toSeed } from "./fields.js";

/** @param {{topics: Record<string, string>, first: ExerciseState}} mounted @returns {Section} */
export function mountSeeds({ topics, first }) {
  const topic = menu("topic", topics);
  const seed = box("seed", "", { inputmode: "numeric" });
  const controls = [field(word("topic"), topic), field(word("seed"), seed)];
  const { el, result, refuse, request } = section(
    "seed",
    [...controls, submit("open", word("open"))],
    () => open(topic.value),
  );
  topic.addEventListener("change", () => open(topic.value));

  /** @param {Sheet} sheet */
  function posed(sheet) {
    [topic.value, seed.value] = [sheet.topic, String(sheet.seed)];
    writeLink(`seed=${sheet.seed}&topic=${sheet.topic}`);
  }

  /** @param {string} wanted A topic, or "" to let the seed choose. */
  function open(wanted) {
    const number = toSeed(seed.value);
    if (Number.isNaN(number)) return refuse(word("bad_seed", { digits: MOST_DIGITS }));
    const task = { seed: String(number), topic: wanted };
    request("exercise", { task }, (/** @type {{state: ExerciseState}} */ { state }) => {
      result.replaceChildren(mountExercise(state, null, posed));
      posed(state.sheet);
    });
  }

  [topic.value, seed.value] = [first.sheet.topic, String(first.sheet.seed)];
  result.append(mountExercise(first, null, posed));
  return {
    el,
    follow(fields) {
      const wanted = fields.get("topic") ?? "";
      const unknown = wanted && choose(topic, wanted);
      seed.value = fields.get("seed")?.slice(0, 80) ?? "";
      result.replaceChildren(); // or a class would start on the wrong problem
      if (unknown) refuse(unknown);
      else open(wanted);
    },
  };
}
