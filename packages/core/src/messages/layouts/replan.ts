import { bullets, markdownText, paragraphs, section } from "../../base/markdown.ts";
import { list, type replanWords } from "../en/words.ts";

const named = (label: string, ids: string[]): string[] =>
  ids.length > 0 ? [`${label}: ${markdownText(list(ids))}`] : [];

export const replanPages = (words: typeof replanWords) => ({
  replan: (
    shown: Record<"changed" | "dependants" | "restarted" | "changes" | "warnings", string[]> & { reason: string },
  ) =>
    paragraphs(
      section(words.reason, markdownText(shown.reason)),
      section(
        words.impact,
        bullets([
          ...named(words.changed, shown.changed),
          ...named(words.dependants, shown.dependants),
          ...named(words.restarted, shown.restarted),
        ]),
      ),
      section(words.warnings, bullets(shown.warnings.map(markdownText))),
      section(words.changes, bullets(shown.changes.map(markdownText))),
    ),
});
