// Asking Cargo, and building with it.

import { fail, output, run } from "./shell.mjs";

/**
 * @param {string[]} args
 * @returns {string}
 */
export function askCargo(args) {
  return output("cargo", [...args, "--locked"]) ?? fail(`Failed: cargo ${args.join(" ")}`);
}

/**
 * Only Cargo knows, because the folder can be set in the environment or in any of its config files.
 * @returns {string}
 */
export function targetFolder() {
  return JSON.parse(askCargo(["metadata", "--format-version=1", "--no-deps"])).target_directory;
}

/**
 * Warnings and errors are still shown.
 * @param {string[]} args
 */
export function buildQuietly(args) {
  run("cargo", ["build", "--locked", "--quiet", ...args]);
}
