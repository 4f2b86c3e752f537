import { explain } from "percentlens";
import { button, expect, expectClipboard, input, LANGUAGES, open, test } from "./site";

const WORDS = {
  en: {
    swap: "Swap",
    inner: "Compare with that",
    none: "No known mishap",
    only: "Only in the first",
    decoders: "decoders make of it",
  },
  ja: {
    swap: "入れ替える",
    inner: "その URL と比べる",
    none: "説明できる原因は見つかりません",
    only: "1 つ目だけ",
    decoders: "デコードすると",
  },
};
const SENT =
  "https://api.example.com/v1/files?name=my%20photos%2F~2026%2A.jpg&city=Orl%C3%A9ans&page=1&tab=info";
const GOT = "https://api.example.com/v1/files?name=my+photos%2F%7E2026*.jpg&city=Orl%E9ans&page=1";

const story = (page) => page.locator("[data-story]");
const codes = (page) => story(page).evaluateAll((steps) => steps.map((step) => step.dataset.story));
const rows = (page) => page.locator(".parts tbody tr");

for (const lang of LANGUAGES) {
  const words = WORDS[lang];

  test(`three steps are told, and each part has its row (${lang})`, async ({ page }) => {
    await open(page, { view: "compare", lang, text: SENT, other: GOT });
    await expect.poll(() => codes(page)).toEqual(["other-encoder", "charset", "cut"]);
    await expect(story(page).first()).toContainText("Java URLEncoder");
    await expect(story(page).nth(1)).toContainText("windows-1252");
    await expect(rows(page).locator("th")).toHaveText(["name", "city", "tab"]);
    await expect(rows(page).first().locator("mark")).toHaveText(["%20", "~", "%2A", "+", "%7E", "*"]);
    await expect(rows(page).last()).toContainText(words.only);
    await page.locator("[data-disclosure=recipes] summary").click();
    await page.locator("[data-copy=recipe-PHP]").click();
    await expectClipboard(page, "rawurlencode($s)");
  });

  test(`a story that runs backwards offers Swap, and none is made up (${lang})`, async ({ page }) => {
    await open(page, {
      view: "compare",
      lang,
      text: "/Gem%!C(MISSING)3%!B(MISSING)Cse",
      other: "/Gem%C3%BCse",
    });
    await page.locator("[data-verdict]").getByRole("button", { name: words.swap }).click();
    await expect(input(page)).toHaveValue("/Gem%C3%BCse");
    expect(await codes(page)).toEqual(["printf"]);
    await page.locator("#other").fill("/Obst");
    await expect(page.locator("[data-verdict=different]")).toContainText(words.none);
    await expect(story(page)).toHaveCount(0);
  });

  test(`a URL inside one text can be compared, and a look-alike is named (${lang})`, async ({ page }) => {
    const text = "https://id.example/auth?redirect_uri=https%3A%2F%2Fapp.example%2Fc%D0%B0llback";
    await open(page, { view: "compare", lang, text, other: "https://app.example/callback" });
    await button(page, words.inner).click();
    await expect(rows(page)).toHaveCount(1);
    await expect(rows(page)).toContainText("CYRILLIC SMALL LETTER A");
    await expect(rows(page).locator(".byte")).toHaveText(["D0", "B0", "61"]);
  });

  test(`Decode says which encoders fit, and what other decoders give (${lang})`, async ({ page }) => {
    await open(page, { view: "decode", lang, text: "my+photos%2F%7E2026*" });
    await expect(page.locator("[data-fit]")).toContainText("Java URLEncoder");
    await input(page).fill("a+%E9");
    await expect(page.locator("[data-fit]")).toHaveCount(0);
    await page.getByText(words.decoders).click();
    await expect(page.locator("[data-outcome=error]")).toContainText("decodeURIComponent");
    await expect(page.locator("[data-outcome=bytes]", { hasText: "PHP urldecode" })).toContainText("a \\xE9");
  });
}

test("equivalent texts have a story too, and bytes show only where the eye fails", async ({ page }) => {
  await open(page, { view: "compare", text: "還元5%20日まで", other: "還元5 日まで" });
  await expect(page.locator("[data-verdict=equivalent] [data-story=decoded]")).toBeVisible();
  await open(page, { view: "compare", text: "?q=a%2Bb", other: "?q=a+b" });
  await expect(page.locator("[data-cause=escaped-plus]")).toBeVisible();
  await expect(page.locator(".byte")).toHaveCount(0);
});

test("the second text's own finding is fixed in the second box", async ({ page }) => {
  await open(page, { view: "compare", text: "/a%20b", other: "/a%2520b" });
  await page.getByText("Second: 1 finding").click();
  await page.locator("[data-fix=double-encoded]").click();
  await expect(page.locator("[data-verdict=identical]")).toBeVisible();
});

test("on a phone the rows stack", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, { view: "compare", text: SENT, other: GOT });
  const cells = rows(page).first().locator("td");
  const [first, second] = [await cells.nth(0).boundingBox(), await cells.nth(1).boundingBox()];
  expect(second.y).toBeGreaterThanOrEqual(first.y + first.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("Encode marks where encoders differ, and gives the call for each mode", async ({ page }) => {
  await open(page, { view: "encode", text: "a b~é" });
  await page.getByText("other languages").click();
  await expect(page.locator(".dialects .result", { hasText: "Java URLEncoder" }).locator("mark")).toHaveText([
    "+",
    "%7E",
  ]);
  await page.getByLabel("The call that writes it as").selectOption("Strict RFC 3986");
  await expect(page.locator("[data-recipe=Go] code")).toHaveText(
    'strings.NewReplacer("+", "%20").Replace(url.QueryEscape(s))',
  );
});

test("the library's explain gives codes and texts, or null", () => {
  expect(explain("/g++", "/g%20%20")).toEqual([{ code: "plus-to-space", after: "/g%20%20" }]);
  expect(explain("?page=1", "?page=2")).toBeNull();
  expect(explain("a\ufffd", "a\ud83d")).toBeNull();
});
