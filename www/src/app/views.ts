// The list of views. The rest of the app asks it, and names no view but where one leads to another.

import type { Options } from "../engine/trace";
import { codecFeature } from "../features/codec/view";
import type { Feature, ViewId } from "../features/feature";
import type { Field, Work } from "./state";

export interface Texts {
  text: string;
  other?: string;
}

export interface Example extends Texts {
  /** Shown in place of a long text. Code, not words, so that it serves both languages. */
  label?: string;
}

export interface View {
  /** A view outside the first screen's budget gives a loader, which is called when it is first opened. */
  feature: Feature | { load(): Promise<{ feature: Feature }> };
  /** Its boxes. A view with none leaves the user's text alone. */
  fields: Field[];
  options: (keyof Options)[];
  /** Whether the charset says how to read the text. If not, it says how to write any text. */
  readsBytes: boolean;
  /** Whether it has a row of choices under the box. */
  hasRow?: boolean;
  sample: Texts;
  examples: Example[];
}

export const VIEWS: Record<ViewId, View> = {
  encode: {
    feature: codecFeature("encode"),
    fields: ["text"],
    options: ["lowerHex", "escapeAll", "perLine", "crlf", "charset"],
    readsBytes: false,
    hasRow: true,
    sample: { text: "café 😀" },
    examples: [
      { label: "https://…?q=C# & F#", text: "https://example.com/a b?q=C# & F#&id=7" },
      { text: "東京タワー" },
      { text: "a+b=c&d" },
      { text: "👨‍👩‍👧" },
    ],
  },
  decode: {
    feature: codecFeature("decode"),
    fields: ["text"],
    options: ["charset"],
    readsBytes: true,
    hasRow: true,
    sample: { text: "caf%C3%A9%20%F0%9F%98%80" },
    examples: [
      { label: "a+b%2Fc", text: "a+b%2Fc" },
      { label: "%F0%9F%98", text: "caf%C3%A9+%E2%80%8Bto%2Fgo%F0%9F%98" },
      { label: "%2520", text: "annual%2520report.pdf" },
      { label: "%93%8C", text: "%93%8C%8B%9E%83%5E%83%8F%81%5B" },
    ],
  },
  url: {
    feature: { load: () => import("../features/url/view") },
    fields: ["text"],
    options: ["charset"],
    readsBytes: true,
    sample: { text: "https://café.example/menu/cr%C3%A8me?q=hot+tea&next=%2Fcart%3Fid%3D7#top" },
    examples: [
      {
        label: "redirect_uri=…",
        text: "https://login.example/authorize?scope=read+write&redirect_uri=https%3A%2F%2Fapp.example%2Fdone%3Ftab%3Dcaf%25C3%25A9",
      },
      { label: "😀.example", text: "https://😀.example/😀" },
      { text: "a=1&a=2&b=&c" },
      { label: "/a/../%7e", text: "HTTP://Example.com:80/a/../%7euser/caf%c3%a9" },
    ],
  },
  compare: {
    feature: { load: () => import("../features/compare/compare") },
    fields: ["text", "other"],
    options: [],
    readsBytes: true,
    sample: { text: "https://example.com/caf%c3%a9", other: "HTTPS://example.com:443/caf%C3%A9" },
    examples: [
      { label: "%c3%a9 · %C3%A9", text: "%c3%a9", other: "%C3%A9" },
      { label: "é · É", text: "%C3%A9", other: "%C3%89" },
      { label: "+ · %20", text: "https://example.com/?q=a+b", other: "https://example.com/?q=a%20b" },
      { label: "NFC · NFD", text: "caf%C3%A9.txt", other: "cafe%CC%81.txt" },
    ],
  },
  learn: {
    feature: { load: () => import("../features/learn/learn") },
    fields: [],
    options: [],
    readsBytes: false,
    sample: { text: "" },
    examples: [],
  },
};

export const VIEW_IDS = Object.keys(VIEWS) as ViewId[];

export const isTool = (view: ViewId): boolean => VIEWS[view].fields.length > 0;

/** What the boxes hold. */
export function textsOf({ view, isSample, text, other }: Work): Required<Texts> {
  return isSample ? { other: "", ...VIEWS[view].sample } : { text, other };
}
