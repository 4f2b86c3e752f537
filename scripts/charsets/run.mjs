// `npm run charsets`: counts the charset guesser's tables afresh, then measures the guesser.
// `-- --tuning` measures on the half of the texts that weights may be set on.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { CACHE, run, say, unlessCurrent } from "../steps/shell.mjs";

const HERE = "scripts/charsets";
const REGION_NAMES = "../shared/cases/charset-words.json";

const environment = join(CACHE, "charsets");
const python = join(environment, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
const requirements = join(HERE, "requirements.txt");
const cases = join(environment, "cases.json");

unlessCurrent({ inputs: [requirements], product: python }, () => {
  say("Installing the word lists and the texts");
  run("python3", ["-m", "venv", environment]);
  run(python, [
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "--requirement",
    requirements,
  ]);
});

say("Counting the tables");
run(python, [join(HERE, "tables.py")]);

say("Measuring the guesses");
run(python, [join(HERE, "cases.py"), cases, ...process.argv.slice(2)]);
const example = [
  "run",
  "--locked",
  "--quiet",
  "--release",
  "--example=guess_accuracy",
  "--features=charsets",
];
run("cargo", [...example, "--", cases, ...[REGION_NAMES].filter(existsSync)]);
