// A walk through the page that needs each of its files: every view, the large tables and the worker.

import { expect, expectResult, finding, input, tab } from "./site";

export async function tour(page, word = "word") {
  await tab(page, "encode").click();
  await input(page).fill(`${word} é`);
  await expectResult(page, "form", `${word}+%C3%A9`);
  await expect(page.locator(".detail")).toContainText("LATIN SMALL LETTER E WITH ACUTE");

  await tab(page, "decode").click();
  await input(page).fill(`${word}%2520`.repeat(20_000));
  await expect(page.locator(".held")).toBeVisible();
  await expect(finding(page, "double-encoded")).toBeVisible();

  await tab(page, "url").click();
  await input(page).fill(`https://😀.example/${word}?q=${word}`);
  await expect(page.locator("main")).toContainText("xn--e28h.example");

  await tab(page, "compare").click();
  await page.locator("#other").fill(`HTTPS://xn--e28h.example/${word}?q=${word}`);
  await expect(page.locator("[data-verdict=equivalent]")).toBeVisible();

  await tab(page, "learn").click();
  await expect(page.locator("[data-lesson=links]")).toContainText("%C3%A9");
  await expect(page.getByRole("alert")).toHaveCount(0);
}
