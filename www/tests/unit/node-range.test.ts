import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isInRange } from "../../../scripts/steps/setup.mjs";

const rangeOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines.node;

test("the stated Node range is Vite's", () => {
  expect(rangeOf(".")).toBe(rangeOf("node_modules/vite"));
});

test("the check lets through only that range", () => {
  const versions = [
    "18.20.8",
    "20.9.0",
    "20.19.0",
    "20.20.2",
    "21.7.3",
    "22.2.0",
    "22.11.0",
    "22.12.0",
    "24.0.0",
  ];
  const accepted = versions.filter((version) => isInRange(version, "^20.19.0 || >=22.12.0"));
  expect(accepted).toEqual(["20.19.0", "20.20.2", "22.12.0", "24.0.0"]);
});
