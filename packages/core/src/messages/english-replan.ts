import type { Impact } from "../planning/replan/impact.ts";
import type { ReplanScope } from "../planning/replan/replan.ts";
import { bullets, markdownText, paragraphs, section } from "../base/markdown.ts";
import { list } from "./words.ts";

const named = (label: string, ids: string[]): string[] =>
  ids.length > 0 ? [`${label}: ${markdownText(list(ids))}`] : [];

const replanWords = {
  reason: "The planner says",
  impact: "Impact",
  changed: "Changed",
  dependants: "Waiting for those",
  restarted: "Work under way that is dropped or starts again",
  warnings: "Warnings",
  changes: "Changes",
};

export const replanPages = (words: typeof replanWords) => ({
  replan: (shown: Impact & { reason: string; changes: string[]; warnings: string[] }) =>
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

export const englishReplan = {
  "clarification.other": () => "Other: in your own words",
  "clarification.skip": () => "Leave it to the planner",
  ...replanPages(replanWords),
  "replan-question": () => "Apply these changes to the plan?",
  "replan.apply": () => "Apply them",
  "replan.adjust": () => "Adjust first",
  "replan.cancel": () => "Keep the plan as it is",
  replanned: ({ changes }: { changes: string[] }) => `The plan has changed.\n${bullets(changes)}`,
  "replan-queued": ({ text }: { text: string }) => `This replan waits for an earlier request: ${text}`,
  "replan-same": () => "The planner gave the same milestones again.",
  "replan-empty": ({ reason, scope }: { reason: string; scope: ReplanScope }) =>
    `The planner proposes no change${scope === "comprehensive" ? "" : ` within scope ${scope} (--scope sets another)`}: ${reason}`,
  "replan-unknown-task": ({ task }: { task: string }) =>
    `The plan has no task ${JSON.stringify(task)}, so nothing was replanned. Name one of its tasks, or none.`,
  "task-file-edited": ({ path }: { path: string }) =>
    `${path} was edited by hand. It is left as it is, and will be taken in by the next run.`,
  "task-status-edited": ({ task, status }: { task: string; status: string }) =>
    `A status in a task's file changes nothing, so ${task} is still ${status}. Use "task set" for that.`,
  "task-field-unread": ({ task, field, meant }: { task: string; field: string; meant: string }) =>
    `${JSON.stringify(field)} in the file of ${task} is kept in its meta, and has no effect. Did you mean "${meant}"?`,
};
