// `percentlens`: everything, with every charset.

import { core } from "../engine/embedded-full.js";
import { spliced } from "../engine/text.js";
import type * as Data from "../engine/types.js";
import { libraryCodec } from "./codec.js";
import { checked, refuseOthers, withoutOptions } from "./options.js";
import type { Codec } from "./types.js";

export type {
  Alternative,
  Arrival,
  Cause,
  Comparison,
  Destination,
  DiagnoseOptions,
  Entry,
  EntryChange,
  Evidence,
  Finding,
  FindingCode,
  Guess,
  Lines,
  ListFormat,
  Mishap,
  Normalized,
  NormalizeStep,
  Outline,
  OutlineOptions,
  ParsedUrl,
  ParseUrlOptions,
  PartDifference,
  QueryOptions,
  QueryValue,
  Question,
  ReadLinesOptions,
  Row,
  Server,
  UrlLevel,
  UrlPart,
  WorkingUrl,
} from "../engine/types.js";
export type * from "./types.js";

const codec = libraryCodec(core);

/** Percent-encodes the bytes of a text. A lone surrogate throws a `URIError`, except in form mode. */
export const encode: Codec["encode"] = codec.encode;

/** Decodes as much as it can, and lists the problems. Bad input never throws. */
export const decode: Codec["decode"] = codec.decode;

/** One step for each code point or faulty sequence, with its bytes and its output in the three modes. */
export const trace: Codec["trace"] = codec.trace;

/** Splits a URL, a path or a query as typed, and says what a browser makes of it. */
export const parseUrl: (text: string, options?: Data.ParseUrlOptions) => Data.ParsedUrl = checked(
  ["first", "count"],
  core.parseUrl,
);

/** RFC 3986's normal form, with the steps that led to it. A lone surrogate throws a `URIError`. */
export const normalize: (url: string) => Data.Normalized = withoutOptions((url) => core.normalize(url));

/** Says whether two URLs or encoded texts are identical, equivalent or different, and why. */
export const compare: (a: string, b: string) => Data.Comparison = withoutOptions((a, b) =>
  core.compare(a, b),
);

/** The likely readings of an encoded text, best first. */
export const guessCharsets: (text: string) => Data.Guess[] = withoutOptions((text) =>
  core.guessCharsets(text),
);

/** One finding for each kind of fault in a text, most useful first. */
export const diagnose: (text: string, options?: Data.DiagnoseOptions) => Data.Finding[] = checked(
  ["as", "charset"],
  (text, options: Data.DiagnoseOptions) => core.diagnose(text, options?.as ?? "encoded", options),
);

/** A URL, a curl command, an HTTP request or a header, each part decoded by the rule and charset of its own place. */
export const outline: (text: string, options?: Data.OutlineOptions) => Data.Outline = checked(
  ["charset", "first", "count"],
  core.outline,
);

/** A URL, a relative link or an absolute file path as a URL that works, and as one for people to read. Words around it stay. `null` if there is none. */
export const toUrl: (text: string, options?: ToUrlOptions) => Data.WorkingUrl | null = checked(
  ["charset", "lowerHex", "data", "keep"],
  (text, options: ToUrlOptions) => {
    const isSpan = (span: unknown): boolean => Array.isArray(span) && span.every(Number.isInteger);
    const areSpans = (spans: unknown): boolean => Array.isArray(spans) && spans.every(isSpan);
    if (!areSpans(options?.data ?? []) || !areSpans(options?.keep ?? []))
      throw new TypeError("data and keep must be lists of [start, end], in whole numbers");
    return core.toUrl(text, options) ?? null;
  },
);

export type ToUrlOptions = Pick<Data.UrlOptions, "charset" | "lowerHex"> & Data.MarkOptions;

/** A text as it must be written for a destination, such as `"path"` or `"nginx-return"`. `null` if it cannot go there. */
export const writeFor: (text: string, destination: Data.Destination) => string | null = withoutOptions(
  (text, destination) => core.writeFor(text, destination, {}).text ?? null,
);

/** A list or a log: each line alone, with the URLs in it decoded and the rest left as it is. */
export const readLines: (text: string, options?: Data.ReadLinesOptions) => Data.Lines = checked(
  ["first", "count", "onlyProblems"],
  (text, options: Data.ReadLinesOptions) => {
    const [format, total, rows] = core.readLines(text, options);
    return { format, total, rows };
  },
);

/**
 * What a real proxy or application does with a URL or a request's target: `{ status }`, `{ forwarded }` or
 * `{ path, query }`. Nothing is sent. Any other text throws a `RangeError` with the code `not-a-target`.
 */
export const readAs: (target: string, server: Data.Server) => Data.Arrival = withoutOptions(
  (target, server) => core.readAs(target, server),
);

/** One thing that happened to a text, and the whole text after it. */
export type StoryStep = Data.StoryStep;

/** The shortest sequence of up to three mishaps that turns `expected` into `got`. `null` if none is found. */
export const explain: (expected: string, got: string) => StoryStep[] | null = withoutOptions(
  (expected, got) => core.explain(expected, got) ?? null,
);

/**
 * The text with one entry of its outline changed, or with `null` removed. `path` has the index of an
 * entry, and then those of its children. An edit that cannot be made throws a `RangeError` with the code `refused`.
 */
export const edit = withoutOptions(
  (text: string, path: number[], change: Data.EntryChange | null): string => {
    const isText = (field: unknown): boolean => field === undefined || typeof field === "string";
    if (!Array.isArray(path) || typeof change !== "object" || !isText(change?.name) || !isText(change?.value))
      throw new TypeError("the path must be an array, and the change null or an object of strings");
    refuseOthers(change, ["name", "value"]);
    const outcome = path.every((index) => index === index >>> 0)
      ? core.edit(text, Uint32Array.from(path), change?.name, change?.value, change === null)
      : "no-such-part";
    if (typeof outcome !== "string") return spliced(text, outcome);
    throw Object.assign(new RangeError(`the edit cannot be made: ${outcome}`), {
      code: "refused",
      reason: outcome,
    });
  },
);

/** A JSON object, or lines of `name: value`, as a query. `null` for anything else. */
export const toQuery: (text: string, options?: Data.QueryOptions) => string | null = checked(
  ["lists"],
  (text, options: Data.QueryOptions) => core.toQuery(text, options.lists ?? "repeat") ?? null,
);

/** The parameters of a query, a form body, a URL or a request, nested, as JSON text. */
export const toJson: (query: string) => string = withoutOptions((query) => core.toJson(query, {}));
