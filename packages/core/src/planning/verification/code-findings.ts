import { digest } from "../../base/digest.ts";
import { isFields } from "../../base/parsed-file.ts";
import { isGlob } from "../../base/paths.ts";
import { quote } from "../../base/suggest.ts";
import { approachOf } from "../../evidence/scope.ts";
import { need, type Reader } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable, sessionTable } from "../../kernel/tables.ts";
import { list } from "../../messages/en/words.ts";
import type { Finding, Severity } from "../../plan/findings.ts";
import type { Approach, Task } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { sessionLeaves } from "../../session/leaves.ts";
import { recordOf } from "../../session/task-record.ts";
import { isOversized, mostFiles, mostLines } from "../grouping/size.ts";
import type { Dimension, VerificationFinding } from "./verification.ts";

/** A finding before the report numbers it. */
export type Observation = Omit<VerificationFinding, "id">;

const checkedCodes = new Map<string, [Dimension, string]>([
  ["empty-plan", ["B", "Plan the work."]],
  ["missing-task", ["B", "Restore the task's file, or take it off the list."]],
  ["status-mismatch", ["C", "Make the task's file and the list agree."]],
  ["dependency-cycle", ["D", "Break the loop."]],
  ["unknown-dependency", ["D", "Correct the link."]],
  ["unknown-parent", ["D", "Correct the link."]],
  ["unreadable-file", ["F", "Repair the file."]],
  ["unknown-field", ["F", "Correct or remove the field."]],
  ["unknown-status", ["F", "Correct the status."]],
  ["duplicate-id", ["G", "Rename or merge the tasks."]],
  ["write-collision", ["H", "Add a dependency if the order matters."]],
  ["review-waived", ["J", "Read the design before you approve the plan."]],
  ["path-outside-project", ["I", "Keep the task inside the project."]],
]);

/** Files a finding of the plan's check under its dimension. A user's rule is a constraint. */
export function classify(finding: Finding): Observation {
  const [dimension, recommendation] = checkedCodes.get(finding.code) ?? ["I", "Make the plan pass the rule."];
  return {
    ...finding,
    dimension,
    recommendation,
    location: [...finding.tasks, ...(finding.file ? [finding.file] : [])],
  };
}

/** The tasks that have yet to run, with what they inherit. */
function unfinishedTasks(records: Reader): Task[] {
  const leaves = sessionLeaves(records);
  return need(records, planTable)
    .plan.tasks.flatMap(({ id }) => leaves.get(id) ?? [])
    .filter((task) => !isFinished(recordOf(records, task).status));
}

/** What code can tell beyond the plan's check. Only what would spoil a run is above `low`. */
export function inspectPlan(session: Session): Observation[] {
  const { records, settings } = session;
  const tasks = unfinishedTasks(records);
  const faults = taskChecks.flatMap(({ applies, fault, ...finding }) => {
    const ids = tasks.filter((task) => applies(task, approachOf(task, settings))).map(({ id }) => id);
    return ids.length > 0 ? [{ ...finding, ...about(ids, fault) }] : [];
  });
  const worked = tasks.filter((task) => hasWorker(approachOf(task, settings)));
  return [...faults, ...duplicates(worked, need(records, planTable).plan.tasks), ...sizeFindings(session)];
}

function about(ids: string[], fault: string): Pick<Observation, "message" | "tasks" | "location"> {
  return { message: `${fault}: ${list(ids.map(quote))}.`, tasks: ids, location: ids };
}

function hasWorker(approach: Approach): boolean {
  return approach !== "check" && approach !== "manual";
}

const taskChecks: {
  code: string;
  dimension: Dimension;
  severity: Severity;
  applies(task: Task, approach: Approach): boolean;
  fault: string;
  recommendation: string;
}[] = [
  {
    code: "no-criteria",
    dimension: "F",
    severity: "medium",
    applies: ({ verify, acceptance }, approach) =>
      verify.length === 0 && (acceptance.length === 0 || approach === "check"),
    fault: "Nothing tells when these tasks are done",
    recommendation: "Give each acceptance criteria or a command. A check task needs a command.",
  },
  {
    code: "invalid-steps",
    dimension: "F",
    severity: "medium",
    applies: ({ meta }) =>
      [meta.implementation, isFields(meta.flow_control) && meta.flow_control.implementation_approach].some(
        isDisordered,
      ),
    fault: "The steps of these tasks are out of order, or wait for a step that does not come before",
    recommendation: "Number the steps from 1, and let each depend only on earlier steps of its task.",
  },
  {
    code: "no-command",
    dimension: "F",
    severity: "low",
    applies: ({ verify, acceptance }, approach) => hasWorker(approach) && verify.length === 0 && acceptance.length > 0,
    fault: "No command verifies these tasks",
    recommendation: "Add one where a command can tell.",
  },
  {
    code: "no-writes",
    dimension: "F",
    severity: "low",
    applies: ({ writes }, approach) => hasWorker(approach) && writes.length === 0,
    fault: "These tasks may change any file, so each runs alone",
    recommendation: "List the paths that each one writes.",
  },
  {
    code: "vague-focus",
    dimension: "F",
    severity: "low",
    applies: ({ focusPaths }) => focusPaths.some((path) => !path.includes("://") && isGlob(path)),
    fault: "These tasks have a wildcard in a focus path",
    recommendation: "Name the files or folders to read.",
  },
  {
    code: "large-task",
    dimension: "H",
    severity: "low",
    applies: (task, approach) => hasWorker(approach) && isOversized([task]),
    fault: `These tasks change more than ${mostFiles} paths or ${mostLines} lines`,
    recommendation: "Split each where its parts can be tested apart.",
  },
];

/** Steps that are plain text, or have names for numbers, are in order as they stand. */
function isDisordered(steps: unknown): boolean {
  if (!Array.isArray(steps)) return false;
  return steps.some((step, index) => {
    if (!isFields(step) || !/^\d+$/.test(String(step.step))) return false;
    const isEarlier = (other: unknown) => Number(other) >= 1 && Number(other) <= index;
    return Number(step.step) !== index + 1 || ![step.depends_on ?? []].flat().every(isEarlier);
  });
}

/** Under different parents, one title may well mean different work. */
function duplicates(tasks: Task[], declared: Task[]): Observation[] {
  const parents = new Map(declared.map(({ id, parent }) => [id, parent]));
  const byWork = new Map<string, Set<string>>();
  for (const { id, title, writes } of tasks) {
    const work = digest([parents.get(id), title.toLowerCase().split(/\s+/), writes.toSorted()]);
    byWork.set(work, (byWork.get(work) ?? new Set()).add(id));
  }
  return [...byWork.values()]
    .filter((ids) => ids.size > 1)
    .map((ids) => ({
      code: "duplicate-task",
      dimension: "G",
      severity: "medium",
      ...about([...ids], "These tasks have the same title and write the same paths"),
      recommendation: "Merge them, or say in their titles how they differ.",
    }));
}

/** The limits bind what our planner made, never a plan that a user brings. */
function sizeFindings({ records, workflow }: Session): Observation[] {
  const most = workflow?.mostTasks;
  if (most === undefined || need(records, sessionTable).source) return [];
  const { tasks } = need(records, planTable).plan;
  const subtasks = new Set(tasks.filter(({ parent }) => parent !== undefined).map(({ id }) => id));
  const deep = unfinishedTasks(records)
    .map(({ id }) => id)
    .filter((id) => tasks.some((task) => task.id === id && task.parent !== undefined && subtasks.has(task.parent)));
  const found: Observation[] = [];
  if (tasks.length > most) {
    found.push({
      code: "too-many-tasks",
      dimension: "H",
      severity: "high",
      message: `The plan has ${tasks.length} tasks, and at most ${most} are allowed.`,
      tasks: [],
      location: [],
      recommendation: "Merge some, or narrow the scope.",
    });
  }
  if (deep.length > 0) {
    found.push({
      code: "too-deep",
      dimension: "H",
      severity: "medium",
      ...about(deep, "These tasks are subtasks of subtasks"),
      recommendation: "Keep to two levels.",
    });
  }
  return found;
}
