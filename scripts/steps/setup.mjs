// What a machine with only Rust and Node still lacks.

import { existsSync, readFileSync } from "node:fs";
import { fail, output, run, say, unlessCurrent } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @param {string} version such as `22.12.0`
 * @param {string} range alternatives of the forms `^20.19.0` and `>=22.12.0`
 * @returns {boolean}
 */
export function isInRange(version, range) {
  return range.split(" || ").some((alternative) => {
    const least = alternative.replace(/^\D+/, "");
    const isLater = version.localeCompare(least, "en", { numeric: true }) >= 0;
    return isLater && (alternative.startsWith(">=") || parseInt(version, 10) === parseInt(least, 10));
  });
}

/** On any other Node, npm only warns, and the build fails minutes later inside Vite. */
export function requireNode() {
  const range = JSON.parse(readFileSync("package.json", "utf8")).engines.node;
  if (!isInRange(process.versions.node, range))
    fail(
      `This is Node ${process.versions.node}, and the build needs ${range}. Get it from https://nodejs.org`,
    );
}

export function installPackages() {
  // As npm's `prepare` script, the build runs inside an install that has just done this.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite")) return;
  // npm leaves out the native packages that do not fit this Node.
  const setting = [process.version, process.platform, process.arch].join();
  unlessCurrent({ inputs: ["package-lock.json"], product: "node_modules/vite", setting }, () => {
    say("Installing the npm packages");
    // `npm pack --dry-run` and `npm install --global` hand their settings down to this install.
    const settings = ["--include=dev", "--no-dry-run", "--no-global", "--no-audit", "--no-fund"];
    run("npm", ["ci", "--ignore-scripts", "--loglevel=error", ...settings]);
  });
}

export function installWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === undefined) fail("Rust is not installed. Get it from https://rustup.rs");
  if (existsSync(libraries)) return;
  if (output("rustup", ["--version"]) === undefined) {
    fail(`This Rust has no ${WASM_TARGET} target. Install it from where you got Rust.`);
  }
  say(`Adding Rust's ${WASM_TARGET} target`);
  run("rustup", ["target", "add", WASM_TARGET]);
}
