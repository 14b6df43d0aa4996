import { markdownText } from "./markdown.ts";
import { plainText } from "./plain-text.ts";

// Forges act on what they read in commits and pull requests: they notify people, and close issues.

const closing =
  /\b((?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?):?\s+(?:issues?\s+)?)((?:[\w.-]+\/[\w.-]+)?#\d+|GH-\d+|https?:\/\/\S+\/(?:issues|pull)\/\d+)/gi;

/** Text for a commit's message that closes no issue and mentions nobody. A package's name, as in `@scope/name`, stays. */
export function inertCommitText(text: string): string {
  return text.replace(closing, "$1($2)").replace(/(?<![\w`/])@[a-z\d][\w-]*(?![\w/`-])/gi, "`$&`");
}

/** As `markdownText`, with a zero-width space in each mention, reference and address, so that none is a link. */
export function inertMarkdown(text: string): string {
  return markdownText(plainText(text.replace(/\s+/g, " "))).replace(
    /@|[#!](?=\d)|:(?=\/\/)|\bGH-(?=\d)|\bwww(?=\.)|^(?=\/)/gi,
    "$&&#8203;",
  );
}
