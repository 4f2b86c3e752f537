// What the URL view shows.

import { DISPLAY_LIMIT } from "../../engine/limits";
import type { ShownUrl } from "../../engine/tasks";
import { head } from "../../engine/text";
import { DEFAULT_OPTIONS } from "../../engine/trace";
import type { Normalized, UrlLevel } from "../../engine/types";
import { Findings, type ShownFindings } from "../../findings/model";
import { Inspection } from "../../inspector/inspection";
import { Fold } from "../../ui/disclosure";
import type { Host } from "../feature";
import { Editing } from "./editing";
import { RowFocus } from "./row-focus";

export const PAGE_SIZE = 50;

export interface ShownUrlView {
  parsed: ShownUrl;
  level: UrlLevel;
  findings: ShownFindings | undefined;
  /** `null` for a text that has no normal form. */
  normalized: Normalized | null | undefined;
}

/** The rows that a level gives, without what is nested in its last level of rows. */
function rowsOf({ parts }: UrlLevel, depth: number): string {
  const rows = parts.map(
    ({ kind, nested }) =>
      (kind === "value" ? "" : kind) + (nested && depth > 0 ? `(${rowsOf(nested, depth - 1)})` : ""),
  );
  return rows.join("");
}

export class UrlModel {
  readonly editing: Editing;
  readonly findings: Findings;
  readonly normalForm: Fold;
  readonly focus: RowFocus;
  readonly inspection: Inspection;
  page = 0;
  /** The row whose bytes are shown. */
  inspected: { id: string; raw: string } | undefined;
  #level: UrlLevel | undefined;
  #serial = 0;

  constructor(readonly host: Host) {
    const { engine, redraw } = host;
    this.editing = new Editing(host);
    this.findings = new Findings(engine, redraw);
    this.normalForm = new Fold("normalize", redraw);
    this.focus = new RowFocus(redraw);
    this.inspection = new Inspection({ id: "part", engine, redraw });
  }

  update(): ShownUrlView | undefined {
    const { engine, input } = this.host;
    const { text, serial, isTyping } = input;
    if (serial !== this.#serial) [this.#serial, this.page, this.inspected] = [serial, 0, undefined];
    const parsed = engine.compute("showUrl", text, { first: this.page * PAGE_SIZE, count: PAGE_SIZE });
    const findings = this.findings.update({ text, as: "encoded", charset: "UTF-8", isTyping });
    if (!parsed) return undefined;
    if (this.page > 0 && this.page * PAGE_SIZE >= Math.max(parsed.pairCount, parsed.segmentCount))
      this.goToPage(0);
    const level = this.#steadyLevel(parsed);
    this.focus.update(level);
    this.inspection.update({
      text: head(this.inspected?.raw ?? "", DISPLAY_LIMIT),
      direction: "decode",
      options: DEFAULT_OPTIONS,
    });
    const normalized =
      this.normalForm.isOpen && text.isWellFormed() ? engine.compute("normalize", text) : null;
    return { parsed, level, findings, normalized };
  }

  readonly goToPage = (page: number): void => {
    this.page = page;
    this.host.redraw();
  };

  toggleBytes(id: string, raw: string): void {
    this.inspected = this.inspected?.id === id ? undefined : { id, raw };
    this.host.redraw();
  }

  /** The field being typed in must stay, even when its half-typed value makes the URL read differently. */
  #steadyLevel(level: UrlLevel): UrlLevel {
    const depth = (this.editing.typing?.id.split("-").length ?? 0) - 2;
    const wouldShift = this.#level && depth >= 0 && rowsOf(level, depth) !== rowsOf(this.#level, depth);
    if (!this.#level || !wouldShift) this.#level = level;
    return this.#level;
  }
}
