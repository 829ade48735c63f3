/** What the build tells every page. */

/** @type {SiteConfig} */
export const config = JSON.parse(document.getElementById("svm-site")?.textContent ?? "");

/** One of the site's own words, with its {placeholders} filled in. @type {Say} */
export const word = (key, values = {}) =>
  config.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
