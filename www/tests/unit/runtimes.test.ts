import { expect, test } from "vitest";
import { CHECKS } from "../../../scripts/runtimes/check.mjs";

// `npm run runtimes` checks every language. These are the ones that the other tests need anyway.
test.for(["JavaScript", "Python", "curl"])(
  "what the page says of %s is what it does",
  { timeout: 120_000 },
  (language, { skip }) => {
    const report = CHECKS[language]();
    if (!report && !process.env.PERCENTLENS_REQUIRE_ALL) skip("not installed");
    expect(report.checked).not.toEqual([]);
    expect(report.faults).toEqual([]);
  },
);
