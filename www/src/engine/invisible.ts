import ranges from "../../generated/invisible.json";

const codePointEscape = (value: number): string => `\\u{${value.toString(16)}}`;

/** The core's invisible characters, and lone surrogates, as a class for a regular expression with the `u` flag. */
export const INVISIBLE = `[\\p{Cs}${ranges.map((range) => range.map(codePointEscape).join("-")).join("")}]`;
