import type { Catalogue } from "./message.ts";

export const languages = ["en", "zh-CN", "ko", "pt-BR"] as const;
export type Language = (typeof languages)[number];

export const languageNames: Record<Language, string> = {
  en: "English",
  "zh-CN": "Simplified Chinese",
  ko: "Korean",
  "pt-BR": "Brazilian Portuguese",
};

/** Reads a tag as people write it, such as `zh`, `pt_BR` or `en_US.UTF-8`. Traditional Chinese has no catalogue. */
export function languageNamed(tag: string): Language | undefined {
  const [primary, ...rest] = tag.trim().toLowerCase().split(/[-_.]/);
  if (primary === "zh" && ["hant", "tw", "hk", "mo"].includes(rest[0] ?? "")) return undefined;
  return languages.find((language) => language.split("-")[0] === primary);
}

/** The translations that are loaded. A message that one lacks is shown in English. */
export const translations = new Map<Language, Partial<Catalogue>>();

/**
 * Each is typed against the English one and supplies only words: a page has one layout for all languages. A test fails
 * when a message lacks a translation. The command line's own words are in `packages/cli/src/wording`.
 */
const catalogues = {
  "zh-CN": () => import("./zh-cn/index.ts"),
  ko: () => import("./ko/index.ts"),
  "pt-BR": () => import("./pt-br/index.ts"),
};

/** Until this resolves, the language's messages are shown in English. Runs and session readers call it themselves. */
export async function loadLanguage(language: Language): Promise<void> {
  // A newer release may have stored a language that this one lacks.
  if (language === "en" || !Object.hasOwn(catalogues, language)) return;
  translations.set(language, (await catalogues[language]()).catalogue);
}
