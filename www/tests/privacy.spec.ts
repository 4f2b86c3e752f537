import sirv from "sirv";
import { button, expect, expectResult, open, ROOT, tab, test } from "./site";
import { tour } from "./tour";

const SECRET = "hunter2secret";

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("typed text reaches no request, no storage and no history entry", async ({ page, context, host }) => {
    const files = sirv(`${ROOT}dist`);
    const received = [];
    const origin = await host((request, response) => {
      received.push([request.method, request.url, ...request.rawHeaders].join(" "));
      files(request, response);
    });
    const requested = [];
    context.on("request", (request) => requested.push(request.url()));

    await page.goto(origin);
    await tour(page, SECRET);
    await tab(page, "url").click();
    await button(page, "Share").click();
    await button(page, "日本語").click();
    await page.evaluate(() => navigator.serviceWorker.ready);

    expect(requested).toContainEqual(expect.stringContaining("worker"));
    expect(requested.filter((url) => !url.startsWith(`${origin}/`) || url.includes(SECRET))).toEqual([]);
    expect(received.filter((line) => !line.startsWith("GET ") || line.includes(SECRET))).toEqual([]);

    expect(await context.storageState({ indexedDB: true })).toMatchObject({
      cookies: [],
      origins: [{ localStorage: [{ name: "percentlens.language", value: "ja" }], indexedDB: [] }],
    });
    const kept = await page.evaluate(async () => {
      const names = await caches.keys();
      const cached = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
      return [{ ...sessionStorage }, history.state, window.name, cached.flat().map(({ url }) => url)];
    });
    const devTools = await context.newCDPSession(page);
    const { entries } = await devTools.send("Page.getNavigationHistory");
    expect(entries.length).toBeGreaterThan(5);
    expect(JSON.stringify([kept, entries])).not.toContain(SECRET);
  });
});

test("the page's policy refuses inline script and other origins", async ({ page, host }) => {
  const reached = [];
  const elsewhere = await host((request, response) => {
    reached.push(request.url);
    response.end();
  });
  await open(page);
  await page.evaluate((elsewhere) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    new Image().src = elsewhere;
    fetch(elsewhere).catch(() => {});
  }, elsewhere);
  await expect
    .poll(() => page.evaluate(() => window.refused.toSorted()))
    .toEqual(["connect-src", "img-src", "script-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(reached).toEqual([]);
});

test("the page itself breaks no rule of its policy", async ({ page }) => {
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.violatedDirective));
  });
  await page.goto("/");
  await expectResult(page, "form", "caf%C3%A9+%F0%9F%98%80");
  await tour(page);
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});
