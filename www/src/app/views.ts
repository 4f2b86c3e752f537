import type { View } from "./state";

export interface Example {
  text: string;
  other?: string;
  /** Shown in place of a long text. Code, not words, so that it serves both languages. */
  label?: string;
}

export const EXAMPLES: Record<View, Example[]> = {
  encode: [{ text: "café 😀" }, { text: "東京タワー" }, { text: "a+b=c&d" }, { text: "👨‍👩‍👧" }],
  decode: [
    { label: "a+b%2Fc", text: "a+b%2Fc" },
    { label: "%F0%9F%98", text: "caf%C3%A9+%E2%80%8Bto%2Fgo%F0%9F%98" },
    { label: "%2520", text: "annual%2520report.pdf" },
    { label: "%93%8C", text: "%93%8C%8B%9E%83%5E%83%8F%81%5B" },
  ],
  url: [
    {
      label: "redirect_uri=…",
      text: "https://login.example/authorize?scope=read+write&redirect_uri=https%3A%2F%2Fapp.example%2Fdone%3Ftab%3Dcaf%25C3%25A9",
    },
    { label: "😀.example", text: "https://😀.example/😀" },
    { text: "a=1&a=2&b=&c" },
    { label: "/a/../%7e", text: "HTTP://Example.com:80/a/../%7euser/caf%c3%a9" },
  ],
  compare: [
    { label: "%c3%a9 · %C3%A9", text: "%c3%a9", other: "%C3%A9" },
    { label: "é · É", text: "%C3%A9", other: "%C3%89" },
    { label: "+ · %20", text: "https://example.com/?q=a+b", other: "https://example.com/?q=a%20b" },
    { label: "NFC · NFD", text: "caf%C3%A9.txt", other: "cafe%CC%81.txt" },
  ],
  learn: [],
};
