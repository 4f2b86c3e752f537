// The core crate against the percent-encoding crate, timed by criterion.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "../steps/cargo.mjs";
import { run } from "../steps/shell.mjs";
import { KINDS, reportRatios } from "./common.mjs";

export function benchNative() {
  const home = join(targetFolder(), "criterion");
  run("cargo", ["bench", "--locked", "-ppercentlens", "--bench=codec", "--", "--quiet"], {
    CRITERION_HOME: home,
  });
  /** @type {(kind: string, name: string) => number} */
  const median = (kind, name) =>
    JSON.parse(readFileSync(join(home, kind, name, "new/estimates.json"), "utf8")).median.point_estimate;
  for (const [operation, target] of Object.entries({ encode: 3, decode: 2 })) {
    const ratios = KINDS.map(
      (kind) => median(kind, `${operation} theirs`) / median(kind, `${operation} ours`),
    );
    reportRatios(`native ${operation} against percent-encoding`, ratios, target);
  }
}
