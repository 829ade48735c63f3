/** The one place where an explorer's state is kept. Only the named actions change it. */

import * as actions from "./actions.js";
import * as edits from "./edits.js";
import { derive } from "./state.js";

/** @param {Facts} facts */
export function createStore(facts) {
  let state = derive(facts);
  /** @type {((state: State) => void)[]} */
  const listeners = [];
  /** @type {(action: Action<never>) => (...values: never) => void} */
  function bind(action) {
    return (...values) => {
      const change = action(state, ...values);
      if (!change) return;
      state = derive({ ...state, ...change });
      for (const listener of listeners) listener(state);
    };
  }
  const bound = Object.entries({ ...actions, ...edits }).map(([name, a]) => [name, bind(a)]);
  return {
    read: () => state,
    act: /** @type {Actions} */ (Object.fromEntries(bound)),
    subscribe: (/** @type {(state: State) => void} */ listener) => listeners.push(listener),
  };
}
