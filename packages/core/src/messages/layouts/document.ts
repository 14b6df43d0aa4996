import { bullets, markdownCode, markdownText, paragraphs } from "../../base/markdown.ts";

export interface ShownPart {
  title: string;
  fate: "planned" | "finished" | "background" | "done" | "left-out";
  /** Its tasks, or the planner's reason. */
  detail?: string | undefined;
}

interface Words {
  title(path: string): string;
  fates: Record<Exclude<ShownPart["fate"], "planned">, string>;
  needsPerson: string;
}

/** Neighbours that went the same way share a line. */
export function documentPages(words: Words) {
  function outcomeOf({ fate, detail = "" }: ShownPart): string {
    if (fate === "planned") return `**${markdownText(detail)}**`;
    return [words.fates[fate], markdownText(detail)].filter(Boolean).join(": ");
  }
  return {
    "document-parts"({ path, parts }: { path: string; parts: ShownPart[] }): string {
      const rows: { titles: string[]; outcome: string }[] = [];
      for (const part of parts) {
        const [title, outcome, last] = [markdownText(part.title), outcomeOf(part), rows.at(-1)];
        if (last?.outcome === outcome) last.titles.push(title);
        else rows.push({ titles: [title], outcome });
      }
      return paragraphs(
        `### ${words.title(markdownCode(path))}`,
        bullets(rows.map(({ titles, outcome }) => `${titles.join(" · ")} → ${outcome}`)),
        parts.some(({ fate }) => fate === "done" || fate === "left-out") && words.needsPerson,
      );
    },
  };
}
