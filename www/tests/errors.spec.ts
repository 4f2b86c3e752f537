import { button, expect, expectResult, finding, input, open, result, test } from "./site";

test("a half-typed escape never blanks the page", async ({ page }) => {
  await open(page, { view: "decode" });
  for (const [key, decoded] of [
    ["a", "a"],
    ["%", "a%"],
    ["C", "a%C"],
    ["3", "a�"],
    ["%", "a�%"],
    ["A", "a�%A"],
    ["9", "aé"],
  ]) {
    await page.keyboard.type(key);
    await expectResult(page, "component", decoded);
  }
  await expect(page.locator("[data-finding]")).toHaveCount(0);
  await expect(page.locator(".throws")).toHaveCount(0);
});

test("a problem is marked, explained down to the bits, and the rest is decoded", async ({ page }) => {
  await open(page, { view: "decode", text: "caf%C3%A9+%F0%9F%98" });
  await expectResult(page, "form", "café �");
  await expect(result(page).locator(".faulty")).toHaveText("�");
  await expect(finding(page, "truncated")).toContainText("At character 11");
  await expect(page.locator(".detail")).toContainText("11110 promises 3 more bytes");
  await expect(page.locator(".detail")).toContainText("U+1F600 to U+1F63F");
  await expect(page.locator(".throws")).toContainText(["throws URIError", "throws URIError"]);
});

test("a problem's place counts an emoji as one character", async ({ page }) => {
  await open(page, { view: "decode", text: "😀あ😀%FF" });
  await expect(page.locator("[data-finding]").filter({ hasText: "At character 4" })).toHaveCount(1);
});

test("a lone surrogate gives no result where JavaScript throws", async ({ page }) => {
  await open(page);
  await input(page).evaluate((box) => {
    box.value = "a\ud83d";
    box.dispatchEvent(new InputEvent("input"));
  });
  await expect(finding(page, "lone-surrogate")).toBeVisible();
  await expectResult(page, "component", "");
  await expect(page.locator("[data-copy=component]")).toBeDisabled();
  await expectResult(page, "form", "a%EF%BF%BD");
});

test("if the wasm does not load the page says so, and can try again", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await open(page, { view: "encode", text: "é" });
  await expect(page.getByRole("alert")).toContainText("did not load");
  await expectResult(page, "component", "%C3%A9");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.locator("[data-step]")).toContainText("U+00E9");
});

test("without the large tables, results and problems still show", async ({ page }) => {
  await page.route(/full_bg|names/, (route) => route.abort());
  await open(page, { view: "decode", text: "%C3%A9%FF" });
  await expectResult(page, "component", "é�");
  await expect(finding(page, "invalid-byte")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("A part of this page did not load");
});

test("a wasm failure is reported, and the page recovers with the input intact", async ({ page }) => {
  await open(page);
  // Throwing from a function that wasm calls unwinds it in mid-work, as a trap does.
  await page.evaluate(() => {
    const { encodeInto } = TextEncoder.prototype;
    TextEncoder.prototype.encodeInto = function (text, target) {
      // The sample may still be on its way through the modules that load late.
      if (text !== "é") return encodeInto.call(this, text, target);
      TextEncoder.prototype.encodeInto = encodeInto;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.keyboard.insertText("é");
  await expect(page.getByRole("alert")).toContainText("Your text is intact");
  await expect(input(page)).toHaveValue("é");
  await button(page, "Try again").click();
  await expectResult(page, "component", "%C3%A9");
});

test("a browser that refuses to start wasm synchronously still works", async ({ page }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct() {
        throw new RangeError("WebAssembly.Instance is disallowed on the main thread");
      },
    });
  });
  await open(page, { view: "decode", text: "a%2520b" });
  await expect(page.locator("[data-finding=double-encoded]")).toBeVisible();
});

test("a browser that is too old is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete String.prototype.isWellFormed);
  await page.goto(site);
  await expect(page.locator("main")).toContainText("too old");
  await expect(page.locator("main")).not.toContainText("web server");
});
