// `npm test`: sets up and builds, then runs every check and every test.

import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import "./build.mjs";
import { findProgram, howToGet, requireProgram } from "./steps/browsers.mjs";
import { getBrowsers } from "./steps/get-browsers.mjs";
import { WASM_TARGET } from "./steps/setup.mjs";
import { CACHE, fail, run, runTool, say } from "./steps/shell.mjs";
import { buildTool } from "./steps/wasm.mjs";

const hasShared = existsSync("../shared");
if (!hasShared && process.env.PERCENTLENS_REQUIRE_ALL)
  fail("../shared is not there, and this run requires it.");

await getBrowsers();
const chromium = requireProgram("CHROMIUM");
const chromedriver = requireProgram("CHROMEDRIVER");

say("Checking formats, lints and types");
run("cargo", ["fmt", "--all", "--check"]);
// Each checks code that the others leave out: the tests, the crate with only `url` or `diagnose`, and the wasm target.
for (const selection of [
  ["--workspace", "--all-targets", "--features=percentlens/names"],
  ["-ppercentlens", "--features=url"],
  ["-ppercentlens", "--features=diagnose"],
  ["-ppercentlens-wasm", "--tests", "--target", WASM_TARGET],
])
  run("cargo", ["clippy", "--locked", ...selection, "--", "-Dwarnings"]);
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
runTool("typescript", "tsc", ["--project", "www"]);
runTool("typescript", "tsc", ["--project", "scripts"]);

say("Testing the core");
run("cargo", [
  "test",
  "--locked",
  "-ppercentlens",
  "--all-features",
  ...(hasShared ? ["--", "--include-ignored"] : []),
]);

say("Testing the page's logic");
runTool("vitest", "vitest", ["run", "--dir", "www/tests/unit", "--reporter=dot"]);

say("Testing the bindings against the browser's own functions");
const capabilities = resolve(CACHE, "webdriver.json");
const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
writeFileSync(
  capabilities,
  JSON.stringify({
    "goog:chromeOptions": { binary: chromium, args: [...args, "--disable-background-networking"] },
  }),
);
run("cargo", ["test", "--locked", "--target", WASM_TARGET, "-ppercentlens-wasm", "--test=browser"], {
  CHROMEDRIVER: chromedriver,
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: buildTool("test-runner"),
  WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities,
  WASM_BINDGEN_TEST_TIMEOUT: "600",
});

say("Testing the page and the packages");
if (!findProgram("FIREFOX")) say(howToGet("FIREFOX"));
runTool("@playwright/test", "playwright", ["test", "--config", "www/playwright.config.ts"]);
