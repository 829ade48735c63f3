/** What a host opens: a store, the views that draw it, and a way to Python or to the address. */

import { build } from "./layout.js";
import { parseC } from "./model/format.js";
import { watcher } from "./model/identity.js";
import { fromLink, toLink } from "./model/link.js";
import { openSession } from "./model/session.js";
import { firstFacts } from "./model/state.js";
import { createStore } from "./model/store.js";

/** @typedef {{settings: Settings, scene: Scene, C: unknown}} Sent As Python wrote it. */

/** @type {(sent: Sent) => Opening} */
const opening = (sent) => ({ ...sent, C: parseC(String(sent.C)) ?? 1 });

/** An explorer whose points can be edited. @param {Sent} sent @param {Channel} channel */
export function openLive(sent, channel) {
  const first = opening(sent);
  const store = createStore(firstFacts(first, "connected"));
  // The session listens first, so that Python works while the browser draws.
  return { ...openSession(store, channel, first.C), store, el: build(store, sent.settings) };
}

/** An explorer with no Python. @param {Sent} sent @param {string} link @param {(link: string) => void} record */
export function openSaved(sent, link, record) {
  const saved = opening(sent);
  const store = createStore(firstFacts(saved, "none"));
  const follow = (/** @type {string} */ link) => store.act.restore(fromLink(link, saved));
  const changed = watcher();
  follow(link);
  changed(toLink(store.read()));
  store.subscribe((state) => changed(toLink(state)) && record(toLink(state)));
  return { follow, el: build(store, sent.settings) };
}
