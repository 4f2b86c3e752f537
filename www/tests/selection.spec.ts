import { button, expect, expectClipboard, expectResult, input, open, placeOf, result, test } from "./site";

async function expectSelected(page, codePoint, escapes) {
  await expect(page.locator("[data-step].selected")).toContainText(codePoint);
  await expect(page.locator(".detail-head")).toContainText(codePoint);
  await expect(result(page).locator(".selected")).toHaveText(escapes);
}

test("the caret, the pointer and the arrow keys select in all three places", async ({ page }) => {
  await open(page, { view: "encode", text: "aé&あ😀" });
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expectSelected(page, "U+0061", "a");
  await page.keyboard.press("End");
  await expectSelected(page, "U+1F600", "%F0%9F%98%80");

  await page.locator("[data-step]").nth(1).click();
  await expectSelected(page, "U+00E9", "%C3%A9");
  await page.keyboard.press("ArrowDown");
  await expectSelected(page, "U+0026", "%26");
  await expect(page.locator(".detail")).toContainText("another parameter");

  // あ and 😀 share one element, and this is just short of where they meet.
  const [x, y] = await placeOf(page, "2%F");
  await page.mouse.click(x - 7, y);
  await expectSelected(page, "U+3042", "%E3%81%82");
});

test("the pointer picks an unmarked character on any line, and nothing beside the text", async ({ page }) => {
  const text = `aXb😀Y\u200b${"c".repeat(150)}Zd`;
  await open(page, { view: "decode", text: encodeURIComponent(text) });
  for (const [character, codePoint] of [
    ["X", "U+0058"],
    ["😀", "U+1F600"],
    ["Z", "U+005A"],
    ["Y", "U+0059"],
  ]) {
    await page.mouse.click(...(await placeOf(page, character)));
    await expectSelected(page, codePoint, character);
  }
  const [, line] = await placeOf(page, "Y");
  const label = await result(page).locator(".label").boundingBox();
  await page.mouse.move(label.x + label.width / 2, line);
  await expect(page.locator(".detail-head")).toContainText("U+200B");
  await page.mouse.move(0, 0);
  await expectSelected(page, "U+0059", "Y");

  const [x, y] = await placeOf(page, "d");
  await page.mouse.click(x + 40, y);
  await expectSelected(page, "U+0059", "Y");
});

test("a short result is selected and copied without a line break", async ({ page }) => {
  await open(page, { view: "encode", text: "a é" });
  await result(page).selectText();
  await page.keyboard.press("ControlOrMeta+c");
  await expectClipboard(page, "a%20%C3%A9");
});

test("the panel names a character, from any block", async ({ page }) => {
  const names = {
    é: "LATIN SMALL LETTER E WITH ACUTE",
    東: "CJK UNIFIED IDEOGRAPH-6771",
    한: "HANGUL SYLLABLE HAN",
    "😀": "GRINNING FACE",
    "\u{E01EF}": "VARIATION SELECTOR-256",
    "\uE000": "for private use, with no name",
  };
  await open(page);
  for (const [character, name] of Object.entries(names)) {
    await input(page).fill(character);
    await expect(page.locator(".detail .name")).toHaveText(name);
  }
});

test("flipping a payload bit changes the input, in both directions", async ({ page }) => {
  await open(page, { view: "encode", text: "café!" });
  await expect(page.locator(".detail .marker")).toHaveText(["110", "10"]);
  await button(page, "Bit 5: 1").click();
  await expect(input(page)).toHaveValue("cafÉ!");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(input(page)).toHaveValue("cafI!");

  await open(page, { view: "decode", text: "caf%C3%A9" });
  await button(page, "Bit 5: 1").click();
  await expect(input(page)).toHaveValue("caf%C3%89");
});

test("graphemes are grouped, and invisible characters labelled", async ({ page }) => {
  await open(page, { view: "encode", text: "e\u0301 👨‍👩\u202e" });
  const places = await page
    .locator("[data-step]")
    .evaluateAll((rows) => rows.map((row) => /grapheme-(\w+)/.exec(row.className)[1]));
  expect(places).toEqual(["first", "last", "whole", "first", "middle", "last", "whole"]);
  const labels = await page
    .locator("[data-step] .source .label")
    .evaluateAll((all) => all.map((one) => one.dataset.label));
  expect(labels).toEqual(["space", "ZWJ", "RLO"]);
});

test("right-to-left text cannot reorder the cells", async ({ page }) => {
  await open(page, { view: "decode", text: "%E2%80%AE%D7%90א1" });
  for (const row of await page.locator("[data-step]").all()) {
    const lefts = await row.evaluate(({ children }) =>
      [...children].map((cell) => cell.getBoundingClientRect().left),
    );
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  }
  await expect(page.locator("[data-step]")).toHaveCount(4);
});

test("only the visible rows are built, and every row can be reached", async ({ page }) => {
  await open(page);
  await input(page).fill(`${"a".repeat(30_000)}é${"b".repeat(30_000)}z`);
  await page.locator("[data-fold='30001']").click();
  await page.getByRole("grid").press("ArrowUp");
  await page.locator("[data-fold='0']").click();
  const table = page.getByRole("grid");
  await table.press("Home");
  await expect(page.locator("[data-step='0']")).toBeInViewport();
  expect(await page.locator("[data-step]").count()).toBeLessThan(25);
  await table.evaluate((element) => element.scrollTo(0, element.scrollHeight / 2));
  await expect(page.locator("[data-step='30001']")).toBeAttached();
  await table.press("End");
  await table.scrollIntoViewIfNeeded();
  await expect(page.locator("[data-step='60001']")).toBeInViewport();
  await page.getByLabel("Hide characters that stay as they are (60,001)").check();
  await expect(page.locator("[data-step]")).toHaveCount(1);
  await expectResult(page, "uri", `${"a".repeat(30_000)}%C3%A9${"b".repeat(30_000)}z`);
});

test("a long result follows the caret, is marked wherever it is scrolled to, and copies whole", async ({
  page,
}) => {
  const text = `é${"a b".repeat(4000)}あ`;
  await open(page);
  await input(page).fill(text);
  await expectSelected(page, "U+3042", "%E3%81%82");
  await expect(result(page).locator(".selected")).toBeInViewport();
  await page.keyboard.press("ControlOrMeta+Home");
  await expectSelected(page, "U+00E9", "%C3%A9");
  await expect(result(page).locator(".selected")).toBeInViewport();

  await result(page).evaluate((box) => box.scrollTo(0, box.scrollHeight / 2));
  const marksInView = () =>
    result(page).evaluate((box) => {
      const { top, bottom } = box.getBoundingClientRect();
      const places = [...box.querySelectorAll(".differs")].map((mark) => mark.getBoundingClientRect().top);
      return places.filter((place) => top < place && place < bottom).length;
    });
  await expect.poll(marksInView).toBeGreaterThan(10);

  await result(page).selectText();
  await page.keyboard.press("ControlOrMeta+c");
  await expectClipboard(page, encodeURIComponent(text));
});

test("the last character comes into view however tall its stretch of the result is", async ({ page }) => {
  await open(page);
  for (const length of [899, 4799, 7000]) {
    await input(page).fill(`${"é".repeat(length)}あ`);
    await expectSelected(page, "U+3042", "%E3%81%82");
    // Chunks settle over a few frames, and the character must still be in view then.
    for (let frame = 0; frame < 6; frame += 1) await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(result(page).locator(".selected")).toBeInViewport();
  }
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a tap selects a step of a result", async ({ page }) => {
    await open(page, { view: "encode", text: "aZéあ" });
    await page.touchscreen.tap(...(await placeOf(page, "%C3%A9")));
    await expectSelected(page, "U+00E9", "%C3%A9");
    await page.touchscreen.tap(...(await placeOf(page, "Z")));
    await expectSelected(page, "U+005A", "Z");
  });
});
