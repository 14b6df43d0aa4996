import { english } from "./english.ts";
import { type Language, translations } from "./languages.ts";

export type Catalogue = typeof english;
export type MessageKey = keyof Catalogue;

/** What state holds in place of words, so that it can be shown in any language. */
export interface Message {
  key: string;
  args?: unknown;
}

/** A catalogue message, or words of your own. */
export type Text = string | Message;

export function message<Key extends MessageKey>(key: Key, ...args: Parameters<Catalogue[Key]>): Message {
  return args.length > 0 ? { key, args: args[0] } : { key };
}

export function render(text: Text, language: Language = "en"): string {
  if (typeof text === "string") return text;
  const key = text.key as MessageKey;
  const entry = (translations.get(language)?.[key] ?? english[key]) as ((args: unknown) => string) | undefined;
  return entry ? entry(text.args) : text.key;
}

/** The stable name of a message. An error that was passed on keeps its own code. */
export function codeOf(text: Text): string | undefined {
  if (typeof text === "string") return undefined;
  return text.key === "error" ? (text.args as { code: string }).code : text.key;
}
