import type { Language } from "@plangate/core";
import { english } from "./en.ts";

/** The command line's own words. A translation must have every one. */
export type Wording = typeof english;

const translations = {
  "zh-CN": () => import("./zh-cn.ts"),
  ko: () => import("./ko.ts"),
  "pt-BR": () => import("./pt-br.ts"),
};

export async function loadWording(language: Language = "en"): Promise<Wording> {
  // A newer release may have stored a language that this one lacks.
  if (language === "en" || !Object.hasOwn(translations, language)) return english;
  return (await translations[language]()).wording;
}

/** A role, phase or outcome of the user's own has no translation, and keeps its id. */
export function nameOf(names: Record<string, string>, id: string): string {
  return (Object.hasOwn(names, id) && names[id]) || id;
}
