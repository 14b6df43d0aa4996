import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { headTable, runTable, sessionTable } from "../../kernel/tables.ts";
import { conflictsTable } from "../../planning/conflict.ts";
import { brainstormTable, contextTable, inheritedTable, testContextTable } from "../../planning/context.ts";
import { livePlan } from "../../planning/replan/impact.ts";
import { currentVerification, verificationTable } from "../../planning/verification/verification.ts";
import { archiveTable } from "../../session/project.ts";
import { designTable, replansTable } from "../../session/replans.ts";
import { approvalTable } from "../../session/revision.ts";
import { evidenceTable } from "../../session/task-record.ts";
import { reportTasks, type TaskReport } from "../../session/task-report.ts";
import { workerTable } from "../../session/worker-record.ts";
import { renderSession } from "./render-session.ts";

/** An archived session has none: its folder has moved, and stays as it was then. */
export function renderDocuments({ id, goal, plan, settings, records }: Session): Record<string, string> {
  if (records.get(archiveTable)) return {};
  const run = need(records, runTable);
  const reports = reportTasks(records);
  const summarised = reports.flatMap(({ id, summary, files }) => (summary ? [[id, { summary, files }] as const] : []));
  // A replan replaces the approval and resets tasks, but the records of workers and of evidence stay.
  const starts = [
    ...records.all(workerTable).flatMap(({ task, startedAt }) => (task === undefined ? [] : [startedAt])),
    ...records.all(evidenceTable).flatMap(([first]) => first?.at ?? []),
  ];
  const startedAt = starts.length > 0 ? starts.reduce((first, time) => Math.min(first, time)) : undefined;
  const executing = records.get(approvalTable) === undefined ? "planning" : run.owner ? "active" : "paused";
  return renderSession({
    id,
    goal,
    createdAt: need(records, sessionTable).createdAt,
    startedAt,
    resumedAt: startedAt !== undefined && run.startedAt > startedAt ? run.startedAt : undefined,
    status: records.get(headTable)?.ending === "completed" ? "completed" : executing,
    plan: plan && livePlan(records),
    design: records.get(designTable),
    context: records.get(contextTable),
    testContext: records.get(testContextTable),
    conflicts: records.get(conflictsTable),
    brainstorm: records.get(brainstormTable),
    verification: currentVerification(records),
    replans: records.get(replansTable),
    inherited: records.get(inheritedTable),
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
  if (!session.records.get(verificationTable) && !session.records.get(replansTable)) return {};
  return Object.fromEntries(Object.entries(renderDocuments(session)).filter(([path]) => path.startsWith(".process/")));
}
