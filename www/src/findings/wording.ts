import type { Evidence } from "../../../generated/types";

/** A finding's evidence as its code's own kind. Its fields are absent until the diagnoses have loaded. */
export function evidenceOf<Kind extends Evidence["kind"]>(
  kind: Kind,
  evidence: Evidence,
): Partial<Extract<Evidence, { kind: Kind }>> {
  return evidence.kind === kind ? (evidence as Extract<Evidence, { kind: Kind }>) : {};
}
