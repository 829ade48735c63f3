/** Rewrite a displayed formula so that it can run over several lines of a narrow screen. */

const TOKEN = /\\(?:begin|end)\{[^}]*\}|\\[a-zA-Z]+|\\\\(?:\[[^\]]*\])?|\\.|./gs;
const ALIGNMENT = /^\\(begin|end)\{(aligned|gathered)\}$/;

/**
 * Return the rows of its alignment, each free to break at any gap or outer relation or sign.
 * @param {string} tex
 */
export function rowsOf(tex) {
  const rows = [""];
  let depth = 0;
  for (const [token] of tex.matchAll(TOKEN)) {
    const outer = depth === 0;
    if (outer && (token === "&" || ALIGNMENT.test(token))) rows[rows.length - 1] += " ";
    else if (outer && token.startsWith("\\\\")) rows.push("");
    else {
      if (/^(\{|\\left|\\begin\{.*)$/.test(token)) depth++;
      if (/^(\}|\\right|\\end\{.*)$/.test(token)) depth--;
      const gap = outer && /^(,|\\q?quad)$/.test(token);
      rows[rows.length - 1] += gap ? `${token}\\allowbreak ` : token;
    }
  }
  return rows.filter((row) => row.trim());
}
