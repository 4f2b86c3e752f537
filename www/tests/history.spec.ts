// The user's text is never lost, and the box, the notices and the focus behave.

import { button, expect, expectResult, file, finding, input, notices, open, paste, tab, test } from "./site";
import { seeded } from "./unit/random";

const undo = (page) => page.keyboard.press("ControlOrMeta+z");
const held = (page) => page.locator(".held");

test("typing, a fix and more typing are undone and redone one by one", async ({ page }) => {
  await open(page, { view: "decode", text: "" });
  await page.keyboard.type("100% wool");
  await finding(page, "bad-escape").locator("[data-fix]").first().click();
  await input(page).press("End");
  await page.keyboard.type("s");
  for (const text of ["100%25 wool", "100% wool", ""]) {
    await undo(page);
    await expect(input(page)).toHaveValue(text);
  }
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await button(page, "Redo").click();
  await expect(input(page)).toHaveValue("100%25 wool");
});

test("after random actions in the browser, undoing everything gives back the first text", async ({
  page,
}) => {
  const below = seeded(11);
  const first = "https://a.example/caf%25C3%25A9?q=1&r=2";
  await open(page, { view: "decode", text: first });
  const clickAny = async (selector) => {
    const found = page.locator(`${selector} >> visible=true`);
    const count = await found.count();
    if (count > 0) await found.nth(below(count)).dispatchEvent("click");
  };
  const actions = [
    () => input(page).pressSequentially("a%2"),
    () => input(page).press("Backspace"),
    () => input(page).fill(""),
    () =>
      input(page)
        .focus()
        .then(() => paste(page, ["&x=%2520", "y".repeat(100_001)][below(2)])),
    () => page.locator("#file").setInputFiles(file("a.txt", "k=v\r\nw")),
    () => clickAny("[data-fix]"),
    () => clickAny(".examples button"),
    () => clickAny("[data-bit]"),
    () => clickAny("[aria-label^=Remove]"),
    () => tab(page, ["encode", "decode", "url"][below(3)]).click(),
    () => undo(page),
  ];
  for (let count = 0; count < 60; count += 1) await actions[below(actions.length)]();
  let undone = 0;
  for (; await button(page, "Undo").isEnabled(); undone += 1) await button(page, "Undo").click();
  expect(undone).toBeGreaterThan(10);
  await expect(input(page)).toHaveValue(first);
});

test("stray keys leave a held text alone, and a paste over typed text is undone", async ({ page }) => {
  await open(page);
  await page.keyboard.type("mine");
  await page.keyboard.press("ControlOrMeta+a");
  await paste(page, "abc".repeat(60_000));
  await page.keyboard.type("xy");
  await page.keyboard.press("Backspace");
  await expect(held(page)).toContainText("180,000");
  await expect(notices(page)).toContainText("Typing does not replace");
  await undo(page);
  await expect(input(page)).toHaveValue("mine");
  await button(page, "Redo").click();
  await button(page, "Clear").click();
  await page.keyboard.type("new");
  await expectResult(page, "component", "new");
});

test("typing goes on past the size at which a paste is held", async ({ page }) => {
  await open(page);
  await paste(page, "a".repeat(99_998));
  await page.keyboard.type("hello");
  expect((await input(page).inputValue()).slice(99_997)).toBe("ahello");
});

test("a paste replaces a sample, typing at a placed caret extends it, and a file goes to the box in use", async ({
  page,
}) => {
  await open(page);
  await input(page).press("End");
  await page.keyboard.type("!");
  await expect(input(page)).toHaveValue("café 😀!");

  await open(page, { view: "compare" });
  for (const box of ["#input", "#other"]) {
    await page.locator(box).click();
    await paste(page, `https://a.example/${box}`);
    await expect(page.locator(box)).toHaveValue(`https://a.example/${box}`);
  }
  await page.locator("#file").setInputFiles(file("b.txt", "from a file"));
  await expect(page.locator("#other")).toHaveValue("from a file");
  await expect(input(page)).toHaveValue("https://a.example/#input");
});

test("CRs belong to their text: they survive typing, and reach no other text", async ({ page }) => {
  await open(page, { view: "decode", text: "a%0D%0Ab" });
  await button(page, "Use as input: Component").click();
  await input(page).press("ControlOrMeta+End");
  await page.keyboard.type("c");
  await expectResult(page, "component", "a%0D%0Abc");
  await page.locator("#file").setInputFiles(file("mixed.txt", "x\ny\r\nz\r"));
  await expectResult(page, "component", "x%0Ay%0D%0Az%0D");
});

test("the box grows to ten whole lines, and scrolls to a finding's place", async ({ page }) => {
  await open(page, { view: "encode", text: `${"line\n".repeat(60)}a\u200bb${"\nline".repeat(60)}` });
  const lines = () =>
    input(page).evaluate((box) => {
      const line = Number.parseFloat(getComputedStyle(box).lineHeight);
      return { shown: box.clientHeight / line, above: box.scrollTop / line };
    });
  expect(await lines()).toEqual({ shown: 10, above: 0 });
  await expect(page.getByText("Text to encode")).toBeVisible();
  await finding(page, "invisible").getByText("At character 302").click();
  await expect
    .poll(async () => [51, 52, 53, 54, 55, 56, 57, 58, 59, 60].includes((await lines()).above))
    .toBe(true);
});

test("a paste in the middle selects what was pasted", async ({ page }) => {
  await open(page, { view: "encode", text: "é ab" });
  await input(page).press("End");
  await page.keyboard.press("ArrowLeft");
  await paste(page, "あ");
  await expect(page.locator(".detail-head")).toContainText("U+3042");
  await page.keyboard.type("x");
  await expect(input(page)).toHaveValue("é aあxb");
});

test("the panel agrees with the options", async ({ page }) => {
  await open(page, { view: "encode", text: "j", escapeAll: 1, lowerHex: 1 });
  await expect(page.locator(".detail")).toContainText(/%6a.*“Escape every byte” is on/s);
  await expect(page.locator(".detail")).not.toContainText("keeps");
});

test("a double click acts once", async ({ page }) => {
  await open(page, { view: "decode", text: "a%E2%80%8Bb%20u%CC%88" });
  await page.locator("[data-fix]").first().dblclick();
  await expect(input(page)).toHaveValue("ab%20u%CC%88");
  await button(page, "Use as input: Component").dblclick();
  await expect(input(page)).toHaveValue("ab u\u0308");
  await open(page, { view: "url", text: "/?a=1&b=2&c=3" });
  await button(page, "Remove: Name 1").dblclick();
  await expect(input(page)).toHaveValue("/?b=2&c=3");
});

for (const width of [1280, 360]) {
  test(`notices cover nothing, and the focus stays in sight and out of the box (${width} px)`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 500 });
    await open(page, { view: "encode", text: "caf%25C3%25A9" });
    const expectSafeFocus = async () => {
      await expect(page.locator(":focus")).toBeInViewport();
      await expect(input(page)).not.toBeFocused();
    };
    await button(page, "Decode it instead").click();
    await expectSafeFocus();
    await page.locator("[data-fix]").first().click();
    await expectSafeFocus();
    const covered = await page.locator(".notice").evaluate((notice) => {
      const { left, right, top, bottom } = notice.getBoundingClientRect();
      const others = [...document.querySelectorAll("button, textarea, .card")].filter(
        (one) => !notice.contains(one),
      );
      return others
        .map((one) => one.getBoundingClientRect())
        .filter((box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom);
    });
    expect(covered).toEqual([]);
    await button(page, "Dismiss").click();
    await expectSafeFocus();
    await button(page, "Undo").click();
    await expect(input(page)).toHaveValue("caf%25C3%25A9");
  });
}

test("when a release has removed a lazy file, the page says to reload and offers the text", async ({
  page,
}) => {
  await open(page, { view: "encode", text: "mine" });
  await page.route(/assets\/(compare|worker)-/, (route) => route.fulfill({ status: 404 }));
  await tab(page, "compare").click();
  await expect(page.getByRole("alert")).toContainText(/reload.*copy your text first/);
  await button(page, "Copy your text").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("mine");
});
