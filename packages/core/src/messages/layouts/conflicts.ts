import { bullets, markdownText, paragraphs } from "../../base/markdown.ts";
import type { conflictWords } from "../en/words.ts";

export interface ShownConflict {
  area: string;
  severity: string;
  description: string;
  strategy: string;
  impact: string;
}

export function conflictPages(words: typeof conflictWords) {
  function conflictLines({ area, severity, description, strategy, impact }: ShownConflict): string {
    const details = bullets([`${words.impact}: ${markdownText(impact)}`, `${words.recommended}: ${strategy}`]);
    return `**${markdownText(area)}** (${severity}): ${markdownText(description)}\n${details}`;
  }
  return {
    conflicts: ({ summary, conflicts }: { summary: string; conflicts: ShownConflict[] }) =>
      paragraphs(markdownText(summary), bullets(conflicts.map(conflictLines))),
  };
}
