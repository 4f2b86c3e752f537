import type { TemplateResult } from "lit-html";

export const LANGUAGES = ["en", "ja"] as const;

export type Language = (typeof LANGUAGES)[number];
/** Plain text, or a template in which users' text stays text. */
export type Phrase = string | TemplateResult;

/** Worded when drawn, so that it follows the language switch. */
export type Words = () => Phrase;

const STORAGE_KEY = "percentlens.language";

export function isLanguage(name: string | null): name is Language {
  return LANGUAGES.some((known) => known === name);
}

export function preferredLanguage(): Language {
  try {
    const saved = localStorage.getItem(STORAGE_KEY);
    if (isLanguage(saved)) return saved;
  } catch {
    // Storage is blocked, so there is no saved choice.
  }
  return browserLanguage();
}

export function browserLanguage(): Language {
  return navigator.languages.map((tag) => tag.toLowerCase().split("-")[0] ?? "").find(isLanguage) ?? "en";
}

let chosen: Language = "en";

export function language(): Language {
  return chosen;
}

export function useLanguage(name: Language): void {
  chosen = name;
}

export function rememberLanguage(): void {
  try {
    localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // Storage is blocked: the choice lasts for this visit.
  }
}

/** The wording of one topic. The English fixes the type, so a missing translation does not compile. */
export function catalogue<Messages>(en: Messages, ja: NoInfer<Messages>): () => Messages {
  return () => (chosen === "ja" ? ja : en);
}

// Both languages group digits the same way.
const DIGITS = new Intl.NumberFormat("en");

export function digits(count: number): string {
  return DIGITS.format(count);
}

/** An English count with its noun. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${digits(count)} ${count === 1 ? one : many}`;
}
