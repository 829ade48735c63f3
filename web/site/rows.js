/** Rewrite a displayed formula so that it can run over several lines of a narrow screen. */

const TOKEN = /\\(?:begin|end)\{[^}]*\}|\\[a-zA-Z]+|\\\\(?:\[[^\]]*\])?|\\.|./gs;
const ALIGNMENT = /^(&|\\(begin|end)\{(aligned|gathered)\})$/;
const SIGN = /^([-+=<>]|\\(leq?|geq?|approx|iff|implies|Rightarrow))$/;
const GAP = /^(,|\\q?quad)$/;
const UNBROKEN = 40; // characters of TeX; brackets that hold no more, such as a point's, stay whole

/** Return its tokens, with each group in braces or \left and \right as one. @param {string} tex */
function outerTokens(tex) {
  const tokens = [];
  let depth = 0;
  for (const [token] of tex.matchAll(TOKEN)) {
    if (depth === 0 && ALIGNMENT.test(token)) continue;
    if (depth === 0) tokens.push(token);
    else tokens[tokens.length - 1] += token;
    if (/^(\{|\\left|\\begin\{.*)$/.test(token)) depth++;
    if (/^(\}|\\right|\\end\{.*)$/.test(token)) depth--;
  }
  return tokens;
}

/** Join each pair of short brackets into one token. @param {string[]} tokens */
function joinBrackets(tokens) {
  /** @type {string[]} */
  const joined = [];
  const opened = [];
  for (const token of tokens) {
    if (/^[([]$/.test(token)) opened.push(joined.length);
    joined.push(token);
    const start = /^[)\]]$/.test(token) ? opened.pop() : undefined;
    if (start !== undefined && joined.slice(start).join("").length <= UNBROKEN)
      joined.push(joined.splice(start).join(""));
  }
  return joined;
}

/**
 * Return the rows of its alignment. A row is a list of pieces, each of which may begin a line:
 * one begins at a sign or a relation, and after a comma or a gap.
 * @param {string} tex
 */
export function rowsOf(tex) {
  const rows = [[""]];
  let before = "";
  for (const token of joinBrackets(outerTokens(tex))) {
    const row = rows[rows.length - 1];
    const follows = before && !SIGN.test(before) && !/^[([^_]$/.test(before);
    if (token.startsWith("\\\\")) rows.push([""]);
    else if (GAP.test(before) && !GAP.test(token) && token.trim()) row.push(token);
    else if (SIGN.test(token) && follows)
      row.push(`{}${token}`); // {} keeps the sign's spacing
    else row[row.length - 1] += token;
    if (token.trim()) before = token.startsWith("\\\\") ? "" : token;
  }
  return rows.filter((row) => row.join("").trim());
}
