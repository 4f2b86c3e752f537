// The input's findings. Their wording loads after the first screen.

import { nothing } from "lit-html";
import type { ProblemGroup, Summary } from "../../../generated/types";
import { compute } from "../engine/runner";
import type { TaskResult } from "../engine/tasks";
import { lazy } from "../lazy";
import { isLarge } from "../limits";
import { state } from "../state";
import { isStillTyping } from "../typing-pause";
import { waiting } from "./status";

export type ShownFinding = TaskResult<"diagnose">[number];

export const findingCardsModule = lazy(() => import("./finding-cards"));

function bareFinding(problem: ProblemGroup): ShownFinding {
  return { ...problem, severity: "error", places: [], evidence: { kind: "none" }, preview: undefined };
}

/** Between two words a text ends in a space. A card that came and went with each would jolt the page. */
function isPremature({ code, start }: ShownFinding): boolean {
  return code === "edge-whitespace" && start > 0 && isStillTyping();
}

/** Until the diagnoses have loaded, the decoder's own problems stand in for them. */
export function findingsOf(
  subject: "plain" | "encoded",
  charset: string,
  summary?: Summary,
): ShownFinding[] | undefined {
  const findings = compute("diagnose", state.text, subject, charset)?.filter(
    (finding) => !isPremature(finding),
  );
  return findings ?? (isLarge(state.text) ? undefined : summary?.problems.map(bareFinding));
}

export function findingList(findings: ShownFinding[] | undefined): unknown {
  if (findings?.length === 0) return nothing;
  return (findings && findingCardsModule.request()?.findingCards(findings)) ?? waiting();
}
