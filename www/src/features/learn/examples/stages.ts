import type { TemplateResult } from "lit-html";
import { inspector } from "../../../components/inspector";
import { Editable } from "./editable";

const example = new Editable("aéあ");

export function stagesExample(): TemplateResult {
  return example.above(() => inspector(example.encoding()));
}
