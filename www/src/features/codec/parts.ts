// Decode's answer to a text with structure: its outline.

import { html, nothing } from "lit-html";
import { isLarge } from "../../engine/limits";
import { copyMenu } from "../../outline/copy-menu";
import type { OutlineModel } from "../../outline/model";
import { obstacleCard } from "../../outline/obstacle";
import { isOneUrl } from "../../outline/rows";
import { outlineSummary, outlineView } from "../../outline/view";
import type { LinkTable } from "../../servers/link-table";
import type { Answer, Host } from "../feature";
import { cardText } from "./card/words";

/** `lead` is a card that stands above the outline, and is then the first answer. */
export function partsAnswer(host: Host, outliner: OutlineModel, table: LinkTable, lead?: Answer): Answer {
  const { engine, actions, chooseCharset, readOptions: options } = host;
  const { text, serial } = host.input;
  const firstCopy = { key: "decoded", text: () => engine.run("decodeParts", text, options) };
  const model = outliner.update({ text, serial, options });
  if (!model) return { body: host.waiting(), foldsModes: true, hasFindings: true, isBusy: true, firstCopy };
  const words = cardText();
  const { outline, selectedSource: source, legacyLocators } = model;
  const main = { ...firstCopy, label: words.copyDecoded, isFirst: !lead };
  const copy = copyMenu(host, model, host.fold("copy"), main);
  const buttons = html`<a class="button-link" href="#view=url">${words.editParts}</a>${copy}`;
  const isLink = isOneUrl(outline) && /^(url|path)$/.test(outline.kind) && !isLarge(text);
  // The outline has the other parts.
  const path = isLink
    ? engine.compute("linkParts", text, options)?.filter(({ kind }) => kind === "segment")
    : undefined;
  const readers = path && table.update(text, path);
  return {
    status: outlineSummary(model),
    announcement: outlineSummary(model),
    body: html`${lead?.body ?? nothing}${outlineView(model, { actions, buttons, chooseCharset, readers })}
        ${obstacleCard(host, outline.obstacle)}`,
    firstCopy: lead?.firstCopy ?? firstCopy,
    source:
      outline.kind === "curl" && !isLarge(text) ? engine.compute("withoutCarets", text, options) : undefined,
    foldsModes: true,
    settled: ["binary"],
    commands:
      legacyLocators.length > 0
        ? { readAs: (charset) => chooseCharset(legacyLocators, charset), isGuessShown: true }
        : {},
    focus: source && { source, remark: words.selectedValue, leave: () => model.select(undefined) },
  };
}
