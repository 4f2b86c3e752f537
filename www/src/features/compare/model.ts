// What the Compare view shows.

import type { VerdictSetup } from "../../comparison/verdict";
import { isLarge } from "../../engine/limits";
import type { ShownComparison } from "../../engine/tasks";
import type { Recipe } from "../../engine/types";
import { Findings, type ShownFindings } from "../../findings/model";
import { Fold } from "../../ui/disclosure";
import type { Host } from "../feature";

export const FIELDS = ["text", "other"] as const;

export interface ShownCompare {
  comparison: ShownComparison;
  story: VerdictSetup["story"];
  /** Those of each text. */
  findings: (ShownFindings | undefined)[];
  /** The calls that write as the first text is written. */
  recipes: Recipe[] | undefined;
}

export class CompareModel {
  readonly sameParts: Fold;
  readonly recipes: Fold;
  readonly findingFolds: Fold[];
  readonly #findings: Findings[];

  constructor(readonly host: Host) {
    const { engine, redraw } = host;
    this.sameParts = new Fold("same", redraw);
    this.recipes = new Fold("recipes", redraw);
    this.findingFolds = FIELDS.map((field) => new Fold(`findings-${field}`, redraw));
    this.#findings = FIELDS.map(() => new Findings(engine, redraw));
  }

  readonly swap = (): void => this.host.rewrite({ text: this.host.input.other, other: this.host.input.text });

  /** Gives nothing while it is on its way. */
  update(): ShownCompare | undefined {
    const { engine, input, readOptions } = this.host;
    const { text, other, isTyping } = input;
    const comparison = engine.compute("showComparison", text, other);
    if (!comparison) return undefined;
    if (comparison.differences.rows.some(({ why }) => why.kind === "unseen")) engine.names.request();
    const story =
      comparison.story ?? (isTyping ? undefined : engine.compute("showStory", text, other)) ?? "searching";
    // Two more workers would each hold a large text several times over.
    const isSmall = !isLarge(text) && !isLarge(other);
    const options = { language: readOptions.language };
    const findings = [text, other].map((own, side) =>
      isSmall ? this.#findings[side]?.update({ text: own, as: "encoded", options, isTyping }) : undefined,
    );
    const fit = isSmall && text !== other ? engine.compute("fit", text) : undefined;
    return { comparison, story, findings, recipes: fit ? engine.compute("recipes", fit.family) : undefined };
  }
}
