/** The part of the address after #, which describes what the page shows. */

import { button, div, html, write } from "../dom.js";
import { decodeLink } from "../model/link.js";
import { word } from "./config.js";
import { withEnds, withoutEnds } from "./ends.js";

/** An address with no field is a place in the page, such as a heading. */
const isLink = (/** @type {string} */ hash) => decodeLink(hash).includes("=");

/** @type {(() => void)[]} */
const followers = [];
let timer = 0;
let latest = isLink(location.hash) ? location.hash : "";

export const readLink = () => withoutEnds(decodeLink(latest.slice(1)));

/** The newest link, which the address may not show yet. */
export const currentLink = () => latest;

const showLink = () => history.replaceState(null, "", latest);

/** @param {string} link */
export function writeLink(link) {
  latest = `#${withEnds(link)}`;
  clearTimeout(timer); // browsers ration changes to the address
  timer = setTimeout(showLink, 100);
}

addEventListener("hashchange", ({ newURL }) => {
  clearTimeout(timer);
  const { hash } = new URL(newURL); // the timer may have changed the address since
  if (isLink(hash)) {
    latest = hash;
    for (const follow of followers) follow();
  }
  // If it was a place, the browser has gone there, and the problem stays.
  if (latest) showLink();
});

/** Call `follow` now, and whenever the reader opens another link. @param {() => void} follow */
export function followLink(follow) {
  followers.push(follow);
  follow();
}

/** A phone's browser hides the address, and full screen does too. */
export function copyLink() {
  const status = html("span", { role: "status" });
  let shown = 0;
  async function copy() {
    try {
      await navigator.clipboard.writeText(new URL(latest, location.href).href);
      write(status, word("link_copied"));
    } catch {
      write(status, word("copy_by_hand")); // a page served without https has no clipboard
    }
    clearTimeout(shown);
    shown = setTimeout(() => write(status, ""), 5000);
  }
  return div("svm-buttons", button("copy-link", word("copy_link"), copy), status);
}
