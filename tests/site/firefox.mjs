// Use the playground in Firefox, for test_firefox.py. Playwright cannot drive Debian's build.

import { createRequire } from "node:module";

const puppeteer = createRequire(new URL("../../web/", import.meta.url))("puppeteer-core");
const [executablePath, address, read] = process.argv.slice(2);
const { hostname, port } = new URL(address);

// Requests for any other host go to the test's own server, which refuses them.
const extraPrefsFirefox = { "network.proxy.type": 1, "network.proxy.failover_direct": false };
for (const scheme of ["http", "ssl"]) {
  extraPrefsFirefox[`network.proxy.${scheme}`] = hostname;
  extraPrefsFirefox[`network.proxy.${scheme}_port`] = Number(port);
}

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox,
  defaultViewport: { width: 1366, height: 900 },
  timeout: 90_000,
});
try {
  const [page, errors] = [await browser.newPage(), []];
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => errors.push(error.message));
  const screen = () => page.evaluate(`(${read})(document.querySelector(".svm-explorer"))`);

  async function drag(selector, across, down) {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 4 });
    await page.mouse.up();
  }

  await page.goto(address);
  await page.waitForSelector("[data-role]");
  await page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))");
  await drag("[name=log-c]", 100, 0);
  const slid = await screen();
  await drag("[data-index='4']", 30, 60);
  await page.waitForSelector(".svm-explorer:not([data-stale])");
  const card = await page.$eval(".svm-card > p", (words) => words.textContent);
  console.log(JSON.stringify({ slid, edited: await screen(), card, errors }));
} finally {
  await browser.close();
}
