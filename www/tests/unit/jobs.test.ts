import { expect, test, vi } from "vitest";
import { Jobs } from "../../src/engine/jobs";

test("two callers share a job, and one with other arguments does not push it out", () => {
  const jobs = new Jobs(() => {});
  const work = vi.fn(() => "done");
  for (let drawing = 0; drawing < 3; drawing += 1) {
    for (const text of ["a", "b", "a"]) expect(jobs.now(["task", text, { mode: "form" }], work)).toBe("done");
    jobs.sweep();
  }
  expect(work).toHaveBeenCalledTimes(2);
});

test("a job that nobody asks for is stopped, and its result is never given for other arguments", async () => {
  const jobs = new Jobs(() => {});
  const signals = [];
  const ask = (text) => jobs.later(["task", text], async (signal) => signals.push(signal) && text);
  expect(ask("old")).toBeUndefined();
  jobs.sweep();
  await Promise.resolve();
  expect(ask("new")).toBeUndefined();
  jobs.sweep();
  await Promise.resolve();
  expect(ask("new")).toBe("new");
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
});
