import type * as Data from "../engine/types.js";

type AllOptions = Data.EncodeOptions &
  Data.DecodeOptions &
  Data.TraceOptions &
  Data.DiagnoseOptions &
  Data.ReadLinesOptions &
  Data.QueryOptions;

/** One set for all functions, so that a program can hand the same options to several. */
const NAMES: Record<keyof AllOptions, true> = {
  as: true,
  charset: true,
  count: true,
  crlf: true,
  direction: true,
  escapeAll: true,
  first: true,
  lists: true,
  lowerHex: true,
  maxProblems: true,
  mode: true,
  onlyProblems: true,
  perLine: true,
};

/** A misspelled option would otherwise give a wrong result in silence. */
export function checked<Options, Result>(
  call: (text: string, options: Options) => Result,
): (text: string, options?: Options) => Result {
  return (text, options = {} as Options) => {
    for (const name in typeof options === "object" ? options : undefined) {
      if (Object.hasOwn(NAMES, name)) continue;
      const message = `unknown option "${name}": expected one of ${Object.keys(NAMES).join(", ")}`;
      throw Object.assign(new RangeError(message), { code: "unknown-option" });
    }
    return call(text, options);
  };
}
