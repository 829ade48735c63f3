/** The practice page's exercise, chosen by its topic and seed. */

import { word } from "./config.js";
import { ask } from "./engine.js";
import { mountExercise } from "./exercise.js";
import { box, choose, field, menu, submit, watchTopic } from "./fields.js";
import { MOST_DIGITS, toSeed } from "./ranges.js";
import { section } from "./section.js";

/** @param {{topics: Record<string, string>, first: ExerciseState}} mounted @returns {Section} */
export function mountSeeds({ topics, first }) {
  const topic = menu("topic", topics);
  const seed = box("seed", "", { inputmode: "numeric" });
  const controls = [
    field(word("topic"), topic),
    field(word("seed"), seed),
    submit("open", word("open")),
  ];
  const read = () => ({ seed: seed.value, topic: topic.value });
  const { part, show, refuse, when, record } = section(["seed"], controls, { read, fill, open });
  const choice = watchTopic(topic, seed);

  /** @param {URLSearchParams} fields */
  function fill(fields) {
    const wanted = fields.get("topic");
    seed.value = fields.get("seed")?.slice(0, 80) ?? "";
    topic.value = ""; // with no topic, the seed picks it
    choice.reset();
    return wanted ? choose(topic, wanted) : "";
  }

  /** @param {Sheet} sheet */
  function name(sheet) {
    [topic.value, seed.value] = [sheet.topic, String(sheet.seed)];
  }

  /** @param {{state: ExerciseState}} posed */
  function pose({ state }) {
    name(state.sheet);
    show(
      mountExercise(state, null, (next) => {
        name(next);
        choice.reset();
        record();
      }),
    );
  }

  function open() {
    const number = toSeed(seed.value);
    if (Number.isNaN(number)) return refuse(word("bad_seed", { digits: MOST_DIGITS }));
    const task = { seed: String(number), topic: topic.value };
    if (choice.isDue())
      when(choice.pick(number, 1), (/** @type {{seeds: number[]}} */ { seeds }) => {
        seed.value = String(seeds[0]);
        choice.reset();
        record();
        open();
      });
    else if (task.seed === first.sheet.seed && task.topic === first.sheet.topic)
      pose({ state: first });
    else when(ask("exercise", { task }), pose);
  }

  pose({ state: first });
  return part;
}
