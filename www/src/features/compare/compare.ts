// The Compare view.

import { html, nothing, type TemplateResult } from "lit-html";
import { labelOf } from "../../comparison/parts";
import { headline, verdictCard } from "../../comparison/verdict";
import { compareText } from "../../comparison/words";
import { isLarge } from "../../engine/limits";
import type { InnerUrl, PartByPart } from "../../engine/types";
import { Findings } from "../../findings/model";
import { showEncoded } from "../../marks/visible-text";
import { recipeList } from "../../runtimes/recipes";
import { disclosure } from "../../ui/disclosure";
import { commonText } from "../../ui/words";
import type { Feature, Host, Screen } from "../feature";

const FIELDS = ["text", "other"] as const;

function innerOffer({ rewrite }: Host, { side, name, url }: InnerUrl): TemplateResult {
  const text = compareText();
  const compare = (): void => rewrite({ [FIELDS[side] ?? "text"]: url, notice: () => commonText().changed });
  return html`<p>${text.holds(side, labelOf("value", name))} <button type="button" @click=${compare}>${text.compareInner}</button></p>`;
}

function ownFindings(host: Host, finder: Findings, side: number): unknown {
  const { input, readOptions } = host;
  const field = FIELDS[side] ?? "text";
  const options = { language: readOptions.language };
  const findings = finder.update({ text: input[field], as: "encoded", options, isTyping: input.isTyping });
  if (!findings?.count) return nothing;
  return disclosure(host.fold(`findings-${field}`), compareText().findingsOf(side, findings.count), () =>
    findings.draw({
      ...host.findingCommands,
      id: `findings-${field}`,
      readAs: undefined,
      showPlace: (place) => host.showPlace(place, field),
      applyFix: (fix) => host.rewrite({ [field]: fix, notice: () => commonText().changed }),
    }),
  );
}

function sameParts({ fold }: Host, { same: [parts, count], verdict }: PartByPart): unknown {
  const names = (): TemplateResult =>
    html`<p class="hint">${parts.map(([kind, name], at) => html`${at > 0 ? " · " : ""}${labelOf(kind, name)}`)}</p>`;
  return count > 0 && verdict !== "identical"
    ? disclosure(fold("same"), compareText().sameParts(count), names)
    : nothing;
}

function canonicalQueries(host: Host, { canonical }: PartByPart): unknown {
  const text = compareText();
  const marks = [..."!'()*"].filter((mark) =>
    canonical.some((query) => query?.includes(`%${mark.charCodeAt(0).toString(16).toUpperCase()}`)),
  );
  const row = (side: string | null, at: number): unknown =>
    side &&
    html`<dt>${text.sides[at]}</dt>
      <dd><code class="excerpt" data-canonical translate="no">${showEncoded(side)}</code></dd>
      <dd>${host.actions.copyButton({ key: `canonical-${at}`, subject: text.sides[at] ?? "", text: () => side })}</dd>`;
  const content = (): TemplateResult =>
    html`<dl>${canonical.map(row)}</dl><p class="hint">${text.canonicalNote} ${marks.length > 0 ? text.unescaped(html`<code>${marks.join(" ")}</code>`) : nothing}</p>`;
  return canonical.some(Boolean) ? disclosure(host.fold("canonical"), text.canonical, content) : nothing;
}

/** The calls that write as the first text is written. */
function recipesOfFirst({ engine, input, actions, fold }: Host): unknown {
  const fit = input.text === input.other ? undefined : engine.compute("fit", input.text);
  const recipes = (fit && engine.compute("recipes", fit.family)) || [];
  const list = (): TemplateResult => html`<div class="card panel">${recipeList(recipes, actions)}</div>`;
  return recipes.length > 0 ? disclosure(fold("recipes"), compareText().writeAsFirst, list) : nothing;
}

function screen(host: Host, finders: Findings[]): Screen {
  const { text, other } = host.input;
  const swap = (): void => host.rewrite({ text: other, other: text });
  const status = html`<button type="button" id="swap" @click=${swap}>${compareText().swap}</button>`;
  if (text === "" || other === "") return { status, body: html`<p class="hint">${compareText().empty}</p>` };
  const comparison = host.engine.compute("partByPart", text, other);
  if (!comparison) return { status, body: host.waiting() };
  const [word, summary] = headline(comparison);
  const offer = comparison.inner ? innerOffer(host, comparison.inner) : nothing;
  const foot = [sameParts(host, comparison), canonicalQueries(host, comparison)];
  // Two more workers would each hold a large text several times over.
  const isSmall = !isLarge(text) && !isLarge(other);
  return {
    status,
    announcement: `${compareText().verdicts[word]}: ${summary}`,
    body: html`${verdictCard(comparison, { names: host.engine.names.value, swap }, offer, foot)}
      <div>${isSmall ? [finders.map((finder, side) => ownFindings(host, finder, side)), recipesOfFirst(host)] : nothing}</div>`,
  };
}

export const feature: Feature = (host) => {
  const finders = FIELDS.map(() => new Findings(host.engine));
  return () => screen(host, finders);
};
