import type { NearMatchCause, NormalizeStepKind } from "../engine/types";
import { catalogue, digits } from "../ui/language";

const stepsEn: Record<NormalizeStepKind, string> = {
  trim: "Remove the whitespace around it",
  "decode-unreserved": "Decode letters, digits and - . _ ~",
  "hex-case": "Write hex digits in upper case",
  "host-case": "Write the host in lower case",
  punycode: "Write the host in Punycode",
  "escape-raw": "Escape what cannot stand in a URL",
  "scheme-case": "Write the scheme in lower case",
  "default-port": "Drop the default port",
  "dot-segments": "Resolve . and .. in the path",
  "empty-path": "Write an empty path as /",
};

const causesEn: Record<NearMatchCause, string> = {
  "missing-scheme": "One has no scheme.",
  "extra-layer": "One is encoded once more than the other, as %2520 is to %20.",
  fragment: "The fragments differ. A fragment is never sent, so a server sees no difference there.",
  "http-or-https": "One is http and the other https.",
  "html-ampersand": "One has HTML’s &amp; where the other has &.",
  invisible: "One holds an invisible character or an unusual space.",
  "line-ending":
    "One has LF line breaks and the other CRLF. A submitted form sends CRLF (%0D%0A); JavaScript’s functions keep LF (%0A).",
  "unicode-form": "The same letters are composed in one (NFC) and in pieces in the other (NFD).",
  "sharp-s":
    "One has ß where the other has ss. Older IDNA software turns one into the other; today they are different names.",
  "trailing-equals":
    "One has = at the end of a value or name, and the other has not. Base64 padding is often lost.",
  "escaped-plus": "One has %2B where the other has +. In a query the first is a plus and the second a space.",
  "plus-or-space": "One has + where the other has %20. They mean the same only to a form decoder.",
  "escaped-slash":
    "One has %2F where the other has /. The first is data inside a segment; the second starts a new one.",
  "escaped-delimiter": "One of & = ? # is data in one, and can be a delimiter in the other.",
  escaping: "Punctuation is escaped in only one. The decoded value is the same; the bytes to sign are not.",
  "trailing-slash": "Only one path ends in a slash.",
  "letter-case": "They differ in letter case, which matters outside the scheme and the host.",
  "parameter-order": "The same parameters, in another order.",
  "lone-surrogate": "One holds half a character (a lone surrogate).",
};

export const compareText = catalogue(
  {
    steps: stepsEn,
    causes: causesEn,
    verdicts: { identical: "Identical", equivalent: "Equivalent", different: "Different" },
    identical: "They are the same, character for character.",
    equivalent: "They are spelled differently, and are the same once normalised.",
    different: (part: string | undefined): string =>
      part
        ? `Even when normalised, they differ. First difference: ${part}.`
        : "Even when normalised, they differ.",
    warning: "A signature, a cache key or a plain string comparison still tells them apart.",
    sides: ["First", "Second"],
    nearMatch: "They nearly match",
    tooLongForCauses: "A difference above 1 MiB is not searched for a cause.",
    stepsTaken: "What normalising changed",
    noBytes: "nothing here",
    moreBytes: (total: number) => `${digits(total)} bytes in all`,
    empty: "Put a URL or an encoded text in each box.",
  },
  {
    steps: {
      trim: "前後の空白を取り除く",
      "decode-unreserved": "英数字と - . _ ~ のエスケープを戻す",
      "hex-case": "16 進数を大文字にそろえる",
      "host-case": "ホストを小文字にそろえる",
      punycode: "ホストを Punycode にする",
      "escape-raw": "URL に書けない文字をエスケープする",
      "scheme-case": "スキームを小文字にそろえる",
      "default-port": "既定のポートを省く",
      "dot-segments": "パスの . と .. を解決する",
      "empty-path": "空のパスを / にする",
    },
    causes: {
      "missing-scheme": "片方にスキームがありません。",
      "extra-layer": "片方が 1 回多くエンコードされています（%20 に対する %2520）。",
      fragment: "フラグメントが違います。フラグメントは送信されないため、この違いはサーバーには見えません。",
      "http-or-https": "http と https の違いです。",
      "html-ampersand": "片方の & が、HTML の &amp; になっています。",
      invisible: "片方に、見えない文字か特殊な空白が含まれています。",
      "line-ending":
        "LF と CRLF の違いです。フォーム送信は CRLF（%0D%0A）、JavaScript の関数は LF（%0A）のままです。",
      "unicode-form": "NFC と NFD の違いです。同じ文字が、片方では合成され、もう片方では分解されています。",
      "sharp-s": "ß と ss の違いです。古い IDNA の実装は ß を ss に変えますが、現在は別の名前です。",
      "trailing-equals": "値や名前の末尾の = が片方にしかありません。Base64 のパディングはよく失われます。",
      "escaped-plus": "%2B と + の違いです。クエリでは前者がプラス記号、後者が空白です。",
      "plus-or-space": "+ と %20 の違いです。同じ意味になるのは、フォーム形式でデコードするときだけです。",
      "escaped-slash": "%2F と / の違いです。前者はセグメント内のデータ、後者はセグメントの区切りです。",
      "escaped-delimiter": "& = ? # のいずれかが、片方ではデータ、もう片方では区切り文字になりえます。",
      escaping:
        "記号が片方でだけエスケープされています。デコード後の値は同じですが、署名の対象になるバイト列は違います。",
      "trailing-slash": "パス末尾のスラッシュが片方にしかありません。",
      "letter-case": "大文字と小文字の違いです。スキームとホスト以外では区別されます。",
      "parameter-order": "パラメーターは同じで、順序が違います。",
      "lone-surrogate": "片方に孤立サロゲート（文字の片割れ）が含まれています。",
    },
    verdicts: { identical: "完全に一致", equivalent: "等価", different: "不一致" },
    identical: "1 文字も違いません。",
    equivalent: "表記は違いますが、正規化すると一致します。",
    different: (part) => `正規化しても一致しません。${part ? `最初に違う箇所: ${part}` : ""}`,
    warning: "署名、キャッシュのキー、単純な文字列比較では、別のものとして扱われます。",
    sides: ["1 つ目", "2 つ目"],
    nearMatch: "違いの原因",
    tooLongForCauses: "違いが 1 MiB を超える場合、原因までは調べません。",
    stepsTaken: "正規化で変わった点",
    noBytes: "該当部分なし",
    moreBytes: (total) => `全 ${digits(total)} バイト`,
    empty: "それぞれの欄に、URL またはエンコード済みのテキストを入力してください。",
  },
);
