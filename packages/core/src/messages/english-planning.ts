import { bullets, markdownText, paragraphs } from "../base/markdown.ts";
import { count, list } from "./words.ts";

export interface ShownConflict {
  area: string;
  severity: string;
  description: string;
  strategy: string;
  impact: string;
}

const strategies = {
  refactor: "Refactor the existing code",
  adapt: "Adapt the new work to it",
  isolate: "Isolate the new work",
  defer: "Defer this area",
};

const conflictWords = { impact: "Impact", recommended: "Recommended" };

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

export const englishPlanning = {
  "conflicts-skipped": ({ risk }: { risk: string }) => `The conflict risk is ${risk}, so conflicts were not analysed.`,
  "conflicts-failed": () => "The conflict analysis failed, so the plan is made without it.",
  "conflicts-question": ({ conflicts }: { conflicts: number }) =>
    `The goal has ${count(conflicts, "conflict")} with the existing code. What now?`,
  ...conflictPages(conflictWords),
  "conflicts.accept_all": () => "Accept All: plan as recommended",
  "conflicts.review_each": () => "Review Each",
  "conflicts.skip": () => "Skip: leave them to the planner",
  "conflict-question": ({ area }: { area: string }) => `How should the plan deal with ${area}?`,
  "conflict-strategy": ({ id, recommended }: { id: keyof typeof strategies; recommended: boolean }) =>
    strategies[id] + (recommended ? " (recommended)" : ""),
  "tasks-grouped": ({ before, after }: { before: number; after: number }) =>
    `Tasks with the same context were merged: ${before} became ${after}.`,

  "status-question": ({ tasks }: { tasks: string[] }) =>
    `The TODO list and the task files disagree on whether these are done: ${list(tasks)}. Are they?`,
  "status.keep": () => "Yes, they are done",
  "status.redo": () => "No, do them",
  "proposals-due": () =>
    "When you run this plan, a planner first proposes its missing commands and paths, and then you approve it.",
  "proposals-failed": () => "No valid commands or paths were proposed, so the plan runs as it is written.",
  "carried-over": ({ session, tasks }: { session: string; tasks: string[] }) =>
    `Session ${session} completed ${list(tasks)} already. To do one again, set it to pending.`,
  "replan-dropped": ({ error }: { error: string }) => `The replan is dropped, and the plan is as it was. ${error}`,
  "strategy-fixed": ({ strategy }: { strategy: string }) =>
    `This session's work has begun with the strategy ${strategy}, which stays.`,
  "progress-missed": ({ path, tasks }: { path: string; tasks: string[] }) =>
    `${path} has changed, so these could not be marked in it: ${list(tasks)}.`,
  "progress-failed": ({ path, error }: { path: string; error: string }) =>
    `Progress could not be written to ${path}: ${error}`,
};
