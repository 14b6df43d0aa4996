import { bullets, markdownCode, markdownLines, markdownPage, markdownText } from "../../base/markdown.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { isTestAsset } from "../../evidence/patterns.ts";
import { approachOf } from "../../evidence/scope.ts";
import { complexityOf } from "../../execution/briefs/task-guidance.ts";
import { renderReports } from "../../formats/workflow-session/documents.ts";
import { json } from "../../formats/workflow-session/session-view.ts";
import { need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { cancelTable, headTable, languageOf, planTable, runTable, sessionTable } from "../../kernel/tables.ts";
import { type Message, message, render } from "../../messages/message.ts";
import { archiveTable, landingTable } from "../../session/project.ts";
import { approvalTable, isApproved } from "../../session/revision.ts";
import { taskTable } from "../../session/task-record.ts";
import { reportTasks } from "../../session/task-report.ts";
import {
  clearanceOf,
  type DesignRecord,
  decisionsOf,
  designDigest,
  designRecord,
  errorsIn,
  needPart,
  type ProjectSurvey,
} from "./design-record.ts";
import { verifyId } from "./plan-tasks.ts";
import { renderDesign } from "./render-design.ts";
import { reviewBudget } from "./review-design.ts";
import { reviewTrend } from "./review-trend.ts";

const timeOf = (time: number | undefined) => (time === undefined ? null : new Date(time).toISOString());

/** The files of the session's folder, but for those that a person put there. */
export function renderDesignFolder(session: Session): Record<string, string> {
  const { id, plan, records } = session;
  if (records.get(archiveTable)) return {};
  const record = designRecord(records);
  const isReviewed = record.reviews.length > 0 || record.clearance;
  const files = {
    "session.json": json(sessionFile(session, record)),
    ...(record.exploration && contextFiles(record.exploration)),
    ...(isReviewed && { [`codex-doc-${id}.json`]: json(reviewFile(session, record)) }),
    ...taskFiles(session),
    ...(plan && clearanceOf(record) && { "summary.md": `${render(designSummary(session), languageOf(records))}\n` }),
    ...renderReports(session),
  };
  return Object.fromEntries(Object.entries(files).filter(([path]) => !record.exploration?.theirs.includes(path)));
}

export function renderOutside({ goal, plan, settings, records }: Session): Record<string, string> {
  const record = designRecord(records);
  return record.draft ? { [record.draft.path]: renderDesign(goal, record, plan && { plan, settings }) } : {};
}

/** A page that goes on to list the tasks needs no `graph` of them. */
export function designSummary({ id, records }: Session, { graph = true } = {}): Message {
  const record = designRecord(records);
  const { waiver, open } = needPart(record, "clearance");
  return message("design-summary", {
    complexity: needPart(record, "exploration").complexity,
    rounds: record.rounds?.length ?? 0,
    review: waiver?.reason ?? "passed",
    reviews: record.reviews.length,
    issues: open,
    decisions: decisionsOf(record).map(({ topic, choice, asked }) => ({ topic, choice, asked })),
    tasks: (graph ? need(records, planTable).plan.tasks : []).map((task) => ({
      ...{ id: task.id, title: task.title },
      ...{ dependsOn: task.dependsOn, complexity: complexityOf(task) },
    })),
    files: [needPart(record, "draft").path, `${sessionFolder(id)}/`],
  });
}

function sessionFile({ id, goal, settings, options, records }: Session, { exploration, draft }: DesignRecord) {
  const run = need(records, runTable);
  const cancel = records.get(cancelTable);
  const ending = cancel ? "cancelled" : records.get(headTable)?.ending;
  const verify = records.get(taskTable, verifyId)?.status ?? "pending";
  const working = isApproved(records) ? (verify === "pending" ? "EXECUTION" : "VERIFICATION") : "PLANNING";
  const updatedAt = timeOf(run.endedAt ?? run.startedAt);
  return {
    version: 1,
    generator: "plangate",
    session_id: id,
    working_dir: records.get(landingTable)?.worktree ?? ".",
    original_dir: ".",
    goal,
    goal_brief: goal.split("\n", 1)[0]?.slice(0, 80),
    planning_tier: exploration?.complexity ?? null,
    started_at: timeOf(need(records, sessionTable).createdAt),
    updated_at: updatedAt,
    phase: ending ? { completed: "COMPLETE", cancelled: "CANCELLED", failed: "FAILED" }[ending] : working,
    exploration_stage: exploration ? "complete" : "not_started",
    iteration: records.get(planTable)?.revision ?? 1,
    plan: {
      approved_at: isApproved(records) ? timeOf(records.get(approvalTable)?.at) : null,
      design_doc: draft?.path ?? null,
    },
    options: {
      max_workers: settings.concurrency,
      max_iterations: settings.attempts,
      plan_only: options.planOnly === true,
      auto_mode: options.yes === true,
    },
    worktree: records.get(landingTable)?.worktree ?? null,
    verifier_passed: verify === "completed",
    documenter_completed: false,
    cancelled_at: ending === "cancelled" ? (timeOf(cancel?.at) ?? updatedAt) : null,
  };
}

function contextFiles({ explorers, findings, patterns, constraints }: ProjectSurvey): Record<string, string> {
  const notes = explorers.map((explorer) => {
    const found = findings.filter(({ id }) => explorer.findings.includes(id));
    const page = markdownPage(`Exploration: ${explorer.id}`, {
      Summary: [markdownLines(explorer.summary)],
      Findings: [bullets(found.map(({ id, file, fact }) => `${id}, ${markdownCode(file)}: ${markdownText(fact)}`))],
    });
    return [explorer.file, page];
  });
  const context = {
    explorers: explorers.map(({ id, hint, file, summary }) => ({ id, hint, file, summary })),
    expected_explorers: explorers.map(({ id }) => id),
    exploration_complete: true,
    key_files: [...new Set(findings.map(({ file }) => file))],
    patterns,
    constraints,
  };
  return { "context.json": json(context), ...Object.fromEntries(notes) };
}

/** `verdict` is the reviewer's own, which no waiver changes. `outcome` is what came of it. */
function reviewFile({ options }: Session, record: DesignRecord) {
  const counts = record.reviews.map(errorsIn);
  const last = record.reviews.findLast(({ digest }) => digest === designDigest(record));
  const clearance = clearanceOf(record);
  const available = clearance?.waiver?.reason !== "unavailable";
  const review = available ? last : undefined;
  const error = clearance?.waiver?.error;
  const failure = error ? { exit_code: 1, output: "", doc_issues: [], error_detail: error } : null;
  return {
    available,
    mode: "doc-review",
    verdict: review ? (errorsIn(review) > 0 ? "FAIL" : "PASS") : available ? null : "SKIP",
    summary: review?.summary ?? "",
    doc_review: review ? { exit_code: 0, output: review.summary, doc_issues: review.issues } : failure,
    outcome: clearance ? (clearance.waiver ? "waived" : "passed") : "open",
    waiver: clearance?.waiver ?? null,
    design_digest: designDigest(record),
    budget: reviewBudget(options.yes),
    reviews: record.reviews.map(({ worker, digest }, index) => ({
      ...{ worker, design_digest: digest, errors: counts[index] },
      trend: reviewTrend(counts.slice(0, index + 1)) ?? null,
    })),
  };
}

const statuses = {
  pending: "open",
  active: "in_progress",
  completed: "resolved",
  skipped: "resolved",
  failed: "blocked",
  blocked: "blocked",
};

function taskFiles({ settings, records }: Session): Record<string, string> {
  const createdAt = designRecord(records).plannedAt;
  const files = reportTasks(records).map((task) => {
    const approach = approachOf(task, settings);
    const file = {
      id: task.id,
      subject: task.title,
      description: task.description ?? task.title,
      complexity: complexityOf(task),
      status: statuses[task.status],
      blocked_by: task.dependsOn,
      criteria: task.acceptance,
      evidence: task.evidence,
      created_at: timeOf(createdAt),
      updated_at: timeOf(task.endedAt ?? task.startedAt ?? createdAt),
      approach: approach === "direct" ? "standard" : approach,
      test_file: approach === "tdd" ? task.writes.find((path) => isTestAsset(path, settings)) : undefined,
    };
    return [`tasks/${encodeURIComponent(task.id)}.json`, json(file)];
  });
  return Object.fromEntries(files);
}
