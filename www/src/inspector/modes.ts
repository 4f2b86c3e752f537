import type { Step } from "../engine/types";

export const MODES = ["component", "uri", "form"] as const;
export type ShownMode = (typeof MODES)[number];

export function modesDiffer({ outputs }: Step): boolean {
  return outputs.component !== outputs.uri || outputs.component !== outputs.form;
}
