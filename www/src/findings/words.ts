import { html } from "lit-html";
import { catalogue, counted, digits, type Phrase } from "../ui/language";
import type { FindingFacts } from "./wording";
import { findingsEn } from "./words-en";
import { findingsJa } from "./words-ja";

export const findingText = catalogue(
  {
    codes: findingsEn,
    percentSign: {
      title: "a percent sign read as an escape",
      fix: "Write %25",
      body: ({ place }: FindingFacts): Phrase =>
        html`${place} is probably a percent sign before a word that happens to begin with two hex digits. A percent sign must be written <code>%25</code>.`,
    },
    label: "Findings",
    severities: { error: "Error", warning: "Warning", note: "Note" },
    heading: (severity: string, title: string) => `${severity}: ${title}.`,
    where: (position: number, count: number) =>
      count === 1
        ? `At character ${digits(position)}`
        : `${digits(count)} places, from character ${digits(position)}`,
    consequences: (count: number) => `This explains ${counted(count, "decoding error")}`,
    layer: (count: number) => `Decoded ${["once", "twice"][count - 1] ?? `${count} times`}`,
    useLayer: "Stop here",
    readings: "Likely readings, best first. Pick one to decode in that charset:",
    otherReadings: "Not UTF-8 at all? Try other charsets",
    sampled: "Guessed from the first 256 bytes of the words that are not ASCII.",
    noReading: "No other charset gives a likely reading.",
    declared: "named in the input",
    bestGuess: "best guess",
    guess: "guess",
  },
  {
    codes: findingsJa,
    percentSign: {
      title: "エスケープと見なされたパーセント記号",
      fix: "%25 にする",
      body: ({ place }) =>
        html`${place} は、パーセント記号に続く語が、たまたま 16 進数 2 桁で始まっているようです。パーセント記号は <code>%25</code> と書きます。`,
    },
    label: "診断結果",
    severities: { error: "エラー", warning: "警告", note: "参考" },
    heading: (severity, title) => `${severity}: ${title}。`,
    where: (position, count) =>
      count === 1 ? `${digits(position)} 文字目` : `${digits(position)} 文字目など ${digits(count)} か所`,
    consequences: (count) => `これが原因のデコードエラー ${digits(count)} 件`,
    layer: (count) => `${count} 回デコード`,
    useLayer: "ここで止める",
    readings: "読み方の候補（有力な順）。選ぶと、その文字コードでデコードします。",
    otherReadings: "UTF-8 ではないかも？ ほかの文字コードで読む",
    sampled: "ASCII 以外を含む語の、先頭 256 バイトから推測しています。",
    noReading: "ほかの文字コードでも、それらしい読み方はありません。",
    declared: "入力内で指定",
    bestGuess: "最有力の推測",
    guess: "推測",
  },
);
