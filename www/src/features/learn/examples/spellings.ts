import { html, nothing } from "lit-html";
import { verdictCard } from "../../../comparison/verdict";
import { commonText } from "../../../ui/words";
import { learnText } from "../words";
import { choices, Editable, type Example } from "./editable";

export const spellingsExample: Example = (host, { encode }) => {
  const first = new Editable(host, encode("é"));
  const second = new Editable(host, encode("é", { lowerHex: true }), 1);

  return () => {
    const text = learnText();
    const others = [
      { name: encode("é", { lowerHex: true }), text: encode("é", { lowerHex: true }) },
      { name: "É", text: encode("É") },
      { name: "é (NFD)", text: encode("é".normalize("NFD")) },
    ];
    const comparison = host.engine.compute("partByPart", first.text, second.text);
    return html`${first.box(text.first)} ${second.box(text.second)}
    ${choices(commonText().try, others, {
      label: ({ name }) => name,
      isChosen: (other) => other.text === second.text,
      choose: (other) => {
        first.set(encode("é"));
        second.set(other.text);
      },
    })}
    ${comparison ? verdictCard(comparison, { names: host.engine.names.value }) : nothing}`;
  };
};
