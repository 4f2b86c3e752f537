import { expect, test } from "vitest";
import { CHECKS } from "../../../scripts/runtimes/check.mjs";

test.for(Object.keys(CHECKS))(
  "what the page says of %s is what it does",
  { timeout: 120_000 },
  (language, { skip }) => {
    const report = CHECKS[language]();
    if (!report) skip("not installed");
    expect(report.checked).not.toEqual([]);
    expect(report.faults).toEqual([]);
  },
);
