/**
 * Add the buttons that reveal a worked solution a step at a time.
 * @param {Element} root
 * @param {DOMStringMap} labels
 */
export function addStepButtons(root, labels) {
  const steps = [...root.querySelectorAll("details")];
  const [start, next, all] = [labels.start, labels.next, labels.all].map((label) =>
    Object.assign(document.createElement("button"), { textContent: label }),
  );
  /** @param {number} count */
  function reveal(count) {
    for (const [k, step] of steps.entries())
      Object.assign(step, { hidden: k >= count, open: true });
    next.hidden = all.hidden = count >= steps.length;
    start.hidden = !next.hidden;
  }
  start.onclick = () => {
    reveal(1);
    next.focus();
  };
  next.onclick = () => {
    const k = steps.findIndex((step) => step.hidden);
    reveal(k + 1);
    (next.hidden ? steps[k] : next).scrollIntoView({ block: "nearest" });
  };
  all.onclick = () => reveal(steps.length);
  root.prepend(start);
  root.append(next, all);
  reveal(steps.length);
}
