import { codeBlock, markdownText, paragraphs } from "../../base/markdown.ts";
import { conflictPages } from "../layouts/conflicts.ts";
import { designPages } from "../layouts/design.ts";
import { documentPages } from "../layouts/document.ts";
import { planPages } from "../layouts/plan.ts";
import { replanPages } from "../layouts/replan.ts";
import { stepsPages } from "../layouts/steps.ts";
import { conflictWords, designWords, headings, planWords, replanWords, stepsWords } from "./words.ts";

export const pages = {
  output: ({ tail }: { tail: string }) => (tail.trim() ? codeBlock(tail) : ""),
  ...planPages(planWords),

  ...documentPages({
    title: (path) => `What became of each part of ${path}`,
    fates: {
      finished: "finished in the document",
      background: "background",
      done: "**already done, says the planner**",
      "left-out": "**left out**",
    },
    needsPerson: "Some work gets no task on the planner's word alone, so a person must decide.",
  }),
  ...designPages(designWords),
  ...conflictPages(conflictWords),
  ...replanPages(replanWords),
  "steps-title": ({ title }: { title: string }) => `## Plan: ${markdownText(title)}`,
  "steps-heading": ({ part }: { part: keyof typeof headings }) => `### ${headings[part]}`,
  "steps-none": () => "None.",
  ...stepsPages(stepsWords),
  "steps-allowed": () => "### What approval allows",
  "steps-closer": () =>
    'Awaiting your approval. Reply "approved" to go ahead, or say what should change.\n\nSteps with the same letter under Par. run together. One with `---` waits for everything above it.',
  "steps-feedback": ({ feedback }: { feedback: string }) => `Revised after your feedback: ${markdownText(feedback)}`,
  "steps-replan": ({ reason, dropped }: { reason: string; dropped: string[] }) =>
    paragraphs(
      `Work has stopped, and the plan must change. ${markdownText(reason)}`.trim(),
      dropped.length > 0 && `Dropped steps: ${dropped.join(", ")}.`,
      "Only the remaining steps are shown. Cancel keeps the earlier plan, with work stopped.",
    ),
};
