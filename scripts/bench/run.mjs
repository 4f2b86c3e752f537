// `npm run bench [-- NAME...]`: measures each figure of docs/performance.md beside its baseline.

import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { requireProgram } from "../steps/browsers.mjs";
import { fail } from "../steps/shell.mjs";
import { benchCodec } from "./codec.mjs";
import { benchNative } from "./native.mjs";
import { benchScaling } from "./scaling.mjs";
import { benchSize } from "./size.mjs";
import { benchPaste, benchTyping } from "./typing.mjs";

/**
 * @typedef {object} Bench
 * @property {import("@playwright/test").Browser} browser
 * @property {string} origin
 * @property {import("@playwright/test").ViewportSize} viewport
 */

/** @type {Record<string, (bench: Bench) => unknown>} */
const BENCHMARKS = {
  size: benchSize,
  codec: benchCodec,
  native: benchNative,
  typing: benchTyping,
  "typing-tall": (bench) => benchTyping({ ...bench, viewport: { width: 1920, height: 1080 } }),
  paste: benchPaste,
  scaling: benchScaling,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!names.every((name) => name in BENCHMARKS))
  fail(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}`);

const BARE_PAGE =
  '<!doctype html><meta charset="utf-8"><textarea id="input" spellcheck="false" style="width: 1130px"></textarea>';
const [site, library] = [sirv("dist"), sirv("www", { dev: true })];
const server = createServer((request, response) => {
  if (request.url === "/bare") response.setHeader("Content-Type", "text/html").end(BARE_PAGE);
  else (request.url?.startsWith("/package/") ? library : site)(request, response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: requireProgram("CHROMIUM") });

console.log(`Chromium ${browser.version()}`);
const bench = { browser, origin: `http://127.0.0.1:${port}`, viewport: { width: 1280, height: 720 } };
for (const name of names) await BENCHMARKS[name](bench);

await browser.close();
server.close();
