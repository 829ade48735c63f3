/** Keeping edited points: their Python text, and the note that Python is gone. */

import { button, div, html, ownKeys, reveal, write } from "../dom.js";
import { watcher } from "../model/identity.js";
import { pythonText } from "../model/points.js";

/** @param {Say} say @param {On<"copy" | "tell">} on */
export function keeping(say, on) {
  const [words, rescue] = [html("p", { role: "status" }), button("rescue", say("copy"), on.copy)];
  const note = div("svm-offline", words, rescue);
  const el = div("svm-keeping", note);
  const changed = watcher();

  /** @type {(points: Points, C: number) => Promise<void>} */
  async function copy(points, C) {
    const code = pythonText(points, C);
    try {
      await navigator.clipboard.writeText(code);
      note.nextSibling?.remove();
      on.tell(say("copied"));
    } catch {
      // A page served over plain HTTP has no clipboard.
      const text = html("textarea", { readonly: "", rows: 6, "aria-label": say("copy") }, code);
      el.replaceChildren(note, ownKeys(text));
      on.tell(say("copy_by_hand"));
      text.focus();
      text.select();
    }
  }

  /** @param {State} state */
  function draw({ points, scene, python }) {
    if (changed(points)) note.nextSibling?.remove();
    const offline = python === "lost";
    reveal(el, offline || note.nextSibling);
    reveal(note, offline);
    reveal(rescue, scene.request);
    write(words, offline ? say(scene.request ? "offline_edited" : "offline") : "");
  }
  return { el, draw, copy };
}
