/** The practice page: its parts, and which of them the address describes. */

import { followLink, readLink } from "./address.js";
import { word } from "./config.js";
import { prepare } from "./engine.js";

/** @type {Section[]} */
const sections = [];

/** @type {<T>(mount: (data: T) => Section) => (data: T) => HTMLElement} */
export const asSection = (mount) => (data) => {
  const section = mount(data);
  sections.push(section);
  section.el.addEventListener("input", prepare, { capture: true });
  return section.el;
};

function linked() {
  const { link, cut } = readLink();
  const fields = new URLSearchParams(link);
  const section = sections.find(({ names }) => names.some((name) => fields.has(name)));
  return { section, fields, cut };
}

/** The address has the last word on its own part. The others are as the reader left them. */
export function openSections() {
  for (const section of sections) if (section !== linked().section) section.restore();
  followLink(() => {
    const { section, fields, cut } = linked();
    section?.follow(fields, cut ? word("link_cut") : "");
    section?.el.closest("section")?.scrollIntoView({ behavior: "instant" });
  });
}
