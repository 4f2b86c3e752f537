import { html, type TemplateResult } from "lit-html";
import { announce } from "../announcer";
import { waiting } from "../components/status";
import { toolbar } from "../components/toolbar";
import { verdictCard, verdictSummary } from "../components/verdict";
import { compute } from "../engine/runner";
import { compareText } from "../messages/compare";
import { state } from "../state";

function outcome(): unknown {
  const { text, other, isSample } = state;
  if (text === "" || other === "") return html`<p class="hint">${compareText().empty}</p>`;
  const comparison = compute("compare", text, other);
  if (!comparison) return waiting();
  if (!isSample) announce(verdictSummary(comparison));
  return verdictCard(comparison);
}

export function view(): TemplateResult {
  return html`${toolbar()}${outcome()}`;
}
