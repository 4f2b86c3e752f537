import { html, type TemplateResult } from "lit-html";
import { inspector } from "../../../components/inspector";
import { Lens } from "../../../components/lens";
import { results } from "../../../components/results";
import { DEFAULT_OPTIONS } from "../../../state";
import { cutShort, decode, encode } from "../computed";
import { learnText } from "../messages";
import { choices, Editable } from "./editable";

const BREAKAGES = ["intact", "cut", "twice", "charset"] as const;

const example = new Editable("café");
const lens = new Lens("lesson");
let breakage: (typeof BREAKAGES)[number] = "intact";

function decoding(): TemplateResult {
  const text = learnText();
  const encoded = encode(example.text);
  const given = { intact: encoded, cut: cutShort(encoded), twice: encode(encoded), charset: encoded }[
    breakage
  ];
  const options = { ...DEFAULT_OPTIONS, charset: breakage === "charset" ? "windows-1252" : "UTF-8" };
  const { problems } = decode(given, options);
  const isNew = lens.source?.text !== given;
  lens.load({ text: given, direction: "decode", options });
  if (isNew) lens.moveTo(problems[0]?.start);
  return html`${choices(text.prose.decoding().short, BREAKAGES, {
    label: (choice) => text.breakages[choice],
    isChosen: (choice) => choice === breakage,
    choose: (choice) => {
      breakage = choice;
    },
  })}
    <p><span class="aside">${text.given}</span> <code class="escape wrapped" translate="no">${given}</code></p>
    ${results(lens, { modes: ["component"], problems: problems.map(({ code }) => code) })}
    <p class="aside" aria-live="polite">${text.breakageNotes[breakage]}</p>
    ${inspector(lens)}`;
}

export function breakagesExample(): TemplateResult {
  return example.above(decoding);
}
