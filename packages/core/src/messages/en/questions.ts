import { bullets, markdownCode, markdownText, paragraphs } from "../../base/markdown.ts";
import { interviewPages } from "../layouts/interview.ts";
import { count, list, strategies } from "./words.ts";

const recommendation = (recommended: boolean): string => (recommended ? " (recommended)" : "");

export const questions = {
  "approval-question": () => "Do you approve this plan?",
  "approval.approve": () => "Approve and proceed",
  "approval.adjust": () => "Adjust first",
  "approval.cancel": () => "Cancel",
  "confirmation-question": ({ tasks, path }: { tasks: number; path: string }) =>
    `${count(tasks, "task")} planned in ${path}. What next?`,
  "confirmation.verify": () => "Verify Plan (recommended)",
  "confirmation.execute": () => "Start Execution",
  "confirmation.review": () => "Review Status",
  "commands-question": () => "May these commands run on this machine?",
  "commands.allow": () => "Allow them",
  "commands.cancel": () => "Cancel the session",
  "edited-question": ({ paths, workers }: { paths: string[]; workers: string[] }) =>
    `${paths.join(" and ")} changed during the turn of ${list(workers)}. Was that you?`,
  edited: () => "A worker may have made this edit. If it was not yours, undo it and run the session again.",
  "edited.accept": () => "Yes: go on with the edit",
  "edited.cancel": () => "Cancel the session",
  "strategy-question": () => "Where should the finished work go?",
  "strategy.worktree": (choice: {
    recommended: boolean;
    base: string | null;
    path: string;
    isolate?: boolean | undefined;
  }) =>
    `Isolated worktree${recommendation(choice.recommended)}: from ${choice.base ?? "HEAD"}, in ${choice.path}${choice.isolate === undefined ? "" : `, Docker isolation ${choice.isolate ? "on" : "off"}`}`,
  "strategy.branch": ({ recommended, name }: { recommended: boolean; name: string }) =>
    `New branch${recommendation(recommended)}: ${name}`,
  "strategy.current": () => "Current branch",
  "strategy.other": () => "Other: a name for a new branch, or your own words",
  "strategy-check-question": () => "Is this what you meant?",
  "strategy-check.back": () => "No: choose again",
  "baseline-question": ({ command }: { command: string }) =>
    `${markdownCode(command)} fails before any work, so its failure cannot show that a new test works. What now?`,
  "planned-check-question": ({ command }: { command: string }) =>
    `The plan's baseline ${markdownCode(command)} cannot start. What now?`,
  "baseline.require": () => "Go on: it must pass when the task is done",
  "baseline.ignore": () => "Go on, and leave this command out",
  "baseline.retry": () => "Run it again: I have fixed it",
  "scope-question": ({ task, paths }: { task: string; paths: string[] }) =>
    `May task ${task} also change ${paths.join(", ")}?`,
  "scope-reason": ({ reason, configures }: { reason: string; configures: string[] }) =>
    paragraphs(
      `Its worker says: ${markdownText(reason)}`,
      configures.length > 0 && `**This lets it change how the tests run:** ${configures.map(markdownCode).join(", ")}`,
    ),
  "scope.allow": () => "Allow it",
  "scope.refuse": () => "Refuse: it must manage without",
  "degraded-question": ({ task }: { task: string }) => `No worker can be started to audit task ${task}. What now?`,
  "degraded.backfill_missing_roles": () => "Try the audit again",
  "degraded.switch_provider_and_retry": () => "Stop, so that I can choose another host",
  "degraded.continue_degraded": () => "Accept the task without an audit; I will check it",
  "degraded.cancel_execution": () => "Cancel the session",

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
  "dialog-skip": () => "Leave unanswered",
  "dialog-details": ({ label }: { label: string }) => `${label}: give the details`,
  "dialog-blank": () => "Type an answer, or press Escape to leave it open.",
  "dialog-type": ({ label }: { label: string }) => `${label}: type the details as your answer.`,
  "dialog-needs-text": () => "Asks for details",
  "dialog-several": () => "More than one may apply.",
  "dialog-more": () => "More options",
  "dialog-more-hint": () => "Show the other choices",
  "dialog-not-now": () => "Not now",
  "dialog-not-sure": () => "Not sure",
  "dialog-open-hint": () => "Leave the question open",
  "interview-recommended": ({ label, tradeOff }: { label: string; tradeOff?: string }) =>
    `${label} (recommended)${tradeOff ? `: ${tradeOff}` : ""}`,
  "interview.other": () => "Other: in your own words",
  ...interviewPages({
    round: (number) => `Round ${number}`,
    areas: { "technical-detail": "Technical detail", "edge-cases": "Edge cases", performance: "Performance" },
  }),
  "interview-round-question": () => "Is that summary right?",
  "interview-round.confirm": () => "Yes: go on",
  "interview-round.correct": () => "Correct it, or add to it",
  "interview-end-question": () => "Is that enough to go on?",
  "interview-end.sufficient": () => "Sufficient: go on",
  "interview-end.continue": () => "Continue: ask me more",
  "interview-areas-question": () => "Which areas should the next round cover?",
  "interview-areas.other": () => "Other: an area that you name",
  "conflicts-question": ({ conflicts }: { conflicts: number }) =>
    `The goal has ${count(conflicts, "conflict")} with the existing code. What now?`,
  "conflicts.accept_all": () => "Accept All: plan as recommended",
  "conflicts.review_each": () => "Review Each",
  "conflicts.skip": () => "Skip: leave them to the planner",
  "conflict-question": ({ area }: { area: string }) => `How should the plan deal with ${area}?`,
  "conflict-strategy": ({ id, recommended }: { id: keyof typeof strategies; recommended: boolean }) =>
    strategies[id] + (recommended ? " (recommended)" : ""),

  "status-question": ({ tasks }: { tasks: string[] }) =>
    `The TODO list and the task files disagree on whether these are done: ${list(tasks)}. Are they?`,
  "status.keep": () => "Yes, they are done",
  "status.redo": () => "No, do them",
  "clarification.other": () => "Other: in your own words",
  "clarification.skip": () => "Leave it to the planner",
  "replan-question": () => "Apply these changes to the plan?",
  "replan.apply": () => "Apply them",
  "replan.adjust": () => "Adjust first",
  "replan.cancel": () => "Keep the plan as it is",
  "replan-queued": ({ text }: { text: string }) => `This replan waits for an earlier request: ${text}`,
  "replan-same": () => "The planner gave the same milestones again.",

  "branch-name-question": () => "What should the new branch be called?",
  "branch-name-unusable": ({ name }: { name: string }) => `${markdownCode(name)} is taken, or is no name for a branch.`,
  "branch-name.accept": ({ name }: { name: string }) => `Use ${name}`,
  "branch-name.other": () => "Another name",
  "refactor-question": ({ task }: { task: string }) =>
    `No test of task ${task} can fail first. May it go on as a refactor?`,
  "refactor.accept": () => "Yes: its tests must only pass",
  "refactor.refuse": () => "No: it needs a test that fails first",
  "unchanged-question": ({ task }: { task: string }) => `Task ${task} changed nothing. Is it done already?`,
  "unchanged.accept": () => "Yes: count it as done",
  "unchanged.refuse": () => "No: try again",
  "undo-question": ({ task, dependants }: { task: string; dependants: string[] }) =>
    `Undo ${task}, and with it ${list(dependants)}?`,
  "undo-dependants": ({ dependants }: { dependants: { id: string; title: string }[] }) =>
    `These tasks depend on it. Their work is taken out too, and they are skipped.\n\n${bullets(dependants.map(({ id, title }) => `${markdownCode(id)} ${markdownText(title)}`))}`,
  "undo.undo": () => "Undo them all",
  "undo.keep": () => "Keep everything",
  "confirmation.check": () => "Verify Plan",
  "dialog-keys": () => "↑/↓ and Enter choose. Escape leaves it open.",
  "dialog-tick": () => "Space ticks several.",
  "dialog-or-type": () => "Or just type your own words.",
  "dialog-no-words": () => "This question takes only its options. Choose one with ↑/↓.",
  "dialog-stopped": () => "Stopped. The question stays open.",
  "dialog-other": () => "Something else",
  "baseline-required": ({ command }: { command: string }) =>
    `${markdownCode(command)} fails before any work. The work goes on, and it must pass when that is done.`,
  "interview-unfinished": ({ left }: { left: number }) => `The interview can end after ${count(left, "more round")}.`,
};
