// Running commands, and skipping work whose inputs have not changed.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/** What the scripts keep between runs. Cargo's own output goes wherever Cargo is set to put it. */
export const CACHE = ".cache";

/**
 * Progress goes to stderr, because `npm pack` builds too and programs read its stdout.
 * @param {string} message
 */
export function say(message) {
  console.error(`> ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command with its output shown.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {boolean}
 */
export function succeeds(command, args, env = {}) {
  const { status } = spawnSync(command, args, {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, ...env },
    // On Windows npm is a batch file, which only a shell can start.
    shell: process.platform === "win32" && command === "npm",
  });
  return status === 0;
}

/**
 * Runs a command with its output shown, and stops the script if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function run(command, args, env) {
  if (!succeeds(command, args, env)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * Runs a program that an installed npm package provides.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function runTool(packageName, program, args, env) {
  const folder = join("node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[program]), ...args], env);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined} what it printed, or nothing if it is missing or failed
 */
export function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} path a file or a folder
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * Does `work`, unless its product exists and was made from the same inputs.
 * @param {{ inputs: string[], product: string, setting?: string }} step `setting` is an input that is no file
 * @param {() => void} work
 */
export function unlessCurrent({ inputs, product, setting = "" }, work) {
  const hash = createHash("sha256").update(setting);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamps = join(CACHE, "stamps");
  const stamp = join(stamps, product.replaceAll(/\W/g, "-"));
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, "");
  work();
  writeFileSync(stamp, digest);
}
