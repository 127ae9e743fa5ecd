// What the browser tests share. Each is run as: node SCRIPT CHROMIUM SITE ...
const assert = require("node:assert/strict");
const { chromium } = require("playwright-core");

const [executablePath, site] = process.argv.slice(2);
const complaints = [];

async function person(browser, options = {}) {
  const page = await (await browser.newContext({ baseURL: site, ...options })).newPage();
  page.setDefaultTimeout(90_000);
  page.on("dialog", (dialog) => dialog.accept());
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site) || complaints.push(`it fetched ${request.url()}`));
  return Object.assign(page, {
    sees: (text) => page.getByText(text).first().waitFor(),
    follows: (name) => page.getByRole("link", { name, exact: true }).first().click(),
    presses: (name) => page.getByRole("button", { name, exact: true }).click(),
    async fills(fields) {
      for (const [label, value] of Object.entries(fields)) await page.getByLabel(new RegExp(`^${label}`)).first().fill(value);
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async downloads(click) {
      const [download] = await Promise.all([page.waitForEvent("download"), click()]);
      await download.saveAs(download.suggestedFilename());
      return download.suggestedFilename();
    },
  });
}

async function inBrowser(test) {
  const browser = await chromium.launch({ executablePath });
  try {
    await test(browser);
    assert.deepEqual(complaints, []);
  } finally {
    await browser.close();
  }
}

module.exports = { inBrowser, person, site };
