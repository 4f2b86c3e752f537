// Gets the browsers that the tests need and the machine lacks.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { DOWNLOADS, downloadRecord, findProgram, PROGRAMS } from "./browsers.mjs";
import { output, say, succeeds } from "./shell.mjs";

/** @typedef {import("./browsers.mjs").Program} Program */

/** A bare Debian cannot draw the tests' Japanese and emoji. */
const DEBIAN_FONTS = ["fonts-noto-cjk", "fonts-noto-color-emoji"];

/** What cannot be had stays missing, and whoever needs it says how to get it. */
export async function getBrowsers() {
  const programs = /** @type {Program[]} */ (Object.keys(PROGRAMS));
  const missing = () => programs.filter((program) => !findProgram(program));
  if (missing().length > 0 && isRootOnDebian()) installWithApt(missing());
  for (const program of missing()) {
    say(`Downloading ${program.toLowerCase()} into ${DOWNLOADS}`);
    await download(program).catch((error) => say(`The download failed: ${error.message || error.code}`));
  }
}

/**
 * Not on what derives from Debian: Ubuntu's packages of these names only install snaps.
 * @returns {boolean}
 */
function isRootOnDebian() {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

/** @param {Program[]} programs */
function installWithApt(programs) {
  const packages = [...programs.map((program) => PROGRAMS[program].debian), ...DEBIAN_FONTS];
  say(`Installing ${packages.join(", ")} with apt`);
  if (succeeds("apt-get", ["update", "-qq"]))
    succeeds("apt-get", ["install", "-y", "-qq", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
}

/**
 * Takes Chrome for Testing and Firefox from their makers: https://pptr.dev/browsers-api
 * @param {Program} program
 */
async function download(program) {
  // It is installed only once the build has run.
  const { Browser, detectBrowserPlatform, install, resolveBuildId } = await import("@puppeteer/browsers");
  const browser = { CHROMIUM: Browser.CHROME, CHROMEDRIVER: Browser.CHROMEDRIVER, FIREFOX: Browser.FIREFOX }[
    program
  ];
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error("there is none for this platform");
  const release = (program === "CHROMEDRIVER" && chromiumMilestone()) || "stable";
  const buildId = await resolveBuildId(browser, platform, release);
  const { executablePath } = await install({ browser, buildId, cacheDir: resolve(DOWNLOADS) });
  writeFileSync(downloadRecord(program), executablePath);
}

/**
 * A driver only drives the Chromium of its own milestone.
 * @returns {string | undefined}
 */
function chromiumMilestone() {
  const chromium = findProgram("CHROMIUM");
  // On Windows, `--version` opens a window and prints nothing.
  if (!chromium || process.platform === "win32") return undefined;
  return output(chromium, ["--version"])?.match(/\d+/)?.[0];
}
