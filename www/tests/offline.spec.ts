import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import sirv from "sirv";
import { expect, expectResult, input, notices, ROOT, test } from "./site";
import { tour } from "./tour";

test.use({ serviceWorkers: "allow" });

/** A host whose files can be swapped for a release that shares no file name with the first. */
async function deployments(host, folder) {
  cpSync(`${ROOT}dist`, folder, { recursive: true });
  const files = sirv(folder, { dev: true });
  let isUp = true;
  return {
    origin: await host((request, response) => (isUp ? files(request, response) : response.destroy())),
    goDown: () => (isUp = false),
    release() {
      renameSync(`${folder}/assets`, `${folder}/newer`);
      for (const file of [`${folder}/index.html`, `${folder}/sw.js`]) {
        const text = readFileSync(file, "utf8");
        writeFileSync(file, text.replaceAll("assets/", "newer/").replaceAll('revision:"', 'revision:"2'));
      }
    },
  };
}

async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const script = (page) => page.locator("script[type=module]");
const checkForRelease = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("after one visit everything works offline", async ({ page, context, host }, { outputDir }) => {
  const site = await deployments(host, outputDir);
  await visit(page, site.origin);
  await page.close();
  site.goDown();
  const later = await context.newPage();
  await later.goto(`${site.origin}/?from=bookmark#view=decode&text=%2541`);
  await expectResult(later, "component", "A");
  await tour(later);
  for (const path of ["ja/modes.html", "en/ascii.html", "manual/using.html"]) {
    await later.goto(`${site.origin}/${path}`);
    await expect(later.locator("h1")).toBeVisible();
  }
  expect(readFileSync(`${ROOT}dist/sw.js`, "utf8")).not.toMatch(/percentlens\.html|preview\.png/);
});

test("the page is installable", async ({ playwright, launchOptions, site }, { outputDir }) => {
  // Chromium installs nothing from a private window, which is what a test's usual context is.
  const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  const page = await context.newPage();
  await visit(page, site);
  const devTools = await context.newCDPSession(page);
  expect((await devTools.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("a page that nobody has touched moves to a new release", async ({ page, host }, { outputDir }) => {
  const site = await deployments(host, outputDir);
  await visit(page, `${site.origin}/#view=decode&text=%2541`);
  site.release();
  await page.reload();
  await expect(script(page)).toHaveAttribute("src", /newer/);
  await expectResult(page, "component", "A");
  await tour(page);
});

test("a page in use keeps its text and its own files", async ({ page, context, host }, { outputDir }) => {
  const site = await deployments(host, outputDir);
  await visit(page, site.origin);
  await page.keyboard.type("mine");
  site.release();
  await checkForRelease(page);
  await expect(notices(page)).toContainText("A new version is ready");

  const second = await context.newPage();
  await second.goto(site.origin);
  await expect(notices(second)).toContainText("A new version is ready");
  await second.close();

  await page.keyboard.type("!");
  await expect(input(page)).toHaveValue("mine!");
  await expect(notices(page)).toContainText("A new version is ready");
  await tour(page);
  await expect(script(page)).toHaveAttribute("src", /assets/);
  await page.reload();
  await expect(script(page)).toHaveAttribute("src", /newer/);
  await tour(page);
});
