// `npm run runtimes -- [FOLDER...]`: checks every function that the page names against the real one.
// Each folder is put first on the PATH in turn, so that two versions of a program can be checked.

import { delimiter } from "node:path";
import { CHECKS, NAMED } from "./check.mjs";

const path = process.env.PATH;
const [unchecked, seen] = [new Set(NAMED), new Set()];
for (const folder of ["", ...process.argv.slice(2)]) {
  process.env.PATH = [folder, path].filter(Boolean).join(delimiter);
  for (const [language, check] of Object.entries(CHECKS)) {
    const report = check();
    if (!report || seen.has(report.version)) continue;
    seen.add(report.version);
    console.log(
      `${language} (${report.version}): checked ${report.checked.length}, faults ${report.faults.length}`,
    );
    for (const fault of report.faults.slice(0, 10)) console.log(`  ${fault}`);
    for (const name of report.checked) unchecked.delete(name);
    if (report.faults.length > 0) process.exitCode = 1;
  }
}
if (unchecked.size > 0) {
  console.log(`Not checked, for lack of the runtime: ${[...unchecked].join(", ")}`);
  process.exitCode = 1;
}
