// Cutting a long result into chunks, and keeping those that an edit leaves alone.

import { expect, input, open, placeOf, result, test } from "./site";

test("a result made of escapes is cut after fewer characters than a plain one", async ({ page }) => {
  for (const [character, length] of [
    ["a", 300],
    ["あ", 900],
  ]) {
    await open(page, { view: "encode", text: character.repeat(1200) });
    await expect(result(page).locator(".chunk").first()).toHaveText(new RegExp(`^.{${length}}$`));
  }
});

test("typing at the start of a long text leaves the rest of the result alone, and true to the pointer", async ({
  page,
}) => {
  await open(page, { view: "encode", text: `${"a b".repeat(2000)}é${"c d".repeat(2000)}` });
  const table = page.getByRole("grid");
  await input(page).press("ControlOrMeta+Home");
  await input(page).evaluate((box) => box.setSelectionRange(6001, 6001));
  await expect(result(page).locator(".selected")).toHaveText("%C3%A9");
  await input(page).press("ControlOrMeta+Home");
  await expect(result(page).locator(".selected")).toHaveText("a");

  const chunkTexts = () => result(page).locator(".chunk").allTextContents();
  const before = await chunkTexts();
  await page.keyboard.type("x y z");
  expect(await chunkTexts()).toEqual([`x%20y%20z${before[0]}`, ...before.slice(1)]);

  await result(page).locator(".chunk", { hasText: "%C3%A9" }).scrollIntoViewIfNeeded();
  await result(page).getByText("%C3%A9", { exact: true }).scrollIntoViewIfNeeded();
  await page.mouse.click(...(await placeOf(page, "%C3%A9")));
  await expect(table.locator("[aria-selected=true]")).toHaveAttribute("data-step", "6005");
});

test("only the chunks near the box's view or the selection are marked", async ({ page }) => {
  await open(page, { view: "encode", text: "a b".repeat(4000) });
  const marked = result(page).locator(".chunk:has(.differs)");
  await expect(marked.first()).toBeAttached();
  const last = result(page).locator(".chunk").last();
  await expect(last.locator(".differs")).toHaveCount(0);
  // Chunks have estimated heights until they come into view, so the end moves as it is approached.
  await expect(async () => {
    await last.scrollIntoViewIfNeeded();
    await expect(last.locator(".differs").first()).toBeAttached({ timeout: 1000 });
  }).toPass();
  await expect(result(page).locator(".chunk").nth(1).locator(".differs")).toHaveCount(0);
  expect(await marked.count()).toBeLessThan(6);
});
