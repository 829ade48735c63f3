/** What the browser keeps of a reader's work. Both languages share it, and no link holds it. */

/** @param {"localStorage" | "sessionStorage"} kind */
function storage(kind) {
  /** What a full or forbidden storage refused lasts as long as the page. @type {Map<string, unknown>} */
  const refused = new Map();
  return {
    /** What is read may be damaged, so check it. @param {string} key @returns {unknown} */
    read(key) {
      try {
        return refused.get(key) ?? JSON.parse(window[kind].getItem(`svmlib ${key}`) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value */
    write(key, value) {
      try {
        window[kind].setItem(`svmlib ${key}`, JSON.stringify(value));
        refused.delete(key);
      } catch {
        refused.set(key, value);
      }
    },
  };
}

/** Answers and hints, which are still there at the next visit. */
export const inBrowser = storage("localStorage");

/** What is open, which outlives a reload and a change of language, but not the tab. */
export const inTab = storage("sessionStorage");
