import { z } from "zod";
import { paragraphs } from "../base/markdown.ts";
import { english } from "./en/index.ts";
import { type Language, translations } from "./languages.ts";

export type Catalogue = typeof english;
export type MessageKey = keyof Catalogue;

/** What state holds in place of words, so that it can be shown in any language. */
export interface Message {
  key: string;
  args?: unknown;
  /** Paragraphs that follow it. */
  more?: Text[] | undefined;
  /** Makes it a section of a larger page: this replaces its first heading, and its others go down a level. */
  under?: Text | undefined;
}

/** A catalogue message, or words of your own. */
export type Text = string | Message;

export const MessageSchema: z.ZodType<Message> = z.lazy(() =>
  z.object({
    key: z.string(),
    args: z.unknown().optional(),
    more: z.array(TextSchema).optional(),
    under: TextSchema.optional(),
  }),
);
export const TextSchema = z.union([z.string(), MessageSchema]);

export function message<Key extends MessageKey>(key: Key, ...args: Parameters<Catalogue[Key]>): Message {
  return args.length > 0 ? { key, args: args[0] } : { key };
}

export function render(text: Text, language: Language = "en"): string {
  if (typeof text === "string") return text;
  const key = text.key as MessageKey;
  const entry = (translations.get(language)?.[key] ?? english[key]) as ((args: unknown) => string) | undefined;
  const own = entry ? entry(text.args) : text.key;
  const parts = text.under ? [text.under, own.replace(/^#+ .*\s*/, "").replace(/^(?=#+ )/gm, "#")] : [own];
  return paragraphs(...[...parts, ...(text.more ?? [])].map((part) => render(part, language)));
}

/** The stable name of a message. An error that was passed on keeps its own code. */
export function codeOf(text: Text): string | undefined {
  if (typeof text === "string") return undefined;
  return text.key === "error" ? (text.args as { code: string }).code : text.key;
}
