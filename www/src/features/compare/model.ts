// What the Compare view shows.

import { isLarge } from "../../engine/limits";
import type { PartByPart, Recipe } from "../../engine/types";
import { Findings, type ShownFindings } from "../../findings/model";
import { Fold } from "../../ui/disclosure";
import type { Host } from "../feature";

export const FIELDS = ["text", "other"] as const;

export interface ShownCompare {
  comparison: PartByPart;
  /** Those of each text. */
  findings: (ShownFindings | undefined)[];
  /** The calls that write as the first text is written. */
  recipes: Recipe[] | undefined;
}

export class CompareModel {
  readonly sameParts: Fold;
  readonly recipes: Fold;
  readonly canonical: Fold;
  readonly findingFolds: Fold[];
  readonly #findings: Findings[];

  constructor(readonly host: Host) {
    const { engine, redraw } = host;
    this.sameParts = new Fold("same", redraw);
    this.canonical = new Fold("canonical", redraw);
    this.recipes = new Fold("recipes", redraw);
    this.findingFolds = FIELDS.map((field) => new Fold(`findings-${field}`, redraw));
    this.#findings = FIELDS.map(() => new Findings(engine, redraw));
  }

  readonly swap = (): void => this.host.rewrite({ text: this.host.input.other, other: this.host.input.text });

  /** Gives nothing while it is on its way. */
  update(): ShownCompare | undefined {
    const { engine, input, readOptions } = this.host;
    const { text, other, isTyping } = input;
    const comparison = engine.compute("partByPart", text, other);
    if (!comparison) return undefined;
    // Two more workers would each hold a large text several times over.
    const isSmall = !isLarge(text) && !isLarge(other);
    const options = { language: readOptions.language };
    const findings = [text, other].map((own, side) =>
      isSmall ? this.#findings[side]?.update({ text: own, as: "encoded", options, isTyping }) : undefined,
    );
    const fit = isSmall && text !== other ? engine.compute("fit", text) : undefined;
    return { comparison, findings, recipes: fit ? engine.compute("recipes", fit.family) : undefined };
  }
}
