import { readFileSync } from "node:fs";
import { decode } from "percentlens";
import {
  button,
  expect,
  expectResult,
  file,
  finding,
  input,
  notices,
  open,
  paste,
  result,
  tab,
  test,
} from "./site";

test("a large paste is held outside the box, and Copy and Download give all of it", async ({ page }) => {
  const text = `${"é😀 x".repeat(100_000)}\u200bend`;
  await open(page);
  await paste(page, text);
  await expect(page.locator(".held")).toContainText("400,004 characters");
  await expect(input(page)).toHaveValue("");
  await expect(page.locator(".pager")).toContainText("page 1 of 26");
  await expectResult(page, "component", encodeURIComponent(text.slice(0, 20_000)));
  await expect(page.locator(".counts")).toContainText(/400,004 characters.*800,006 bytes/);

  await page.locator("[data-copy=component]").click();
  await expect(page.locator("[data-copy=component]")).toHaveText("Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())) === encodeURIComponent(text)).toBe(true);
  const download = page.waitForEvent("download");
  await button(page, "Download: Whole URL").click();
  expect(readFileSync(await (await download).path(), "utf8") === encodeURI(text)).toBe(true);

  await finding(page, "invisible").getByText("At character").click();
  await expectResult(page, "component", "%E2%80%8Bend");
});

for (const [charset, unit] of [
  ["UTF-8", "%F0%9F%98%80a%E2%82%"],
  ["Shift_JIS", "%83%83A%83A"],
]) {
  test(`the parts of a held text join to its whole result in ${charset}`, async ({ page }) => {
    const text = `abc${unit.repeat(110_000 / unit.length)}`;
    await open(page, { view: "decode", charset });
    await paste(page, text);
    let joined = "";
    for (let part = 0; part < 6; part += 1) {
      await expect(page.locator(".pager")).toContainText(`page ${part + 1} of`);
      joined += await result(page).textContent();
      await button(page, "Next").dispatchEvent("click");
    }
    expect(joined === decode(text, { charset }).text).toBe(true);
  });
}

test("pasting over a held text gives no stale result, and can be undone", async ({ page }) => {
  await open(page, { view: "decode" });
  await paste(page, "%FF".repeat(1_000_000));
  await expect(page.locator(".waiting")).toBeVisible();
  await paste(page, "a");
  await expectResult(page, "component", "a");
  await expect(page.locator("[data-finding], .waiting")).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(page.locator(".held")).toContainText("3,000,000");
});

test("URL and Compare work on a held text", async ({ page }) => {
  await open(page, { view: "url" });
  await paste(page, "a=1&".repeat(100_000));
  await expect(page.locator(".pager")).toContainText("1–50 of 100,000");
  await page.locator("#part-value0").fill("é");
  await button(page, "Copy URL").click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.readText()).slice(0, 12)))
    .toBe("a=%C3%A9&a=1");
  await expect(page.locator(".held")).toContainText("a=%C3%A9&a=1");
  await tab(page, "compare").click();
  await page.locator("#other").fill("a=1");
  await expect(page.locator("[data-verdict=different]")).toBeVisible();
});

test("past the limits the page refuses, and keeps the earlier text", async ({ page }) => {
  await open(page, { view: "encode", text: "mine" });
  await page.evaluate(() => navigator.clipboard.writeText("x".repeat(20_000_001)));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(notices(page)).toContainText("limit of 20,000,000 characters");
  await expect(input(page)).toHaveValue("mine");
  await input(page).fill("é".repeat(6000));
  await button(page, "Share").click();
  await expect(notices(page)).toContainText("limit of 32,000 characters");
});

test("a file is opened or dropped, as Windows saves it too", async ({ page }) => {
  await open(page);
  await page.locator("#file").setInputFiles(file("notes.txt", "\ufeffé\r\nb"));
  await expectResult(page, "component", "%C3%A9%0D%0Ab");
  await page.locator("#file").setInputFiles(file("wide.txt", Buffer.from("\ufeffé", "utf16le")));
  await expect(input(page)).toHaveValue("é");
  await page.locator("#file").setInputFiles(file("log.txt", Buffer.from("one\ntw\xff", "latin1")));
  await expect(notices(page)).toContainText("not UTF-8, first on line 2");
  await expect(input(page)).toHaveValue("é");
  await button(page, "Open it as it is").click();
  await expect(input(page)).toHaveValue("one\ntw\ufffd");
  await page.locator("#file").setInputFiles(file("sjis.txt", [0x93, 0x8c, 0x8b, 0x9e]));
  await page.locator("#file-charset").selectOption({ label: "Shift_JIS (CP932, Windows-31J)" });
  await expect(input(page)).toHaveValue("東京");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a%20b"], "link.txt"));
    return transfer;
  });
  await input(page).dispatchEvent("drop", { dataTransfer });
  await expectResult(page, "component", "a b");
});
