// Where the browsers are. get-browsers.mjs gets those that are missing.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE, fail } from "./shell.mjs";

export const DOWNLOADS = join(CACHE, "browsers");

export const PROGRAMS = {
  CHROMIUM: {
    names: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "Google Chrome",
      "chrome.exe",
    ],
    places: ["/Applications/Google Chrome.app/Contents/MacOS", "C:/Program Files/Google/Chrome/Application"],
    debian: "chromium",
  },
  CHROMEDRIVER: { names: ["chromedriver", "chromedriver.exe"], places: [], debian: "chromium-driver" },
  FIREFOX: {
    names: ["firefox-esr", "firefox", "firefox.exe"],
    places: ["/Applications/Firefox.app/Contents/MacOS", "C:/Program Files/Mozilla Firefox"],
    debian: "firefox-esr",
  },
};

/** @typedef {keyof typeof PROGRAMS} Program the name of the variable that can give its path */

/**
 * @param {Program} program
 * @returns {string} the file that holds the path of its download
 */
export function downloadRecord(program) {
  return join(DOWNLOADS, `${program}.txt`);
}

/**
 * @param {Program} program
 * @returns {string | undefined}
 */
export function findProgram(program) {
  const { names, places } = PROGRAMS[program];
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...places];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const record = downloadRecord(program);
  if (existsSync(record)) candidates.push(readFileSync(record, "utf8"));
  return process.env[program] || candidates.find(existsSync);
}

/**
 * @param {Program} program
 * @returns {string}
 */
export function howToGet(program) {
  const { names, debian } = PROGRAMS[program];
  return `${names[0]} was not found: install it (on Debian, \`apt-get install ${debian}\`) or set ${program} to its path.`;
}

/**
 * @param {Program} program
 * @returns {string}
 */
export function requireProgram(program) {
  return findProgram(program) ?? fail(howToGet(program));
}
