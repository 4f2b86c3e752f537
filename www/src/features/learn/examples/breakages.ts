import { html, type TemplateResult } from "lit-html";
import { DEFAULT_OPTIONS } from "../../../engine/trace";
import { Inspection } from "../../../inspector/inspection";
import { inspector } from "../../../inspector/inspector";
import { results } from "../../../inspector/results";
import { cutShort } from "../computed";
import { learnText } from "../words";
import { choices, type Example } from "./editable";

const BREAKAGES = ["intact", "cut", "twice", "charset"] as const;

type Breakage = (typeof BREAKAGES)[number];

export const breakagesExample: Example = (example, computed, host) => {
  const inspection = new Inspection("lesson", host.engine);
  let breakage: Breakage = "intact";
  const choose = (choice: Breakage): void => {
    breakage = choice;
    host.redraw();
  };

  const decoding = (): TemplateResult => {
    const text = learnText();
    const encoded = computed.encode(example.text);
    const broken = { intact: encoded, cut: cutShort(encoded), twice: computed.encode(encoded) };
    const given = breakage === "charset" ? encoded : broken[breakage];
    const options = { ...DEFAULT_OPTIONS, charset: breakage === "charset" ? "windows-1252" : "UTF-8" };
    const { problems, throwsIn } = computed.core.summarize(given, "decode", options);
    inspection.update({ text: given, direction: "decode", options, firstProblem: problems[0]?.start });
    const label = (choice: Breakage): string => text.breakages[choice];
    return html`${choices(text.prose.decoding(computed).short, BREAKAGES, { label, chosen: breakage, choose })}
      <p><span class="aside">${text.given}</span> <code class="escape wrapped" translate="no">${given}</code></p>
      ${results(inspection, { rows: [["component"]], throwsIn })}
      <p class="aside" aria-live="polite">${text.breakageNotes[breakage]}</p>
      ${inspector(inspection)}`;
  };
  return () => example.above(decoding);
};
