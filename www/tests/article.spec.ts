import { button, clipboard, expect, expectClipboard, expectResult, open, test } from "./site";

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("Share's frame fits, takes no focus and stores nothing", async ({ page, browser }) => {
    const text = '"é</iframe>😀';
    await open(page, { view: "encode", text });
    await button(page, "Share").click();
    await button(page, "Copy a frame’s HTML").click();
    await expect.poll(() => clipboard(page)).toContain("<iframe");

    const article = await browser.newPage();
    await article.goto(new URL("licenses.txt", page.url()).href);
    await article.setContent(`<!doctype html><input autofocus>${await clipboard(page)}`);
    await article.locator("input").focus();
    const frame = article.frameLocator("iframe");
    await expect(frame.locator("[data-result=component]")).toHaveText(encodeURIComponent(text));
    await frame.locator("[data-step]").nth(1).hover();
    await expect(frame.locator(".nibbles")).toContainText("1110");
    await expect(frame.locator("nav, .toolbar, .findings")).toHaveCount(0);
    await expect(frame.getByRole("link", { name: "Open in percentlens" })).not.toHaveAttribute(
      "href",
      /embed/,
    );
    await expect(article.locator("input")).toBeFocused();
    const facts = await frame.locator("html").evaluate(async (root) => ({
      overflows: root.scrollHeight > 500 || root.scrollWidth > 700,
      stored: localStorage.length + (await caches.keys()).length,
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
    expect(facts).toEqual({ overflows: false, stored: 0, workers: 0 });
    await expect(article.locator("iframe")).toHaveAttribute("allow", "clipboard-write");
    await frame.locator("#input").fill(`${"a longer text, ".repeat(6)}😀`);
    await expect(frame.locator(".detail")).toContainText("11110");
    const { y, height } = await frame.locator(".detail").boundingBox();
    expect(y + height - (await article.locator("iframe").boundingBox()).y).toBeLessThanOrEqual(500);

    await frame.locator("#input").fill("ñ");
    await expect(frame.locator("[data-result=form]")).toHaveText("%C3%B1");
    await article.close();
  });
});

test("the Markdown table keeps the text as text", async ({ page }) => {
  await open(page, { view: "encode", text: "|é\n<" });
  await expectResult(page, "component", "%7C%C3%A9%0A%3C");
  await button(page, "Share").click();
  await button(page, "Copy a Markdown table").click();
  await expectClipboard(
    page,
    [
      "| Character | Code point | UTF-8 bytes | Component | Whole URL | Form |",
      "| --- | --- | --- | --- | --- | --- |",
      "| \\| | U+007C | 7C | %7C | %7C | %7C |",
      "| é | U+00E9 | C3 A9 | %C3%A9 | %C3%A9 | %C3%A9 |",
      "| \\(LF\\) | U+000A | 0A | %0A | %0A | %0A |",
      "| \\< | U+003C | 3C | %3C | %3C | %3C |\n",
    ].join("\n"),
  );
});

test("a control has its usual name, and a nameless code point its reason", async ({ page }) => {
  for (const [text, name] of [
    ["\n", "LINE FEED"],
    ["\ue000", "private use"],
    ["\u{40000}", "newer than"],
  ]) {
    await open(page, { view: "encode", text });
    await expect(page.locator(".detail .name")).toContainText(name);
  }
});

test("on a phone the results start high, and each output is labelled", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, { view: "encode" });
  await expectResult(page, "component", "caf%C3%A9%20%F0%9F%98%80");
  expect((await page.locator(".results").boundingBox()).y).toBeLessThan(290);
  expect((await button(page, "Share").boundingBox()).height).toBeGreaterThanOrEqual(36);
  await expect(page.locator(".row [data-mode]")).toHaveCount(3);
});
