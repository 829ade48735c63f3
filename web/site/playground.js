/** One full explorer, whose address holds its problem as well as its view. */

import { div, html, write } from "../dom.js";
import { formRoot } from "../forms/root.js";
import { watcher } from "../model/identity.js";
import { fromLink, toLink } from "../model/link.js";
import { unstandardised } from "../model/points.js";
import { copyLink, followLink, readLink, writeLink } from "./address.js";
import { config, word } from "./config.js";
import { mountExplorer } from "./explorer.js";
import { BadLink, LONGEST, readProblem, writeProblem } from "./problem.js";

/** Every data set comes solved, so that a link to one needs no engine. */
/** @param {{scenes: Record<string, Scene>, usual: string, show: string[], C: number}} mounted */
export function mountPlayground({ scenes, usual, show, C }) {
  const problem = html("p", { class: "svm-problem", role: "alert" });
  const bar = formRoot("svm-link", config.language);
  bar.append(copyLink());
  const el = div("svm-playground", problem, bar);
  /** @type {ReturnType<typeof mountExplorer> | undefined} */
  let current;

  function read() {
    write(problem, "");
    try {
      const { link, cut } = readLink();
      if (cut) throw new BadLink("link_cut", {});
      return readProblem(link, scenes, usual);
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      write(problem, word("link_refused", { reason: word(error.message, error.values) }));
      return readProblem("", scenes, usual);
    }
  }

  function open() {
    const { data, points, rest } = read();
    const solved = Object.values(scenes).find((scene) => scene.points === points);
    const scene = solved ?? { points, path: null, error: word("unsolved") };
    const original = points.scale ? unstandardised(points, points.scale, []) : points;
    // The run of SMO is not here yet, so the step is checked against it when it comes.
    const step = /^\d{1,6}$/.test(rest.get("step") ?? "") ? Number(rest.get("step")) : null;
    if (step !== null) rest.delete("step");
    const view = fromLink(String(rest), { settings: { ...config.settings, show }, scene, C });
    const explorer = mountExplorer({ scene, show: view.show, C: view.C }, original, "link_data");
    const { act, subscribe } = explorer.store;
    if (points.source) explorer.el.querySelector('[data-action="dataset"] [value=""]')?.remove();
    if (!solved) act.solve();
    act.restore({ ...view, step: step ?? 1 });

    current?.close();
    current?.el.remove();
    current = explorer;
    bar.before(explorer.el);

    /** @param {State} state */
    function link(state) {
      const name = state.points.source ?? (points.source ? null : data);
      return `${toLink(state)}&${writeProblem(state.points, name ? scenes[name].points : undefined)}`;
    }
    const changed = watcher();
    changed(link(explorer.store.read()));
    subscribe((state) => {
      if (state.dragging || current !== explorer) return;
      const now = link(state);
      if (!changed(now)) return;
      write(problem, now.length > LONGEST ? word("too_many_to_link") : "");
      if (now.length <= LONGEST) writeLink(now);
    });
  }
  followLink(open);
  return el;
}
