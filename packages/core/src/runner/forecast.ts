import { selection } from "../execution/selection.ts";
import { need } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { message, render } from "../messages/message.ts";
import { disputedStatuses } from "../planning/imported/settle-statuses.ts";
import { type PlanPreview, previewPlan } from "../planning/preview.ts";
import { unallowedChecks } from "../session/checks.ts";
import { unlistedCommands } from "../session/leaves.ts";
import { landingTable, projectTable } from "../session/project.ts";
import { approvalTable, isApproved } from "../session/revision.ts";

/** What a run would do. */
export interface RunPreview extends PlanPreview {
  /** Those that can be foreseen, in order. A task may raise others. */
  questions: { kind: string; text: string }[];
}

export function forecast(session: Session): RunPreview {
  const { records, settings, options } = session;
  const preview = previewPlan(session);
  const approved = isApproved(records);
  const byPolicy = approved ? !need(records, approvalTable).commandsAllowed : options.yes;
  const unlisted = [
    ...(byPolicy ? unlistedCommands(session) : []),
    ...(approved || byPolicy ? unallowedChecks(records) : []),
  ];
  const chosen = selection(session);
  const tasks = preview.tasks.filter(chosen);
  const isAnswered = options.yes || session.workflow?.automaticAnswers?.(settings).strategy;
  const asksStrategy =
    settings.strategy === "ask" && !isAnswered && records.get(projectTable)?.git && !records.get(landingTable);
  const disputed = options.yes ? [] : disputedStatuses(records).flatMap((finding) => finding.tasks);
  const questions = [
    disputed.length > 0 && {
      kind: "status",
      text: render(message("status-question", { tasks: disputed }), settings.language),
    },
    !approved && !options.yes && { kind: "approval", text: render(message("approval-question"), settings.language) },
    unlisted.length > 0 && {
      kind: "commands",
      text: `${render(message("commands-question"), settings.language)} ${unlisted.map(({ run }) => run).join(", ")}`,
    },
    asksStrategy && { kind: "strategy", text: render(message("strategy-question"), settings.language) },
  ].flatMap((question) => question || []);
  return { ...preview, tasks, workers: tasks.reduce((sum, task) => sum + task.workers.length, 0), questions };
}
