/** Small helpers for building the page. Text only ever enters as text nodes. */

/** @typedef {Record<string, string | number | boolean | null>} Attributes */

/**
 * Set attributes, skipping those that are unchanged; null removes one.
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const node = set(document.createElement(tag), attributes);
  if (["button", "input", "select"].includes(tag)) ownKeys(node);
  node.append(...children);
  return node;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  node.append(...children);
  return node;
}

/**
 * Keep JupyterLab's shortcuts from taking the keys. It looks only at the focused element.
 * @template {Element} T
 * @param {T} node
 */
export const ownKeys = (node) => set(node, { "data-lm-suppress-shortcuts": "true" });

/** @type {(node: Node, text: string) => void} */
export function write(node, text) {
  // Changing a text node costs the page less than replacing it.
  if (node.textContent === text) return;
  if (node.firstChild instanceof Text && text) node.firstChild.data = text;
  else node.textContent = text;
}

/** @type {(node: Element, visible: unknown) => void} */
export function reveal(node, visible) {
  node.toggleAttribute("hidden", !visible);
}

/** @type {(action: string, content: Node | string, press: () => void, label?: string) => HTMLButtonElement} */
export function button(action, content, press, label) {
  const attributes = { "data-action": action, "aria-label": label ?? null, title: label ?? null };
  const node = html("button", { type: "button", ...attributes }, content);
  node.addEventListener("click", press);
  return node;
}

/** An id that no other explorer on the page has. */
export const uniqueId = () => `svm-${Math.random().toString(36).slice(2)}`;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Return a function that says whether its arguments differ from those of its last call. */
export function watcher() {
  /** @type {unknown[] | null} */
  let last = null;
  return (/** @type {unknown[]} */ ...now) => {
    const changed = !last || now.some((value, i) => value !== last?.[i]);
    last = now;
    return changed;
  };
}
