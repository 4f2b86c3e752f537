import { html, nothing, type TemplateResult } from "lit-html";
import { verdictCard } from "../../../components/verdict";
import { compute } from "../../../engine/runner";
import { shellText } from "../../../messages/shell";
import { encode } from "../computed";
import { learnText } from "../messages";
import { choices, Editable } from "./editable";

const first = new Editable(encode("é"));
const second = new Editable(encode("é", { lowerHex: true }));

export function spellingsExample(): TemplateResult {
  const text = learnText();
  const others = [
    { name: encode("é", { lowerHex: true }), text: encode("é", { lowerHex: true }) },
    { name: "É", text: encode("É") },
    { name: "é (NFD)", text: encode("é".normalize("NFD")) },
  ];
  const comparison = compute("compare", first.text, second.text);
  return html`${first.box(text.first)} ${second.box(text.second)}
    ${choices(shellText().try, others, {
      label: ({ name }) => name,
      isChosen: (other) => other.text === second.text,
      choose: (other) => {
        first.set(encode("é"));
        second.set(other.text);
      },
    })}
    ${comparison ? verdictCard(comparison) : nothing}`;
}
