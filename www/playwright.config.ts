import { defineConfig } from "@playwright/test";
import { requireProgram } from "../scripts/steps/browsers.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  outputDir: "test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    launchOptions: { executablePath: requireProgram("CHROMIUM") },
    permissions: ["clipboard-read", "clipboard-write"],
    locale: "en-US",
    serviceWorkers: "block",
  },
});
