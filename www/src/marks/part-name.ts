import type { PartAddress } from "../../../generated/types";
import { urlText } from "../messages/url";

/** Segments and pairs are numbered from 1. */
export function partName({ kind, index }: PartAddress): string {
  const name = urlText().parts[kind];
  return kind === "segment" || kind === "key" || kind === "value" ? `${name} ${index + 1}` : name;
}
