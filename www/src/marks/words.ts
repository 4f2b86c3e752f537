import { catalogue } from "../ui/language";

export const markText = catalogue(
  { space: "space", clipped: "(the start only)", learnMore: "Learn why" },
  { space: "スペース", clipped: "（先頭のみ）", learnMore: "しくみを学ぶ" },
);
