import "./runtimes.css";
import { html, type TemplateResult } from "lit-html";
import type { Recipe } from "../engine/types";
import type { Actions } from "../ui/actions";
import { runtimeText } from "./words";

/** The call to use in each language. */
export function recipeList(recipes: Recipe[], actions: Actions): TemplateResult {
  const row = ({ language, code }: Recipe): TemplateResult => html`<li data-recipe=${language}>
    <span class="aside">${language}</span><code translate="no">${code}</code>
    ${actions.copyButton({ key: `recipe-${language}`, subject: language, isQuiet: true, text: () => code })}
  </li>`;
  return html`<ul class="recipes">${recipes.map(row)}</ul><p class="aside">${runtimeText().recipesNote}</p>`;
}
