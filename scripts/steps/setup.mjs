// What a machine with only Rust and Node still lacks.

import { existsSync } from "node:fs";
import { fail, output, run, say, unlessCurrent } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function installPackages() {
  // As npm's `prepare` script, the build runs inside an install that has just done this.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite")) return;
  unlessCurrent({ inputs: ["package-lock.json"], product: "node_modules/vite" }, () => {
    say("Installing the npm packages");
    // `npm pack --dry-run` and `npm install --global` hand their settings down to this install.
    const settings = ["--include=dev", "--no-dry-run", "--no-global", "--no-audit", "--no-fund"];
    run("npm", ["ci", "--ignore-scripts", ...settings]);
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
