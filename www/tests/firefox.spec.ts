// The main flows in Firefox. Playwright drives only its own build of it; Puppeteer drives the installed one.

import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { findProgram, howToGet } from "../../scripts/steps/browsers.mjs";
import { test as base, expect, ROOT } from "./site";

const executablePath = findProgram("FIREFOX");

const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      if (!executablePath) throw new Error(howToGet("FIREFOX"));
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath,
        extraPrefsFirefox: { "intl.accept_languages": "en-US" },
      });
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  async page({ firefox, site }, use) {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1200, height: 900 });
    await page.goto(site);
    await page.waitForSelector("[data-result]");
    await use(page);
    await context.close();
    expect(errors).toEqual([]);
  },
});

test.describe.configure({ mode: "default" });
test.skip(!executablePath && !process.env.PERCENTLENS_REQUIRE_ALL, howToGet("FIREFOX"));

const textOf = (page, selector) =>
  expect.poll(() =>
    page.evaluate((selector) => {
      const element = document.querySelector(selector);
      return element instanceof HTMLTextAreaElement ? element.value : (element?.textContent ?? "");
    }, selector),
  );
const click = (page, selector) => page.locator(selector).click();
const goTo = (page, view) => click(page, `nav.views a[href="#view=${view}"]`);

async function shortcut(page, key) {
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

async function pasteOver(page, box) {
  await click(page, box);
  await shortcut(page, "a");
  await shortcut(page, "v");
}

async function paste(page, text, box = "#input") {
  // Firefox lets a page write to the clipboard only just after a click.
  await click(page, box);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await pasteOver(page, box);
}

test("Firefox: typing, selecting and copying", async ({ page }) => {
  await textOf(page, "[data-result=form]").toBe("caf%C3%A9+%F0%9F%98%80");
  await page.keyboard.type("é /");
  await textOf(page, "[data-result=uri]").toBe("%C3%A9%20/");
  await textOf(page, ".detail").toMatch(/solidus/i);
  await page.keyboard.press("ArrowLeft");
  await textOf(page, "[data-result=form] .selected").toBe("+");
  await click(page, "[data-copy=form]");
  await textOf(page, "[data-copy=form]").toContain("Copied");
  await pasteOver(page, "#input");
  await textOf(page, "#input").toBe("%C3%A9+%2F");
});

test("Firefox: a paste opens Decode, and a finding's fix applies", async ({ page }) => {
  await paste(page, "caf%25C3%25A9");
  await textOf(page, "[data-result=component]").toBe("caf%C3%A9");
  await click(page, "[data-finding=double-encoded] [data-fix]");
  await textOf(page, "[data-result=component]").toBe("café");
});

test("Firefox: a large paste is held, diagnosed and copied whole", async ({ page }) => {
  await paste(page, "é\u200b".repeat(100_000));
  await textOf(page, ".held").toContain("200,000");
  await page.waitForSelector("[data-finding=invisible]");
  await click(page, "[data-copy=component]");
  await textOf(page, "[data-copy=component]").toContain("Copied");
  await pasteOver(page, "#input");
  await textOf(page, ".held").toContain("1,500,000");
});

test("Firefox: a URL is edited and compared", async ({ page }) => {
  await goTo(page, "url");
  await paste(page, "https://😀.example/?q=a");
  await textOf(page, "main").toContain("xn--e28h.example");
  await click(page, "#part-value0");
  await page.keyboard.type("&é");
  await textOf(page, "#input").toBe("https://😀.example/?q=a%26%C3%A9");
  await goTo(page, "compare");
  await paste(page, "https://xn--e28h.example:443/?q=a%26%c3%a9", "#other");
  await textOf(page, "[data-verdict=equivalent]").toMatch(/equivalent/i);
});

test("Firefox: links open a legacy charset, and a lesson in Japanese", async ({ page, site }) => {
  await page.goto(`${site}/#view=decode&charset=sjis&text=%2583A`);
  await textOf(page, "[data-result=component]").toBe("ア");
  await page.goto(`${site}/#view=learn&lesson=bytes&lang=ja`);
  await textOf(page, "html[lang=ja] [data-lesson=bytes]").toContain("%C3%A9");
});

test("Firefox: after one visit the page works offline", async ({ page, host }) => {
  const files = sirv(`${ROOT}dist`, { dev: true }); // `dev` keeps files out of the HTTP cache
  let isUp = true;
  await page.goto(await host((request, response) => (isUp ? files(request, response) : response.destroy())));
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  isUp = false;
  await page.evaluate(() => {
    document.body.replaceChildren();
    location.reload();
  });
  await goTo(page, "url");
  await textOf(page, "main").toContain("xn--caf-dma.example");
});
