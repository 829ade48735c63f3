/** An explorer whose edits go to the page's engine. */

import { openLive } from "../explorer.js";
import { config, word } from "./config.js";
import { ask, PATIENCE } from "./engine.js";

/**
 * `original` is what the data menu calls `name`, and what Reset goes back to.
 * @param {Mounted} mounted @param {Points} [original] @param {string} [name]
 */
export function mountExplorer({ scene, show, C }, original = scene.points, name = "own_data") {
  const text = { ...config.settings.text, own_data: word(name), copied: word("copied") };
  const settings = { ...config.settings, show, text };
  const explorer = openLive({ settings, scene, C }, { send, keep() {}, patience: PATIENCE });
  /** The run of SMO that is asked for, and the newest that waits behind it. @type {object[]} */
  let runs = [];

  /** @param {{type?: string}} message */
  function send(message) {
    if (message.type === "smo") {
      // The slider asks for a run at each pause, and only the newest is still wanted.
      runs = [...runs.slice(0, 1), message];
      if (runs.length === 1) passRuns();
    } else if (message.type !== "view") pass(message);
  }

  async function passRuns() {
    while (runs.length) runs = (await pass(runs[0])) ? runs.slice(1) : [];
  }

  /** Return whether it was answered. @param {object} message */
  async function pass(message) {
    /** @type {Answer<{state: {scene: string}, reply: Reply}>} */
    const { state, reply, error, cancelled } = await ask("explorer", { original, message });
    const edited = cancelled && explorer.store.read().stale && scene.path;
    if (error) explorer.cancel(edited ? word("edit_cancelled") : error);
    if (state) explorer.receiveScene(JSON.parse(state.scene));
    if (reply) explorer.receive(reply);
    return !error;
  }
  return explorer;
}
