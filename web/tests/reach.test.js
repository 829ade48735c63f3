/** What is shipped uses only the CSS that our oldest browsers have, by MDN's tables. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 112, safari: 16.4 };
/** A browser without these loses nothing that matters, or has a prefixed twin beside them. */
const OPTIONAL = new Set(["scrollbar-width", "user-select", "page"]);

function supported({ __compat }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat.support[browser]]
      .flat()
      .filter(({ prefix, alternative_name, flags }) => !(prefix || alternative_name || flags))
      .some(({ version_added }) => Number(String(version_added).replace("≤", "")) <= oldest),
  );
}

/** The features called `name`, at any depth. */
const named = (tree, name) =>
  Object.entries(tree).flatMap(([key, branch]) =>
    key === "__compat" ? [] : [...(key === name ? [branch] : []), ...named(branch, name)],
  );

/** The names in a minified stylesheet that are too new. */
function tooNew(sheet) {
  const found = new Set();
  const all = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
  function check(name, ...features) {
    const known = features.filter((feature) => feature?.__compat);
    if (known.length && !known.some(supported) && !OPTIONAL.has(name)) found.add(name);
  }
  for (const [, property, value] of sheet.matchAll(/[{;]([\w-]+):([^;{}]*)(?=[;}])/g)) {
    if (OPTIONAL.has(property)) continue;
    check(property, css.properties[property]);
    for (const word of all(value, /([a-z][\w-]*)/g)) check(word, css.properties[property]?.[word]);
    for (const name of all(value, /([\w-]+)\(/g)) check(name, ...named(css.types, name));
    for (const unit of all(value, /\d([a-z]+)\b/g)) check(unit, css.types.length[unit]);
  }
  for (const prelude of all(sheet, /([^{};]*)\{/g)) {
    if (prelude.includes("&")) found.add("nesting");
    for (const name of all(prelude, /@([\w-]+)/g)) check(name, css["at-rules"][name]);
    for (const name of all(prelude, /:([a-z][\w-]*)/g)) check(name, css.selectors[name]);
  }
  return [...found];
}

test("the check finds each kind of feature that is too new", () => {
  const sheet =
    "a{--ink:light-dark(red,tan);grid-template-columns:subgrid;field-sizing:content;top:1rcap;" +
    "&:popover-open{color:color-mix(in srgb,red,tan)}}@starting-style{a:has(b){top:0}}";
  const names = "light-dark subgrid field-sizing content rcap nesting popover-open starting-style";
  assert.deepEqual(tooNew(sheet), names.split(" "));
});

for (const script of ["build", "site"]) {
  test(`npm run ${script} makes CSS for Chrome 112 and Safari 16.4`, (context) => {
    const folder = mkdtempSync(join(tmpdir(), "svmlib-"));
    context.after(() => rmSync(folder, { recursive: true }));
    execFileSync("npm", ["run", script, "--", `--outdir=${folder}`], { stdio: "pipe" });
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const sheets = readdirSync(folder).filter((name) => name.endsWith(".css"));
    assert.ok(sheets.length);
    for (const name of sheets) assert.deepEqual(tooNew(read(name)), [], name);
  });
}
