/** The saved page: no Python, and the view kept in the address. */

import { openSaved } from "../explorer.js";

/** @param {Element} data The script element in which `save_html` left what the explorer needs. */
export function openPage(data) {
  const link = () => location.hash.slice(1);
  let timer = 0;
  const { el, follow } = openSaved(JSON.parse(data.textContent ?? ""), link(), (changed) => {
    clearTimeout(timer); // browsers ration changes to the address
    timer = setTimeout(() => history.replaceState(null, "", `#${changed}`), 100);
  });
  data.before(el);
  addEventListener("hashchange", () => follow(link()));
}
