// The Compare view.

import { html, nothing, type TemplateResult } from "lit-html";
import { partsTable } from "../../comparison/parts";
import { verdictCard, verdictSummary } from "../../comparison/verdict";
import { compareText } from "../../comparison/words";
import type { InnerUrl } from "../../engine/types";
import type { ShownFindings } from "../../findings/model";
import { recipeList } from "../../runtimes/recipes";
import { disclosure } from "../../ui/disclosure";
import { commonText } from "../../ui/words";
import type { Feature, Host, Screen } from "../feature";
import { CompareModel, FIELDS, type ShownCompare } from "./model";

function innerOffer({ rewrite }: Host, { side, name, url }: InnerUrl): TemplateResult {
  const text = compareText();
  const compare = (): void => rewrite({ [FIELDS[side] ?? "text"]: url, notice: () => commonText().changed });
  return html`<p>${text.holds(text.sides[side] ?? "", name)} <button type="button" @click=${compare}>${text.compareInner}</button></p>`;
}

function ownFindings(model: CompareModel, findings: ShownFindings | undefined, side: number): unknown {
  const { host } = model;
  const [field, fold] = [FIELDS[side], model.findingFolds[side]];
  if (!findings?.count || !field || !fold) return nothing;
  return disclosure(fold, compareText().findingsOf(compareText().sides[side] ?? "", findings.count), () =>
    findings.draw({
      ...host.findingCommands,
      id: `findings-${field}`,
      readAs: undefined,
      showPlace: (place) => host.showPlace(place, field),
      applyFix: (fix) => host.rewrite({ [field]: fix, notice: () => commonText().changed }),
    }),
  );
}

function screen(model: CompareModel, { comparison, story, findings, recipes }: ShownCompare): Screen {
  const { host } = model;
  const { differences } = comparison;
  const offer = differences.inner ? innerOffer(host, differences.inner) : nothing;
  return {
    announcement: `${compareText().verdicts[comparison.verdict]}. ${verdictSummary(comparison, story)}`,
    body: html`${verdictCard(comparison, { story, swap: model.swap, offer })}
      ${partsTable(differences, host.engine.names.value, model.sameParts)}
      <div>
        ${findings.map((own, side) => ownFindings(model, own, side))}
        ${recipes?.length ? disclosure(model.recipes, compareText().writeAsFirst, () => html`<div class="card panel">${recipeList(recipes, host.actions)}</div>`) : nothing}
      </div>`,
  };
}

export const feature: Feature = (host) => {
  const model = new CompareModel(host);
  return () => {
    const { text, other } = host.input;
    const status = html`<button type="button" class="quiet" @click=${model.swap}>${compareText().swap}</button>`;
    if (text === "" || other === "")
      return { status, body: html`<p class="hint">${compareText().empty}</p>` };
    const shown = model.update();
    return { status, ...(shown ? screen(model, shown) : { body: host.waiting() }) };
  };
};
