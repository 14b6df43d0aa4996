import { bullets, markdownCode, markdownText, paragraphs, section, table } from "../base/markdown.ts";
import { count } from "./words.ts";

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

const endings = {
  passed: "passed",
  budget: "**waived**, because its budget was spent",
  skipped: "**waived** by a person",
  unavailable: "**waived** by a person, because no reviewer could run",
  edited: "**waived** by a person, because the document was edited after it",
};

const trends = {
  converging: "The errors are falling.",
  stalled: "Warning: the review has stalled, with as many errors as before.",
  oscillating: "Warning: the errors fell, and have risen again.",
  diverging: "Warning: the errors are rising.",
};

const issueLines = (issues: ShownIssue[]): string =>
  bullets(issues.map(({ category, severity, detail }) => `${severity} (${category}): ${markdownText(detail)}`));

const designWords = {
  title: "Design summary",
  issues: "Open issues",
  decisions: "Key decisions",
  decisionColumns: ["Topic", "Choice", "Asked"],
  yes: "yes",
  no: "no",
  tasks: "Task graph",
  taskColumns: ["ID", "Subject", "Dependencies", "Complexity"],
  files: "Files created",
  complexity: (complexity: ShownSummary["complexity"]) => `Complexity: ${complexity}`,
  interview: (rounds: number) => `Interview: ${count(rounds, "round")}`,
  review: (ending: string, reviews: number) => `Review: ${ending} (${count(reviews, "review")})`,
  endings,
};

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

export const englishDesign = {
  "design-context-used": ({ folder }: { folder: string }) =>
    `The context in ${folder} is used, so nothing is explored.`,
  "design-context-unreadable": ({ path }: { path: string }) =>
    `${path} is not a JSON object, so it was left as it is and not used.`,
  "design-complexity": ({ complexity }: { complexity: ShownSummary["complexity"] }) =>
    `The goal is rated ${complexity}.`,
  "design-written": ({ path }: { path: string }) => `The design is in ${path}.`,
  "design-review-passed": ({ review }: { review: number }) => `The design passed review ${review}.`,
  "design-review-failed": (args: { review: number; budget: number; errors: number; trend?: keyof typeof trends }) =>
    `Review ${args.review} of ${args.budget} found ${count(args.errors, "error")}.${args.trend ? ` ${trends[args.trend]}` : ""}`,
  "design-review-waived": ({ reviews, path }: { reviews: number; path: string }) =>
    `The design did not pass in ${count(reviews, "review")}, so the review is waived. The open issues are in ${path}, and the workers get them.`,
  "design-issues": ({ issues }: { issues: ShownIssue[] }) => issueLines(issues),

  "review-question": ({ path }: { path: string }) => `The design in ${path} did not pass its review. What now?`,
  "review.fix": () => "Fix the issues (recommended)",
  "review.direct": () => "Fix them as I say",
  "review.skip": () => "Skip: waive the review, and hand the issues to the workers",
  "review.cancel": () => "Cancel",

  "reviewer-question": ({ error }: { error: string }) => `The design could not be reviewed. What now? (${error})`,
  "reviewer.retry": () => "Try again",
  "reviewer.waive": () => "Waive the review, and go on without it",
  "reviewer.cancel": () => "Cancel",

  "unreviewed-question": ({ path }: { path: string }) =>
    `${path} was edited, so it is not the design that was reviewed and planned. The workers will read it. What now?`,
  "unreviewed.waive": () => "Waive the review of my edit, and go on",
  "unreviewed.retry": () => "Look again: I have undone the edit",
  "unreviewed.cancel": () => "Cancel",

  ...designPages(designWords),
};
