// A faulty step, explained down to the bits.

import type { ProblemCode } from "../engine/types";
import { catalogue, counted } from "../ui/language";

export interface FaultFacts {
  /** The marker bits of the first byte. */
  marker: string;
  present: number;
  missing: number;
  /** The code points that the bits spell or could spell, such as `U+1F600`. */
  lowest: string;
  highest: string;
  charset: string;
}

const spelledEn = ({ lowest, highest }: FaultFacts): string =>
  lowest === highest
    ? `The payload spells ${lowest}`
    : `However it went on, the payload would spell one of ${lowest} to ${highest}`;

const spelledJa = ({ lowest, highest }: FaultFacts): string =>
  lowest === highest
    ? `データ部は ${lowest} を表しています`
    : `続きが何であっても、データ部は ${lowest}〜${highest} のどれかになります`;

interface FaultWording {
  title: string;
  body: (facts: FaultFacts) => string;
}

const en: Record<ProblemCode, FaultWording> = {
  "bad-escape": {
    title: "A % that is no escape",
    body: () =>
      "An escape is % and two hex digits (0–9, A–F), four bits each. Without both there is no byte, so the % stays as text. A literal percent sign is written %25.",
  },
  truncated: {
    title: "A character that is cut off",
    body: ({ missing, lowest, highest }) =>
      `The missing ${missing * 6} bits would pick one of ${lowest} to ${highest}. Text is often cut like this by a length limit counted in bytes; or these bytes are not UTF-8 at all.`,
  },
  "stray-continuation": {
    title: "A stray byte",
    body: () =>
      "A byte that starts with 10 continues a character, but none is in progress here. The start was cut off, or these bytes are not UTF-8.",
  },
  overlong: {
    title: "More bytes than needed",
    body: ({ lowest, missing }) =>
      `The payload starts with spare zeros: ${missing > 0 ? "whatever it spells" : lowest} fits in fewer bytes. UTF-8 allows only the shortest form, so that no character can slip past a check in disguise.`,
  },
  surrogate: {
    title: "Half of a UTF-16 pair",
    body: (facts) =>
      `${spelledEn(facts)}. U+D800 to U+DFFF are halves of UTF-16 pairs, not characters; UTF-8 writes the whole character in four bytes.`,
  },
  "out-of-range": {
    title: "Beyond Unicode",
    body: (facts) => `${spelledEn(facts)}, and Unicode ends at U+10FFFF.`,
  },
  "invalid-byte": {
    title: "A byte that UTF-8 never uses",
    body: () =>
      "C0 and C1 could only start an overlong form, and F5 to FF only a number beyond Unicode. The text is probably in another charset, or is not text.",
  },
  "lone-surrogate": {
    title: "Half a character",
    body: () =>
      "JavaScript stores an emoji as two UTF-16 units, and this one has lost its partner. It has no bytes: encodeURIComponent and encodeURI throw, and a form sends U+FFFD in its place.",
  },
  unmappable: {
    title: "Not in this charset",
    body: ({ charset }) =>
      `${charset} has no bytes for this character. A browser’s form sends &#, its code point in decimal, and ; instead, which a server cannot tell from the same text typed by hand.`,
  },
};

const ja: typeof en = {
  "bad-escape": {
    title: "エスケープになっていない %",
    body: () =>
      "エスケープは % と 16 進数 2 桁（0〜9、A〜F。各 4 ビット）で書きます。2 桁そろわないとバイトにならないため、% は文字のまま残ります。パーセント記号そのものは %25 と書きます。",
  },
  truncated: {
    title: "途中で切れた文字",
    body: ({ missing, lowest, highest }) =>
      `欠けた ${missing * 6} ビットしだいで、${lowest}〜${highest} のどれかになるはずでした。バイト数で長さを制限すると、よくこのように切れます。そもそも UTF-8 ではない可能性もあります。`,
  },
  "stray-continuation": {
    title: "先頭のないバイト",
    body: () =>
      "10 で始まるバイトは文字の続きですが、その前に先頭バイトがありません。先頭が切り落とされたか、UTF-8 ではない可能性があります。",
  },
  overlong: {
    title: "冗長な表現",
    body: ({ lowest, missing }) =>
      `データ部が余分な 0 で始まっています。${missing > 0 ? "続きが何であっても、" : `${lowest} は`}もっと少ないバイト数で書けます。別の表記で検査をすり抜けられないよう、UTF-8 は最短の表現しか認めません。`,
  },
  surrogate: {
    title: "サロゲートペアの片方",
    body: (facts) =>
      `${spelledJa(facts)}。U+D800〜U+DFFF は UTF-16 のサロゲートで、文字ではありません。UTF-8 では文字全体を 4 バイトで書きます。`,
  },
  "out-of-range": {
    title: "Unicode の範囲外",
    body: (facts) => `${spelledJa(facts)}。Unicode は U+10FFFF までです。`,
  },
  "invalid-byte": {
    title: "UTF-8 に現れないバイト",
    body: () =>
      "C0 と C1 は冗長な表現に、F5〜FF は Unicode の範囲外にしかならないため、UTF-8 では使いません。別の文字コードか、テキスト以外のデータと思われます。",
  },
  "lone-surrogate": {
    title: "孤立サロゲート",
    body: () =>
      "JavaScript は絵文字などを UTF-16 の 2 単位で保持しますが、その片方しかありません。バイト列にできないため、encodeURIComponent と encodeURI は例外を投げ、フォームは代わりに U+FFFD を送ります。",
  },
  unmappable: {
    title: "この文字コードにない文字",
    body: ({ charset }) =>
      `${charset} にはこの文字がありません。ブラウザーのフォームは代わりに数値文字参照（&#、10 進数のコードポイント、;）を送りますが、サーバーは同じ文字列を手入力された場合と区別できません。`,
  },
};

export const faultText = catalogue(
  {
    codes: en,
    promise: ({ marker, present, missing }: FaultFacts) =>
      `${marker} promises ${counted(present + missing - 1, "more byte")}, each starting 10`,
    legacyTitle: "Not a character in this charset",
    legacy: (charset: string) =>
      `${charset} has no character for these bytes. They are cut short, or the text is in another charset.`,
  },
  {
    codes: ja,
    promise: ({ marker, present, missing }) =>
      `${marker} は「10 で始まるバイトがあと ${present + missing - 1} 個続く」という目印`,
    legacyTitle: "この文字コードでは読めないバイト列",
    legacy: (charset) =>
      `${charset} には、このバイト列に当たる文字がありません。途中で切れているか、別の文字コードです。`,
  },
);
