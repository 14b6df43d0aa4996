import { isFinished } from "@plangate/core/internal";
import { tellTask, undoTask } from "@plangate/runtime";
import type { DecisionFlags } from "../flags.ts";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { exitCodeOf, launch, requestOf } from "./launch.ts";
import { reportOutcome } from "./report-outcome.ts";
import { decision } from "./session.ts";

export async function tell(
  invocation: Invocation,
  request: DecisionFlags & { task: string; text: string },
): Promise<CommandOutcome> {
  const report = await tellTask(decision(invocation, request));
  const { task } = request;
  const { status, proof, summary } = report.tasks.find(({ id }) => id === task) ?? {};
  const isAtWork = status === "active" && report.status === "running";
  const effect = isAtWork ? "toldNow" : proof || summary ? "toldFollowUp" : "toldNext";
  return reportOutcome(invocation, report, { notices: (words) => [words[effect](task)] });
}

/** Without a live run, it runs the session itself, and starts no task that was waiting. */
export async function undo(
  invocation: Invocation,
  { yes, ...request }: DecisionFlags & { task: string; yes?: boolean },
): Promise<CommandOutcome> {
  const asked = await undoTask(decision(invocation, { ...request, withDependants: yes }));
  if (asked.status === "running") return reportOutcome(invocation, asked, { notices: (words) => [words.undoHanded] });
  const finished = asked.tasks.filter(({ status }) => isFinished(status)).map(({ id }) => id);
  const report = await launch(invocation, requestOf(invocation, { session: asked.session, only: finished }));
  const parts = report.tasks.filter(({ id, parent }) => id === request.task || parent === request.task);
  const isUndone = parts.some(({ flags }) => flags.includes("undone"));
  if (isUndone || report.questions.length > 0)
    return reportOutcome(invocation, report, { exitCode: exitCodeOf(report) });
  return reportOutcome(invocation, report, { exitCode: exitCodeOf(report) || 1, notices: () => report.notices });
}
