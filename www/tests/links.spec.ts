import { button, expect, expectResult, input, notices, open, tab, test } from "./site";

async function copiedLink(page) {
  await button(page, "Share").click();
  await expect(notices(page)).toContainText("Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a copied link restores the view, the text and the options", async ({ page, context }) => {
  await open(page);
  await input(page).fill("\ufeffア #&+%41\n ");
  await button(page, "Options").click();
  await page.getByLabel("Lower-case hex").check();
  await page.getByLabel("Line breaks").selectOption("crlf");
  await expect(page.locator("#charset option")).toHaveCount(39);
  await page.getByLabel("Charset").selectOption("EUC-JP");
  const other = await context.newPage();
  await other.goto(await copiedLink(page));
  await expect(input(other)).toHaveValue("\ufeffア #&+%41\n ");
  await expectResult(other, "form", "%26%2365279%3b%a5%a2+%23%26%2b%2541%0d%0a+");
  expect(page.url()).not.toContain("text=");
});

// Links that people have saved: never change these, only add to them.
test("links of format 1 open whole", async ({ page }) => {
  await page.goto(
    "/#view=encode&charset=Shift_JIS&lowerHex=1&escapeAll=1&perLine=1&crlf=1&hideUnchanged=1&length=3&text=%E3%82%A2%0Az",
  );
  await expectResult(page, "component", "%83%41\r\n%7a");
  await expect(page.getByLabel("Hide characters")).toBeChecked();
  await page.goto("/#view=compare&length=6&text=a%2Bb&other=a+b&lang=ja");
  await expect(page.locator("#other")).toHaveValue("a b");
  await expect(input(page)).toHaveValue("a+b");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.goto("/#view=learn&lesson=utf-8");
  await expect(page.locator("[data-lesson=utf-8]")).toBeVisible();
});

for (const [fragment, complaint, text] of [
  ["view=decode&text=caf%C3", "broken escapes", "caf�"],
  ["view=decode&length=9&text=abc", "cut off", "abc"],
  ["view=sideways&text=abc", "view=sideways", "abc"],
  ["view=encode&charset=klingon&text=abc", "charset=klingon", "abc"],
  ["gibberish", "gibberish", "café 😀"],
]) {
  test(`the damaged link #${fragment} opens and says what is wrong`, async ({ page }) => {
    await page.goto(`/#${fragment}`);
    await expect(notices(page)).toContainText(complaint);
    await expect(input(page)).toHaveValue(text);
    await expect(page.locator("[data-result]")).toHaveCount(3);
  });
}

test("going back never brings an opened link's text over the user's", async ({ page }) => {
  await open(page, { view: "decode", text: "old" });
  await tab(page, "url").click();
  await input(page).fill("new");
  await page.goBack();
  await expectResult(page, "component", "new");
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the page is Japanese, and the switch is remembered", async ({ page }) => {
    await open(page);
    await expect(page).toHaveTitle(/エンコード/);
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await button(page, "English").click();
    await page.reload();
    await expect(page).toHaveTitle(/encoder/);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "percentlens.language": "en" });
  });
});
