import { bullets, markdownCode, markdownText, paragraphs, section, table } from "../../base/markdown.ts";
import type { designWords, endings } from "../en/words.ts";

export interface ShownIssue {
  category: string;
  severity: "error" | "warning";
  detail: string;
}

export interface ShownSummary {
  complexity: "trivial" | "standard" | "complex" | "massive";
  rounds: number;
  /** `budget`, `skipped`, `unavailable` and `edited` are the reasons for a waiver. */
  review: keyof typeof endings;
  reviews: number;
  issues: ShownIssue[];
  decisions: { topic: string; choice: string; asked: boolean }[];
  tasks: { id: string; title: string; dependsOn: string[]; complexity: string }[];
  files: string[];
}

export const issueLines = (issues: ShownIssue[]): string =>
  bullets(issues.map(({ category, severity, detail }) => `${severity} (${category}): ${markdownText(detail)}`));

export const designPages = (words: typeof designWords) => ({
  "design-summary": ({ complexity, rounds, review, reviews, issues, decisions, tasks, files }: ShownSummary) =>
    paragraphs(
      section(
        words.title,
        bullets([words.complexity(complexity), words.interview(rounds), words.review(words.endings[review], reviews)]),
      ),
      section(words.issues, issueLines(issues)),
      section(
        words.decisions,
        table(
          words.decisionColumns,
          decisions.map(({ topic, choice, asked }) => [topic, choice, asked ? words.yes : words.no].map(markdownText)),
        ),
      ),
      section(
        words.tasks,
        table(
          words.taskColumns,
          tasks.map((task) => [task.id, task.title, task.dependsOn.join(", "), task.complexity].map(markdownText)),
        ),
      ),
      section(words.files, bullets(files.map(markdownCode))),
    ),
});
