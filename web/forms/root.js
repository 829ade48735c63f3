import style from "../../svmlib/view/style.json" with { type: "json" };
import { html } from "../dom.js";

/** A form's outer element, with the explorer's colours. @type {(kind: string, lang: string) => HTMLElement} */
export function formRoot(kind, lang) {
  const dark = new Map(Object.entries(style.dark));
  const colours = Object.entries(style.light).map(
    ([name, light]) => `--${name}:light-dark(${light},${dark.get(name)})`,
  );
  return html("div", { class: `svm-form ${kind}`, lang, style: colours.join(";") });
}
