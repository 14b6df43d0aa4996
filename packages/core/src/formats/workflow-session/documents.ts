import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { reportTasks, type TaskReport } from "../../session/task-report.ts";
import { renderSession } from "./render-session.ts";

/** An archived session has none: its folder has moved, and stays as it was then. */
export function renderDocuments({ id, goal, plan, settings, records }: Session): Record<string, string> {
  if (records.get("archive")) return {};
  const run = need(records, "run");
  const reports = reportTasks(records);
  const summarised = reports.flatMap(({ id, summary, files }) => (summary ? [[id, { summary, files }] as const] : []));
  // A replan replaces the approval and resets tasks, but the records of workers and of evidence stay.
  const starts = [
    ...records.all("worker").flatMap(({ task, startedAt }) => (task === undefined ? [] : [startedAt])),
    ...records.all("evidence").flatMap(([first]) => first?.at ?? []),
  ];
  const startedAt = starts.length > 0 ? starts.reduce((first, time) => Math.min(first, time)) : undefined;
  const executing = records.get("approval") === undefined ? "planning" : run.owner ? "active" : "paused";
  const verification = records.get("verification");
  return renderSession({
    id,
    goal,
    createdAt: need(records, "session").createdAt,
    startedAt,
    resumedAt: startedAt !== undefined && run.startedAt > startedAt ? run.startedAt : undefined,
    status: records.get("head")?.ending === "completed" ? "completed" : executing,
    plan: plan && {
      ...plan,
      tasks: plan.tasks.map((task, index) => ({ ...task, status: reports[index]?.status ?? task.status })),
    },
    design: records.get("design"),
    context: records.get("context"),
    testContext: records.get("testContext"),
    conflicts: records.get("conflicts"),
    brainstorm: records.get("brainstorm"),
    verification: verification?.digest === records.get("plan")?.digest ? verification : undefined,
    replans: records.get("replans"),
    inherited: records.get("inherited"),
    summaries: Object.fromEntries(summarised),
    times: Object.fromEntries(reports.map((report) => [report.id, timesOf(report)])),
    shape: settings.shape,
    tdd: settings.tdd,
    cliExecute: settings.cliExecute,
    codeIndex: settings.codeIndex,
  });
}

/** A status that a person set has its time in the evidence. */
function timesOf({ startedAt, endedAt, status, evidence }: TaskReport) {
  const override = evidence.findLast((entry) => entry.kind === "override" && entry.status === status);
  return { startedAt, endedAt: endedAt ?? override?.at };
}

/** The plan has files of its own, so the only documents are what verifying and replanning leave. */
export function renderReports(session: Session): Record<string, string> {
  if (!session.records.get("verification") && !session.records.get("replans")) return {};
  return Object.fromEntries(Object.entries(renderDocuments(session)).filter(([path]) => path.startsWith(".process/")));
}
