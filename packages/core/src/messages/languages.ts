import type { Catalogue } from "./message.ts";

export const languages = ["en", "zh-CN", "ko", "pt-BR"] as const;
export type Language = (typeof languages)[number];

export const languageNames: Record<Language, string> = {
  en: "English",
  "zh-CN": "Simplified Chinese",
  ko: "Korean",
  "pt-BR": "Brazilian Portuguese",
};

/** The translations that are loaded. A message that one lacks is shown in English. */
export const translations = new Map<Language, Partial<Catalogue>>();
