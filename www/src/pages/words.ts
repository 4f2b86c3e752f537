import { html } from "lit-html";
import { catalogue } from "../ui/language";
export const pageText = catalogue(
  {
    tool: "Encode and decode",
    manual: "Manual",
    otherLanguage: "日本語",
    tryLesson: "Try this lesson with your own text",
    openExample: (sample: string) => `Open “${sample}” in the tool`,
    ascii: {
      short: "ASCII table",
      title: "URL encoding table: every ASCII character and its escape",
      summary:
        "The percent-escape of all 128 ASCII characters, and whether encodeURIComponent, encodeURI, a form and strict RFC 3986 escape or keep each.",
      introduction: [
        html`Any character may be written as its escape. Encoders differ in which ones they keep: <strong>Component</strong> is <code>encodeURIComponent</code>, <strong>Whole URL</strong> is <code>encodeURI</code>, and <strong>Form</strong> is <code>URLSearchParams</code>. OAuth 1 and AWS sign with strict RFC 3986.`,
        "A character beyond ASCII is escaped in every mode, with one escape for each of its UTF-8 bytes.",
      ],
      open: "Open these characters in the tool",
      escape: "Escape",
      marks: "Space and punctuation",
      letters: "Digits and letters",
      controls: "Control characters",
    },
  },
  {
    tool: "エンコード・デコード",
    manual: "マニュアル（英語）",
    otherLanguage: "English",
    tryLesson: "好きなテキストで試す",
    openExample: (sample) => `「${sample}」をツールで開く`,
    ascii: {
      short: "ASCII 対応表",
      title: "URL エンコード対応表: ASCII 全文字とエスケープ",
      summary:
        "ASCII 128 文字のエスケープと、encodeURIComponent、encodeURI、フォーム、厳密な RFC 3986 での扱いの一覧です。",
      introduction: [
        html`どの文字もエスケープで書けますが、どの文字を残すかはエンコーダーによって違います。<strong>コンポーネント</strong>は <code>encodeURIComponent</code>、<strong>URL 全体</strong>は <code>encodeURI</code>、<strong>フォーム</strong>は <code>URLSearchParams</code> の動作です。OAuth 1 や AWS の署名には、厳密な RFC 3986 を使います。`,
        "ASCII 以外の文字は、どのモードでも UTF-8 の 1 バイトごとにエスケープされます。",
      ],
      open: "これらの文字をツールで開く",
      escape: "エスケープ",
      marks: "スペースと記号",
      letters: "数字と英字",
      controls: "制御文字",
    },
  },
);
