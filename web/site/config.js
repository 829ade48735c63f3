/** What the build tells every page. */

import { speaker } from "../model/words.js";

/** @type {SiteConfig} */
export const config = JSON.parse(document.getElementById("svm-site")?.textContent ?? "");

/** Says a message of the table `site`, as an explorer's `say` does one of the table `explorer`. */
export const word = speaker(config.text);
