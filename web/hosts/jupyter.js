/** What a widget needs of JupyterLab beyond a model. In other hosts these do nothing. */

const MENTION = /(?:IPY_MODEL_|"model_id":")([\w-]+)/g;
/** Each widget loads this module afresh, so the mark is a global symbol. */
const PREPARED = Symbol.for("svmlib.prepared");

/** The ids of the widgets that some JSON refers to. @param {unknown} value */
export const mentioned = (value) =>
  Array.from(JSON.stringify(value ?? null).matchAll(MENTION), ([, id]) => id);

/**
 * Have a saved notebook hold the widgets that its outputs show, and no others.
 *
 * With `saveState`, JupyterLab saves the widgets that are alive in the kernel. The first save
 * after a restart or a reopening would lose them all, and each run of a cell would add one.
 * @param {any} manager
 */
function saveShownWidgets(manager) {
  const serialise = manager.get_state_sync;
  manager.get_state_sync = (/** @type {object} */ options) => {
    const _modelsSync = new Map();
    for (const [id, model] of manager._modelsSync)
      _modelsSync.set(id, Object.create(model, { comm_live: { value: true } }));
    const saved = serialise.call(Object.assign(Object.create(manager), { _modelsSync }), options);
    const links = Object.keys(saved.state).filter((id) =>
      saved.state[id].model_name.endsWith("LinkModel"),
    );
    const shown = new Set([...mentioned(manager.context.model.toJSON().cells), ...links]);
    for (const id of shown) for (const part of mentioned(saved.state[id])) shown.add(part);
    const state = Object.entries(saved.state).filter(([id]) => shown.has(id));
    return { ...saved, state: Object.fromEntries(state) };
  };
}

/**
 * Called once for each widget, whether or not it is in view.
 * @param {Model} model
 */
export function prepareNotebook(model) {
  const manager = model.widget_manager;
  if (!manager?.context) return;
  // Autosave passes over a notebook unless it is marked as changed.
  for (const name of ["C", "_scene", "_settings", "_work"])
    model.on(`change:${name}`, () => manager.setDirty?.());
  if (manager[PREPARED]) return;
  manager[PREPARED] = true;
  if (manager._modelsSync && manager.get_state_sync) saveShownWidgets(manager);
  // JupyterLab disconnects the widgets at a restart, but not at a crash or a shutdown.
  const { statusChanged, kernelChanged } = manager.context.sessionContext;
  statusChanged.connect((/** @type {unknown} */ _, /** @type {string} */ status) => {
    if (["autorestarting", "dead"].includes(status)) manager.disconnect();
  });
  kernelChanged.connect((/** @type {unknown} */ _, /** @type {any} */ { oldValue, newValue }) => {
    if (oldValue && oldValue.id !== newValue?.id) manager.disconnect();
  });
}

/**
 * Say whether this widget's Python can be reached, now and at each change.
 * Return a function that stops watching.
 * @type {(model: Model, el: HTMLElement, tell: (connected: boolean) => void) => () => void}
 */
export function watchPython(model, el, tell) {
  const manager = model.widget_manager;
  const signal = manager?.context?.sessionContext.connectionStatusChanged;
  // anywidget hides the model's `comm_live`, and sets this class only when the view is made.
  let alive = !el.classList.contains("jupyter-widgets-disconnected");
  function look() {
    const reachable = (manager?.kernel?.connectionStatus ?? "connected") === "connected";
    tell(reachable && alive);
  }
  function lose() {
    alive = false;
    look();
  }
  model.on("comm_live_update", lose);
  signal?.connect(look);
  look();
  return () => {
    model.off("comm_live_update", lose);
    signal?.disconnect(look);
  };
}

/** @param {() => void} task */
function attempt(task) {
  try {
    task();
  } catch {
    // The kernel is gone. What needs no Python works all the same, and a request times out.
  }
}

/** @param {Model} model */
export const channelTo = (model) => ({
  send: (/** @type {object} */ message) => attempt(() => model.send(message)),
  /** @param {string} name @param {unknown} value */
  keep(name, value) {
    attempt(() => model.set(name, value));
    attempt(() => model.save_changes());
  },
});

/** Wait until an element is in the page and has a width. @param {Element} el */
export const laidOut = (el) =>
  new Promise((done) => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) done(observer.disconnect());
    });
    observer.observe(el);
  });

/**
 * Typeset with JupyterLab's own Markdown and MathJax. Another host shows the source.
 * @type {(model: Model) => Typeset}
 */
export const typesetter = (model) => async (markdown, el) => {
  const rendermime = model.widget_manager?.rendermime;
  if (!rendermime) return el.append(markdown);
  const renderer = rendermime.createRenderer("text/markdown");
  const data = { "text/markdown": markdown };
  await renderer.renderModel(rendermime.createModel({ data, trusted: false }));
  el.append(renderer.node);
  await laidOut(el); // MathJax measures the text around a formula
  await rendermime.latexTypesetter?.typeset(renderer.node);
};
