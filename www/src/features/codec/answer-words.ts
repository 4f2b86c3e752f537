import { catalogue } from "../../ui/language";

export const answerText = catalogue(
  {
    readAs: {
      plain: "Read as plain text",
      outline: "Read part by part",
      list: "Read line by line",
      query: "Write it as a query",
    },
    editParts: "Edit parts",
    copyDecoded: "Copy decoded",
    copyJson: "Copy as JSON",
    selectedValue: "The selected value, after the URLs around it are decoded.",
  },
  {
    readAs: {
      plain: "ただのテキストとして読む",
      outline: "部分ごとに読む",
      list: "一覧として読む",
      query: "クエリ文字列にする",
    },
    editParts: "各部分を編集",
    copyDecoded: "デコード結果をコピー",
    copyJson: "JSON でコピー",
    selectedValue: "選択した値の変換の過程です（外側の URL のエンコードは解除済み）。",
  },
);
