// The Compare view.

import { html } from "lit-html";
import { verdictCard, verdictSummary } from "../../findings/verdict";
import { compareText } from "../../findings/verdict-words";
import type { Feature } from "../feature";

export const feature: Feature = (host) => () => {
  const { text, other } = host.input;
  if (text === "" || other === "") return { body: html`<p class="hint">${compareText().empty}</p>` };
  const comparison = host.engine.compute("showComparison", text, other);
  if (!comparison) return { body: host.waiting() };
  return { body: verdictCard(comparison), announcement: verdictSummary(comparison) };
};
