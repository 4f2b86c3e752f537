// What the URL view shows.

import type { ShownUrl } from "../../engine/tasks";
import type { NormalForm } from "../../engine/types";
import { Findings, type ShownFindings } from "../../findings/model";
import { Inspection } from "../../inspector/inspection";
import { OutlineModel } from "../../outline/model";
import { type PlacedObstacle, placeObstacle } from "../../outline/obstacle";
import { isOneUrl } from "../../outline/rows";
import { Fold } from "../../ui/disclosure";
import type { Host } from "../feature";
import { Editing } from "./editing";

export interface ShownUrlView {
  /** Whether the outline has arrived. */
  isReady: boolean;
  /** What a browser makes of the text, unless it is a command or a header. */
  parsed: ShownUrl | undefined;
  obstacle: PlacedObstacle | undefined;
  findings: ShownFindings | undefined;
  /** The bytes of the selected row. */
  stepped: Inspection | undefined;
  /** `null` for a text that has no normal form. */
  normalized: NormalForm | null | undefined;
}

export class UrlModel {
  readonly editing: Editing;
  readonly outline: OutlineModel;
  readonly forms: Fold;
  readonly normalForm: Fold;
  readonly #findings: Findings;
  readonly #inspection: Inspection;

  constructor(readonly host: Host) {
    const { engine, redraw } = host;
    this.editing = new Editing(host);
    this.outline = new OutlineModel(engine, redraw);
    this.forms = new Fold("copy", redraw);
    this.normalForm = new Fold("normalize", redraw);
    this.#findings = new Findings(engine, redraw);
    this.#inspection = new Inspection({ id: "part", engine, redraw });
  }

  /** Gives nothing while a new text is on its way. */
  update(): ShownUrlView | undefined {
    const { engine, input, readOptions: options } = this.host;
    const { text, serial, isTyping } = input;
    const { draft, typing } = this.editing;
    const isReady =
      this.outline.update({ text, serial, options, isEditable: true, draft, keptRow: typing?.row }) !==
      undefined;
    const findings = this.#findings.update({ text, as: "encoded", options, isTyping });
    // An edited text keeps its last rows meanwhile, or the click that ended the edit would find its button gone.
    if (!this.outline.hasRows) return undefined;
    const { obstacle } = this.outline.outline;
    const parsed = isOneUrl(this.outline.outline) ? engine.compute("showUrl", text) : undefined;
    const source = this.outline.selectedSource;

    const normalized =
      this.normalForm.isOpen && text.isWellFormed() ? parsed && engine.compute("normalForm", text) : null;
    return {
      isReady,
      parsed,
      obstacle: placeObstacle(engine, text, obstacle),
      findings,
      stepped: source && this.#inspection.update(source),
      normalized,
    };
  }
}
