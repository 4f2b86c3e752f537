// `npm run build`: sets up what is missing, then writes the site to dist/ and the library to www/package/.

import { copyFileSync, mkdirSync } from "node:fs";
import "./generate.mjs";
import { appendLicenses } from "./steps/licenses.mjs";
import { runTool, say, unlessCurrent } from "./steps/shell.mjs";
import { GENERATED } from "./steps/wasm.mjs";

const common = [GENERATED, "package-lock.json", "scripts/build.mjs", "scripts/steps/licenses.mjs"];

unlessCurrent(
  {
    inputs: [
      ...common,
      "index.html",
      "docs",
      "CHANGELOG.md",
      "www/src",
      "www/public",
      "www/vite.site.config.ts",
      "www/vite.single.config.ts",
    ],
    product: "dist/percentlens.html",
    setting: process.env.PERCENTLENS_SITE,
  },
  () => {
    say("Building the site");
    runTool("vite", "vite", ["build", "--config", "www/vite.site.config.ts"]);
    appendLicenses("dist/licenses.txt");
    // Only now, so that the service worker does not list it.
    runTool("vite", "vite", ["build", "--config", "www/vite.single.config.ts", "--mode", "single"]);
  },
);

unlessCurrent(
  {
    inputs: [...common, "www/src/library", "www/src/engine", "www/vite.library.config.ts"],
    product: "www/package/index.js",
  },
  () => {
    say("Building the library");
    runTool("vite", "vite", ["build", "--config", "www/vite.library.config.ts"]);
    runTool("typescript", "tsc", ["--project", "www/tsconfig.package.json"]);
    mkdirSync("www/package/generated");
    copyFileSync(`${GENERATED}/types.d.ts`, "www/package/generated/types.d.ts");
  },
);
