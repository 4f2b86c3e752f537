import { inspector } from "../../../inspector/inspector";
import { Editable, type Example } from "./editable";

export const stagesExample: Example = (host) => {
  const example = new Editable(host, "aéあ");
  return () => example.above(() => inspector(example.encoding()));
};
