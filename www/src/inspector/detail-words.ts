import { html } from "lit-html";
import type { CharacterRole } from "../engine/types";
import { catalogue, counted, type Phrase } from "../ui/language";

type Roles = Record<CharacterRole, (character: string, escaped: string) => Phrase>;

const rolesEn: Roles = {
  unreserved: () => "Letters, digits and - . _ have no special job in a URL, so every mode keeps them.",
  tilde: () =>
    "RFC 3986 calls ~ unreserved, so Component and Whole URL keep it. Form follows an older list, and escapes it.",
  mark: (character) =>
    `RFC 3986 reserves ${character}, but JavaScript follows the older RFC 2396, so Component and Whole URL keep it. Form ${character === "*" ? "keeps it too" : "escapes it"}.`,
  delimiter: () =>
    "This character can separate the parts of a URL. Whole URL takes it for structure and keeps it; Component and Form take it for data and escape it.",
  bracket: () =>
    "Brackets belong only around an IPv6 host. Every mode escapes them, even Whole URL, which predates that use.",
  space: (_, escaped) =>
    `A URL cannot hold a space. Component and Whole URL write ${escaped}; Form writes +.`,
  percent: () => "% begins an escape, so every mode must escape a literal one.",
  control: () => "A control character cannot appear in a URL, so every mode escapes it.",
  excluded: () => "RFC 3986 allows this character nowhere in a URL, so every mode escapes it.",
  "non-ascii": (_, escaped) =>
    `Not ASCII, so every mode must write it as bytes: 1 character becomes ${escaped.length}.`,
};

const rolesJa: Roles = {
  unreserved: () => "英数字と - . _ は URL の中で特別な役割を持たないため、どのモードでもそのまま残ります。",
  tilde: () =>
    "~ は RFC 3986 の非予約文字なので、「コンポーネント」と「URL 全体」では残ります。「フォーム」は古い規則に従うため、エスケープします。",
  mark: (character) =>
    `${character} は RFC 3986 の予約文字ですが、JavaScript は古い RFC 2396 に従うため、「コンポーネント」と「URL 全体」では残ります。「フォーム」${character === "*" ? "でも残ります" : "ではエスケープされます"}。`,
  delimiter: () =>
    "URL の区切りになりうる文字です。「URL 全体」では構造の一部として残し、「コンポーネント」と「フォーム」ではデータとしてエスケープします。",
  bracket: () =>
    "角かっこは IPv6 アドレスを囲むときだけ使えます。その用法より古い encodeURI を含め、どのモードでもエスケープされます。",
  space: (_, escaped) =>
    `URL にスペースは書けません。「コンポーネント」と「URL 全体」では ${escaped}、「フォーム」では + になります。`,
  percent: () => "% はエスケープの始まりを表すため、文字としての % はどのモードでもエスケープされます。",
  control: () => "制御文字は URL に書けないため、どのモードでもエスケープされます。",
  excluded: () => "RFC 3986 では URL のどこにも書けない文字なので、どのモードでもエスケープされます。",
  "non-ascii": (_, escaped) =>
    `ASCII 以外の文字なので、どのモードでもバイト列として書きます。1 文字が ${escaped.length} 文字になります。`,
};

export const detailText = catalogue(
  {
    label: "The selected character",
    nameless: {
      private: "for private use, with no name",
      noncharacter: "never to be a character",
      newer: "newer than this page’s name table",
      unknown: "newer than this page’s name table, or not assigned yet",
    },
    hexToBits: "Each hex digit is four bits",
    lengthRule: (range: string[], length: number, width: number) =>
      `${range.join("–")} takes ${counted(length, "byte")}, with room for ${width} bits`,
    afterMarkers: "The bits follow UTF-8’s grey markers",
    joined: (width: number) => `Without the markers, ${width} bits are left`,
    bitsToHex: "From the right, four bits make a hex digit",
    inHex: "Each byte in hex",
    withPercent: "A % before each",
    ifEscaped: "A % before it, where it is escaped",
    asWritten: "As written",
    collected: "The bytes",
    readMarkers: (length: number) => `The grey marker bits announce ${counted(length, "byte")}`,
    lookedUp: (charset: string) => `Its bytes, looked up in the ${charset} table`,
    escapedPerByte: "Each byte is escaped or kept on its own",
    bit: (position: number) => `Bit ${position}`,
    bits: "Bits of the code point; press one to flip it",
    flipHint: "Click a bit to flip it.",
    roles: rolesEn,
    options: {
      escapeAll: "“Escape every byte” is on, so every mode escapes this character too.",
      perLine: "“Each line separately” is on, so every mode keeps a line break as it is.",
      crlf: "This is not in your text. Options writes each line break as CRLF, which adds it.",
    },
    unescaped: {
      "&": html`Unescaped in <code>q=a&b</code>, it ends the value: the server gets <code>q</code> = <code>a</code>, and another parameter, <code>b</code>.`,
      "=": html`Unescaped in a name, it ends the name early.`,
      "+": html`Unescaped in <code>q=a+b</code>, the server gets <code>a b</code>.`,
      "#": html`Unescaped in <code>q=a#b</code>, it starts the fragment: the server gets only <code>a</code>.`,
      "?": html`Unescaped in a path, it starts the query.`,
      "/": html`Unescaped in a path, it splits one segment into two.`,
    },
    decoding: {
      literal: "Not an escape, so every mode leaves it as it is.",
      plus: "Only form encoding writes a space as +, so only Form turns it back.",
      kept: "Whole URL leaves this escape alone: decoded, it would become a delimiter and change the URL’s structure.",
      decoded: "Every mode decodes it.",
    },
    shiftTitle: "A shift sequence",
    shift: "These bytes are no character. They tell the reader which table the next bytes are in.",
  },
  {
    label: "選択中の文字",
    nameless: {
      private: "私用領域のため、名前はありません",
      noncharacter: "文字には使われないコードポイント",
      newer: "このページの文字名一覧より新しい文字",
      unknown: "このページの文字名一覧より新しいか、未割り当て",
    },
    hexToBits: "16 進数の 1 桁は 4 ビット",
    lengthRule: (range, length, width) => `${range.join("〜")} は ${length} バイトで、${width} ビット入る`,
    afterMarkers: "灰色の目印ビットの後ろに詰める",
    joined: (width) => `目印を除くと ${width} ビット残る`,
    bitsToHex: "右から 4 ビットずつ 16 進数にする",
    inHex: "各バイトを 16 進数にする",
    withPercent: "それぞれの前に % を付ける",
    ifEscaped: "エスケープするときは前に % を付ける",
    asWritten: "元の表記",
    collected: "バイト列",
    readMarkers: (length) => `灰色の目印ビットから ${length} バイトの文字だとわかる`,
    lookedUp: (charset) => `${charset} の対応表で引いたバイト列`,
    escapedPerByte: "エスケープするかどうかはバイトごとに決まる",
    bit: (position) => `ビット ${position}`,
    bits: "コードポイントのビット。押すと反転します",
    flipHint: "ビットをクリックすると反転します。",
    roles: rolesJa,
    options: {
      escapeAll:
        "「すべてのバイトをエスケープする」がオンなので、この文字もすべてのモードでエスケープされます。",
      perLine: "「改行を残して各行を変換」がオンなので、改行はどのモードでもそのまま残ります。",
      crlf: "入力にはない文字です。オプションで改行コードを CRLF にしているため、追加されています。",
    },
    unescaped: {
      "&": html`<code>q=a&b</code> のようにそのまま書くと値がそこで終わり、サーバーには <code>q</code> = <code>a</code> と、別のパラメーター <code>b</code> が届きます。`,
      "=": html`名前の中にそのまま書くと、名前がそこで終わってしまいます。`,
      "+": html`<code>q=a+b</code> のようにそのまま書くと、サーバーには <code>a b</code> が届きます。`,
      "#": html`<code>q=a#b</code> のようにそのまま書くと以降はフラグメントになり、サーバーには <code>a</code> しか届きません。`,
      "?": html`パスの中にそのまま書くと、そこからクエリが始まります。`,
      "/": html`パスの中にそのまま書くと、セグメントが 2 つに分かれます。`,
    },
    decoding: {
      literal: "エスケープではないため、どのモードでもそのままです。",
      plus: "スペースを + と書くのはフォーム形式だけなので、スペースに戻すのも「フォーム」だけです。",
      kept: "戻すと区切り文字になって URL の構造が変わるため、「URL 全体」ではこのエスケープを残します。",
      decoded: "どのモードでもデコードされます。",
    },
    shiftTitle: "エスケープシーケンス",
    shift: "文字ではなく、続くバイト列がどの文字集合のものかを切り替える合図です。",
  },
);
