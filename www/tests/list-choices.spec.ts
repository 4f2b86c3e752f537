// A row's charset, Encode's filter, and the parameters' columns in the downloaded table.

import { execFileSync } from "node:child_process";
import { button, expect, expectClipboard, input, LANGUAGES, needProgram, open, paste, test } from "./site";

const logLine = (path, referer = "-") =>
  `192.0.2.1 - - [02/Feb/2026:10:00:00 +0900] "GET ${path} HTTP/1.1" 200 512 "${referer}" "curl/8"`;
const rows = (page) => page.locator("[data-row]");
const decoded = (charset, ...bytes) => new TextDecoder(charset).decode(Uint8Array.from(bytes));

/** The first two are 東京 in EUC-JP and 京都駅 in Shift_JIS. */
const LOG = [
  logLine("/find?word=%C5%EC%B5%FE", "https://a.example/?q=%E9%A7%85"),
  logLine("/find?word=%8B%9E%93s%89w"),
  logLine("/caf%C3%A9"),
].join("\n");
const IN_GBK = decoded("gbk", 0xc5, 0xec, 0xb5, 0xfe);

/** The downloaded table, as Python's csv reads it. */
async function downloaded(page) {
  needProgram("python3");
  const download = page.waitForEvent("download");
  await button(page, "Download table").click();
  const code =
    "import csv,json,sys;print(json.dumps(list(csv.reader(open(sys.argv[1],encoding='utf-8-sig',newline=''),strict=True))))";
  return JSON.parse(
    execFileSync("python3", ["-c", code, await (await download).path()], { encoding: "utf8" }),
  );
}

test("picking a row's charset is a step of Undo", async ({ page }) => {
  await open(page);
  await paste(page, LOG);
  await page.locator("select.chip").first().selectOption("GBK");
  await expect(rows(page).first()).toContainText(IN_GBK);
  await button(page, "Undo").click();
  await expect(rows(page)).toContainText(["東京", "京都駅", "café"]);
  await button(page, "Redo").click();
  await expect(rows(page).first()).toContainText(IN_GBK);
});

test("a row's charset changes that row alone, and follows it through edits, Undo and Share", async ({
  page,
}) => {
  await open(page);
  await paste(page, LOG);
  await expect(rows(page)).toContainText(["東京", "京都駅", "café"]);
  await page.locator("select.chip").first().selectOption("GBK");
  await expect(rows(page)).toContainText([IN_GBK, "京都駅", "café"]);
  await expect(rows(page).first()).toContainText("q=駅");
  await expect(rows(page).first()).toContainText("GBK, your choice");
  expect((await downloaded(page)).map((row) => row[4])).toEqual(["word", IN_GBK, "京都駅", ""]);

  await input(page).press("ControlOrMeta+a");
  await paste(page, "another%20text");
  await expect(rows(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(rows(page).first()).toContainText(IN_GBK);
  await input(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText(`${logLine("/new")}\n`);
  await expect(rows(page)).toContainText(["/new", IN_GBK, "京都駅", "café"]);

  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("part=");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(rows(page)).toContainText(["/new", IN_GBK, "京都駅", "café"]);

  await rows(page).nth(1).click();
  await page.locator("[data-fix=legacy-charset]").click();
  await expect(input(page)).toHaveValue(new RegExp(`word=${encodeURIComponent(IN_GBK)} `));
  await expect(rows(page).nth(1)).toContainText(IN_GBK);
});

for (const lang of LANGUAGES)
  test(`Encode's list is counted and filtered, and copies every line (${lang})`, async ({ page }) => {
    const lines = ["https://a.example/a b", "https://a.example/?q=AT&T", "https://a.example/é"];
    await open(page, { view: "encode", lang, text: lines.join("\n") });
    await expect(page.locator("[data-filter=all]")).toContainText("3");
    await expect(page.locator("[data-filter=problems]")).toContainText("1");
    await page.locator("[data-filter=problems]").click();
    await expect(rows(page)).toContainText(["AT&T"]);
    await expect(rows(page)).toHaveCount(1);
    await page.locator("[data-copy=lines]").click();
    await expectClipboard(page, lines.map((line) => new URL(line).href).join("\n"));
  });

test("the table has a column for each of the commonest parameters, and no formula", async ({ page }) => {
  const values = ["=1+1", '"a",b', "-2", " @x", "＝1", "é"];
  const rare = Array.from({ length: 30 }, (_, at) => `z${at}=1`).join("&");
  const lines = [
    ...values.map((q) => logLine(`/s?${new URLSearchParams({ q, line: "7" })}`)),
    logLine("/s?q=a&q=b%0Ac&%3Dcmd=1"),
    logLine("/plain", "https://search.example/?q=referer"),
    logLine(`/scan?${rare}`),
  ];
  await open(page, { view: "decode", text: lines.join("\n") });
  const [head, ...body] = await downloaded(page);
  expect(head.slice(0, 7)).toEqual(["line", "original", "decoded", "problem", "q", "?line", "'=cmd"]);
  for (const row of [head, ...body]) expect(row).toHaveLength(24);
  expect(body.map((row) => row[4])).toEqual([
    "'=1+1",
    '"a",b',
    "'-2",
    "' @x",
    "'＝1",
    "é",
    "a\nb%0Ac",
    "",
    "",
  ]);
  expect([head, ...body].flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

test("a W3C log's query has its columns too", async ({ page }) => {
  const text =
    "#Fields: date cs-uri-stem cs-uri-query cs(Referer)\n2026-02-02 /a q=x+y https://r.example/?r=1\n2026-02-02 /b - -";
  await open(page, { view: "decode", text });
  expect((await downloaded(page)).map((row) => row.slice(4))).toEqual([["q"], [""], ["x y"], [""]]);
});
