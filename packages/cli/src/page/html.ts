import { plainText } from "@plangate/core/checking";

/** Text that is already HTML. Anything else is escaped on its way into a page. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

/** A template whose values stay text, both between tags and in a quoted attribute. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n +/g, "\n") + sourceOf(values[index])).join(""));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  if (typeof content === "string") return plainText(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return content ? content.map(sourceOf).join("") : "";
}
