// The parts of one level, with the levels nested in them.

import { html, nothing, type TemplateResult } from "lit-html";
import type { PartAddress, UrlLevel, UrlPart } from "../../engine/types";
import { fieldId } from "./editing";
import { PAGE_SIZE, type UrlModel } from "./model";
import { addressOf, partRow } from "./part-row";
import { urlText } from "./words";

function nestedIn(
  model: UrlModel,
  path: PartAddress[],
  part: UrlPart | undefined,
): TemplateResult | typeof nothing {
  const text = urlText();
  if (part?.nestingStopped) return html`<p class="nested aside">${text.nestingStopped}</p>`;
  if (!part?.nested) return nothing;
  const { nested } = part;
  const total = Math.max(nested.pairCount, nested.segmentCount);
  return html`<div class="nested" data-depth=${path.length + 1}>
    <p class="aside">${text.holds(nested.reading)} ${total > PAGE_SIZE ? text.listed(1, PAGE_SIZE, total) : nothing}</p>
    ${levelRows(model, nested, addressOf(path, part))}
    ${nested.pairCount > 0 ? html`<div class="actions adding">${addButton(model, nested, addressOf(path, part), "pair")}</div>` : nothing}
  </div>`;
}

export function levelRows(model: UrlModel, { parts }: UrlLevel, path: PartAddress[]): unknown[] {
  const text = urlText();
  const firstKey = parts.find(({ kind }) => kind === "key");
  return parts.flatMap((part, at) => {
    if (part.kind === "value") return [];
    const value = part.kind === "key" && parts[at + 1]?.kind === "value" ? parts[at + 1] : undefined;
    const heading = part.mode === "form" ? text.plusIsSpace : text.plusIsPlus;
    return html`${part === firstKey ? html`<p class="query-heading">${heading}</p>` : nothing}
      ${partRow(model, { path, part, value })} ${nestedIn(model, path, value ?? part)}`;
  });
}

/** Adds an empty part and puts the caret in it. */
export function addButton(
  { editing, host }: UrlModel,
  level: UrlLevel,
  path: PartAddress[],
  what: "pair" | "segment" | "port" | "fragment",
  onAdded?: (index: number) => void,
): TemplateResult {
  const text = urlText();
  const fillsLastSegment = level.parts.findLast(({ kind }) => kind === "segment")?.raw === "";
  const additions = {
    pair: { name: text.addPair, kind: "key", index: level.pairCount },
    segment: { name: text.addSegment, kind: "segment", index: level.segmentCount - Number(fillsLastSegment) },
    port: { name: text.addPort, kind: "port", index: 0 },
    fragment: { name: text.addFragment, kind: "fragment", index: 0 },
  } as const;
  const address = addressOf(path, additions[what]);
  const add = (): void => {
    const isListed = what === "pair" || what === "segment";
    if (!(isListed ? editing.apply(path, `add-${what}`) : editing.apply(address, "set"))) return;
    onAdded?.(additions[what].index);
    host.afterDraw(() => document.getElementById(fieldId(address))?.focus());
  };
  return html`<button type="button" class="quiet" @click=${add}><span aria-hidden="true">+</span> ${additions[what].name}</button>`;
}
