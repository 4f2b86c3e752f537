// A keystroke redraws as little as it can. None of that may leave anything out of date.

import { expect, expectResult, input, open, result, test } from "./site";

/** Types a key, and gives what each element holds in the frame that paints it. */
async function inFrameOf(page, key, selectors) {
  await page.evaluate((selectors) => {
    const read = (element) => element.value ?? element.textContent;
    window.painted = new Promise((resolve) => {
      const note = () => resolve(selectors.map((selector) => read(document.querySelector(selector))));
      addEventListener("input", () => requestAnimationFrame(note), { once: true });
    });
  }, selectors);
  await page.keyboard.insertText(key);
  return page.evaluate(() => window.painted);
}

const placeCaret = (page, offset) =>
  input(page).evaluate((box, offset) => {
    box.focus();
    box.setSelectionRange(offset, offset);
  }, offset);

const BELOW_THE_RESULTS = ["[role=grid]", ".detail", ".dialects"];

test("what is off screen catches up, and what comes on screen is current in its first frame", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 300 });
  await open(page, { view: "encode", text: "a" });
  await page.getByText("other languages").click();
  await input(page).press("End");
  await page.keyboard.type("bc", { delay: 50 });
  await expect(page.locator(".inspector")).not.toBeInViewport();
  await page.keyboard.insertText("é");
  for (const selector of BELOW_THE_RESULTS) await expect(page.locator(selector)).toContainText("%C3%A9");

  await page.setViewportSize({ width: 1280, height: 2000 });
  for (const key of "あ😀") {
    for (const shown of await inFrameOf(page, key, BELOW_THE_RESULTS))
      expect(shown).toContain(encodeURIComponent(key));
  }
});

test("wherever the window's edge cuts the table and the panel, no frame shows them out of date", async ({
  page,
}) => {
  await open(page, { view: "encode", text: "abcd" });
  const { y: top } = await page.locator(".inspector").boundingBox();
  for (const showing of [20, 70, 120, 200, 300]) {
    await page.setViewportSize({ width: 1280, height: Math.round(top + showing) });
    await open(page, { view: "encode", text: "abcd" });
    // Names load late, and would change the panel between the two readings.
    await expect(page.locator(".detail .name")).toContainText("LATIN");
    await page.evaluate(() => {
      const parts = () => [
        ...document.querySelectorAll("[data-step], .detail-head, .stages > li, .detail > p"),
      ];
      window.onScreen = () =>
        parts()
          .filter((part) => part.getBoundingClientRect().top < innerHeight)
          .map((part) => `${part.className} ${part.textContent}`);
      addEventListener("input", () => {
        window.painted = new Promise((resolve) => requestAnimationFrame(() => resolve(window.onScreen())));
      });
    });
    for (const [offset, key] of [
      [4, "é"],
      [5, "あ"],
      [0, "&"],
      [7, "x"],
      [2, "é"],
    ]) {
      await placeCaret(page, offset);
      await page.keyboard.insertText(key);
      const painted = await page.evaluate(() => window.painted);
      await expect(page.locator("[data-step].selected")).toHaveAttribute("data-step", String(offset));
      await expect(page.locator(".stages > li").last()).toContainText(
        key === "x" ? "%78" : encodeURIComponent(key),
      );
      expect(painted).toEqual(await page.evaluate(() => window.onScreen()));
    }
  }
});

/** Presses keys, and gives the number of times that the page was drawn before each one's paint. */
async function drawingsPerKey(page, keys) {
  await page.evaluate(() => {
    const changes = { subtree: true, childList: true, characterData: true };
    let count = 0;
    new MutationObserver(() => count++).observe(document.querySelector("main"), changes);
    window.drawings = [];
    addEventListener("beforeinput", () => {
      count = 0;
    });
    // The box's own listener, and the drawings that it causes, come before the window's.
    addEventListener("input", () => window.drawings.push(count));
  });
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
  return page.evaluate(() => window.drawings);
}

test("a key is drawn once when the window's edge cuts the table's last row", async ({ page }) => {
  await open(page, { view: "encode", text: "a".repeat(2000) });
  const { y, height } = await page.getByRole("grid").boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.round(y + height - 20) });
  await placeCaret(page, 1000);
  await expect(page.locator("[data-step].selected")).toHaveAttribute("data-step", "999");
  expect(await drawingsPerKey(page, [..."bcdefghijklm"])).toEqual(Array(12).fill(1));
});

test("a key is drawn once when a finding pushes the table off screen and back", async ({ page }) => {
  await open(page, { view: "decode", text: "abc%" });
  await expect(page.locator("[data-finding]")).toBeVisible();
  const { y } = await page.locator(".inspector").boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.round(y - 5) });
  await placeCaret(page, 4);
  const keys = Array(4).fill(["Backspace", "%"]).flat();
  expect(await drawingsPerKey(page, keys)).toEqual(Array(8).fill(1));
});

test("the table has no gap in any frame while typing scrolls it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 2000 });
  await open(page, { view: "encode", text: "a".repeat(200) });
  await placeCaret(page, 100);
  await page.evaluate(() => {
    window.isFilled = [];
    const note = () => {
      const view = document.querySelector("[role=grid]").getBoundingClientRect();
      const rows = [...document.querySelectorAll("[data-step]")].map((row) => row.getBoundingClientRect());
      window.isFilled.push(rows[0].top <= view.top && rows.at(-1).bottom >= view.bottom);
    };
    addEventListener("input", () => requestAnimationFrame(note));
  });
  await page.keyboard.type("0123456789", { delay: 50 });
  for (let count = 0; count < 20; count += 1) await page.keyboard.press("Backspace", { delay: 50 });
  await expect.poll(() => page.evaluate(() => window.isFilled)).toEqual(Array(30).fill(true));
});

test("a long value of a URL catches up, and at once where the edit shows", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 2000 });
  const [start, value] = ["https://a.example/?q=", "word".repeat(900)];
  await open(page, { view: "url", text: start + value });
  await placeCaret(page, start.length + value.length);
  await page.keyboard.type("xyz", { delay: 50 });
  await expect(page.locator("#part-value0")).toHaveValue(`${value}xyz`);
  await placeCaret(page, start.length);
  expect(await inFrameOf(page, "A", ["#part-value0"])).toEqual([`A${value}xyz`]);
});

const EDITED = [
  { view: "encode", charset: "UTF-8", unit: "aé 😀/", keys: ["\u0301", "x", " ", "あ", "\n"] },
  { view: "encode", charset: "ISO-2022-JP", unit: "日本a", keys: ["あ", "x", "¥", "😀"] },
  { view: "decode", charset: "UTF-8", unit: "%E3%81%82+%2F", keys: ["%", "%E3", "8", "+"] },
  { view: "decode", charset: "ISO-2022-JP", unit: "F|K%5C", keys: ["%1B$B", "%1B(B", "x"] },
];

for (const { view, charset, unit, keys } of EDITED) {
  test(`a long result edited anywhere equals one made afresh: ${view}, ${charset}`, async ({
    page,
    context,
  }) => {
    const fresh = await context.newPage();
    await open(page, { view, charset, text: unit.repeat(400) });
    for (let edit = 0; edit < 10; edit += 1) {
      // The ends, the places where the result is cut into chunks, and others between.
      const units = [400, 0, 60, 100, 399, 59, 200, 120, 333, 400][edit];
      await placeCaret(page, units * unit.length);
      if (edit % 4 === 3) await page.keyboard.press("Backspace");
      else await page.keyboard.insertText(keys[edit % keys.length]);
      const text = await input(page).inputValue();
      await open(fresh, { view, charset });
      await input(fresh).fill(text);
      for (const mode of ["component", "uri", "form"])
        await expectResult(page, mode, await result(fresh, mode).textContent());
    }
  });
}

test("the table's rows follow the language and the options", async ({ page }) => {
  await open(page, { view: "encode", text: "é" });
  const row = page.locator("[data-step]");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Lower-case hex").check();
  await expect(row).toContainText("%c3%a9");
  await page.locator("#language").click();
  for (const part of [row, page.locator(".row.head"), page.locator("nav.views")])
    await expect(part).toContainText(/\p{Script=Hiragana}|\p{Script=Katakana}/u);
});
