/** What a screen reader is told: each sentence about the picture that was not true before. */

import { sentences } from "./caption.js";
import { decimal } from "./format.js";
import { lineFacts, roleFacts, tradeFacts } from "./numbers.js";
import { numberOf } from "./points.js";
import { ROLES } from "./shared.js";
import { className, list, numbered, tuple, writer } from "./words.js";

/** A point's number, coordinates and class. @type {(state: State, i: number) => string} */
export function describe(state, i) {
  const { say, points } = state;
  const name = say("point", { point: numberOf(points, i) });
  return [name, tuple(points.X[i], 4, decimal), className(state, points.y[i])].join(say("comma"));
}

/** @type {(state: State) => string[]} */
function standing(state) {
  const { say, visible, points, selected: i, stale } = state;
  const said = i < 0 ? [] : [describe(state, i)];
  if (visible && !stale && !visible.impossible) {
    const { roles, alpha, slack } = visible;
    if (i >= 0) {
      const text = writer(state, [alpha[i], slack[i]]);
      const values = [`${numbered("α", points, i)} = ${text(alpha[i])}`];
      values.push(`${numbered("ξ", points, i)} = ${text(slack[i])}`);
      said.push([say(ROLES[roles[i]]), ...values].join(say("comma")));
    }
    const { width, slack: total } = tradeFacts(state, visible);
    said.push(...lineFacts(state, visible), `½‖w‖² = ${width}`, `Σξ = ${total}`);
    said.push(...roleFacts(state));
  }
  return said;
}

/** @type {(before: State, after: State) => string[]} */
function edits(before, { say, points, fitted }) {
  if (fitted !== before.fitted) return [say("said_loaded", { count: points.y.length })];
  /** @type {(key: string, these: Points, those: Points) => string[]} */
  function only(key, these, those) {
    const known = new Set(those.y.map((_, i) => numberOf(those, i)));
    const indices = [...these.y.keys()].filter((i) => !known.has(numberOf(these, i)));
    return indices.length ? [say(key, { points: list(say, these, indices) })] : [];
  }
  return [
    ...only("said_added", points, before.points),
    ...only("said_deleted", before.points, points),
  ];
}

/** @type {(before: State, after: State) => string} */
export function news(before, after) {
  /** @type {(tell: (state: State) => string[]) => string[]} */
  const fresh = (tell) => {
    const old = tell(before);
    return tell(after).filter((sentence) => !old.includes(sentence));
  };
  const facts = [...edits(before, after), ...fresh(standing)];
  const stopped = facts.map((fact) => after.say("said", { fact }));
  return [...fresh(sentences), ...stopped].join(after.say("space"));
}
