import { inspector } from "../../../inspector/inspector";
import { SAMPLES } from "../samples";
import { Editable, type Example } from "./editable";

export const stagesExample: Example = (host) => {
  const example = new Editable(host, SAMPLES.bytes);
  return () => example.above(() => inspector(example.encoding()));
};
