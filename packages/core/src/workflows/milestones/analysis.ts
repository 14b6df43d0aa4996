import { type Analysis, analysisOf, ledgerPath } from "../../execution/analysis-task.ts";
import type { Reader } from "../../kernel/records.ts";
import type { Task } from "../../plan/plan.ts";
import { outcomeOf } from "../../session/analysis-ledger.ts";
import { recordOf } from "../../session/task-record.ts";
import { latestLedger } from "../../session/task-report.ts";
import type { Settings } from "../../settings/settings.ts";
import { presets } from "./presets.ts";

/**
 * Makes a task the investigation of one question. Unless the boundaries allow code changes, it writes only its
 * ledger, since a task with no `writes` could change anything.
 */
export function asAnalysis(
  task: Task,
  { question, kind = "root_cause" }: { question: string; kind?: Analysis["kind"] | undefined },
  settings: Settings,
): Task {
  const boundaries = settings.milestones.analysisBoundaries;
  const analysis: Analysis = { question, kind, boundaries };
  const marked = { ...task, approach: presets.analysis.approach, meta: { ...task.meta, analysis } };
  if (boundaries === "auto") return marked;
  const { writesAreHints: _, ...bounded } = marked;
  return { ...bounded, writes: [ledgerPath(task)], configures: [] };
}

/**
 * The data of the file at `ledgerPath(task)`, once the task has a ledger or is blocked. No item has an `id`, so a
 * later ledger replaces the lists in the file instead of being merged into them.
 */
export function ledgerFile(records: Reader, task: Task): Record<string, unknown> | undefined {
  const analysis = analysisOf(task);
  const latest = latestLedger(records, task.id);
  const isBlocked = recordOf(records, task).status === "blocked";
  if (!analysis || !(latest || isBlocked)) return undefined;
  return {
    milestone: task.id,
    question: analysis.question,
    analysis_kind: analysis.kind,
    outcome: latest?.isFinished && !isBlocked ? outcomeOf(latest.ledger) : "blocked",
    audit: latest?.audit ?? "none",
    ...latest?.ledger,
  };
}
