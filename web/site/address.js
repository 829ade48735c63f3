/** The part of the address after #, which describes what the page shows. */

import { button, div, html, write } from "../dom.js";
import { word } from "./config.js";

let timer = 0;
let latest = location.hash;

export const readLink = () => location.hash.slice(1);

/** The newest link, which the address may not show yet. */
export const currentLink = () => latest;

/** @param {string} link */
export function writeLink(link) {
  latest = `#${link}`;
  clearTimeout(timer); // browsers ration changes to the address
  timer = setTimeout(() => history.replaceState(null, "", latest), 100);
}

addEventListener("hashchange", () => {
  clearTimeout(timer);
  latest = location.hash;
});

/** Call `follow` now, and whenever the reader changes the address. @param {() => void} follow */
export function followLink(follow) {
  addEventListener("hashchange", follow);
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
