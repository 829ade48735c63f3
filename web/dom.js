/** Small helpers for building the page. Text only ever enters as text nodes. */

/** @typedef {Record<string, string | number | boolean | null>} Attributes */
/** @typedef {(Node | string)[]} Children */

/**
 * Set attributes, skipping those that are unchanged; null removes one.
 * @type {<T extends Element>(node: T, attributes: Attributes) => T}
 */
export function set(node, attributes) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Children) => HTMLElementTagNameMap[K]} */
export function html(tag, attributes = {}, ...children) {
  const node = set(document.createElement(tag), attributes);
  if (["button", "input", "select"].includes(tag)) ownKeys(node);
  node.append(...children);
  return node;
}

/** @type {<K extends keyof SVGElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Children) => SVGElementTagNameMap[K]} */
export function svg(tag, attributes = {}, ...children) {
  const node = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  node.append(...children);
  return node;
}

/** @type {(kind: string, ...children: Children) => HTMLDivElement} */
export const div = (kind, ...children) => html("div", { class: kind }, ...children);

/** @type {(tag: "span" | "dd", ...names: string[]) => HTMLElement[]} */
export const values = (tag, ...names) => names.map((name) => html(tag, { "data-value": name }));

/**
 * Keep JupyterLab's shortcuts from taking the keys. It looks only at the focused element.
 * @type {<T extends Element>(node: T) => T}
 */
export const ownKeys = (node) => set(node, { "data-lm-suppress-shortcuts": "true" });

/** @type {(node: Node, text: string) => void} */
export function write(node, text) {
  // Changing a text node costs the page less than replacing it.
  if (node.textContent === text) return;
  if (node.firstChild instanceof Text && text) node.firstChild.data = text;
  else node.textContent = text;
}

/** Such as C = 5/3 or 0 < ξ < 1. Chinese has no spaces, so a formula also ends at its characters. */
const FORMULA = /([^\s\u3000-\uffef]+(?: [=<>≤≥≈] [^\s\u3000-\uffef]+)+)/;

/** Write sentences, so that no line ends inside a formula. @type {(node: Element, text: string) => void} */
export function writeProse(node, text) {
  if (node.textContent === text) return;
  const parts = text.split(FORMULA);
  if (node.childNodes.length !== parts.length)
    node.replaceChildren(
      ...parts.map((_, k) => html("span", k % 2 ? { class: "svm-formula" } : {})),
    );
  writeAll([...node.childNodes], parts);
}

/** @type {(nodes: Node[], texts: string[], otherwise?: string) => void} */
export function writeAll(nodes, texts, otherwise = "") {
  for (const [k, node] of nodes.entries()) write(node, texts[k] ?? otherwise);
}

/** @type {(node: Element, visible: unknown) => void} */
export const reveal = (node, visible) => node.toggleAttribute("hidden", !visible);

/** As `reveal`, but the node keeps its room, so that nothing moves. @type {typeof reveal} */
export const revealInPlace = (node, visible) => node.toggleAttribute("inert", !visible);

/**
 * Make a change, and call `refocus` if it takes away the control in `root` that had the focus.
 * Otherwise the next key would go to the page, where JupyterLab takes it for a command.
 * @type {(root: Element, change: () => void, refocus: () => void) => void}
 */
export function keepFocus(root, change, refocus) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (focused && (!focused.isConnected || focused.closest("[hidden], [inert], :disabled")))
    refocus();
}

/** @type {(action: string, content: Node | string, press: () => void, label?: string) => HTMLButtonElement} */
export function button(action, content, press, label) {
  const attributes = { "data-action": action, "aria-label": label ?? null, title: label ?? null };
  const node = html("button", { type: "button", ...attributes }, content);
  node.addEventListener("click", () => press());
  return node;
}

/** @type {(event: KeyboardEvent) => number[] | undefined} */
export const arrow = ({ key }) =>
  ({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] })[key];
