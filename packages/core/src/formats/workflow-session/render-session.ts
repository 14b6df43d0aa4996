import { bullets, markdownPage, markdownText } from "../../base/markdown.ts";
import type { Fields } from "../../base/parsed-file.ts";
import { fieldsOf, itemsOf } from "../../execution/briefs/steps.ts";
import { checkPlan } from "../../plan/graph/check-plan.ts";
import type { Plan } from "../../plan/plan.ts";
import { renderVerification } from "../../planning/verification/render-verification.ts";
import { linesOf, renderContext } from "./context-package.ts";
import { backupsOf, obsoleteEntries, renderBackups } from "./render-backups.ts";
import { renderConflicts } from "./render-conflicts.ts";
import { renderLongPlan } from "./render-long-plan.ts";
import { headingOf, renderNotes, renderSummary } from "./render-pages.ts";
import { planComplexity, renderPlan, strategyOf, techStackOf } from "./render-plan.ts";
import { renderTask } from "./render-task.ts";
import { dateOf, json, type SessionView, type TaskEntry } from "./session-view.ts";
import { entriesOf } from "./task-entries.ts";

/** The text of each file in a session's folder, by its relative path. The same view always gives the same text. */
export function renderSession(session: SessionView): Record<string, string> {
  const findings = {
    ...renderContext(session),
    ...renderConflicts(session),
    ...(session.verification && renderVerification(session.verification)),
  };
  return { ...findings, ...renderLayout(session, Object.keys(findings)), ...renderBackups(session, renderLayout) };
}

/** Every file outside `.process/`. The session file lists `others` with them. */
function renderLayout(session: SessionView, others: string[] = []): Record<string, string> {
  const { plan, inherited } = session;
  const files: Record<string, string> = { "planning-notes.md": renderNotes(session) };
  let planned: Fields = {};
  if (plan) {
    const { waves, verdict } = checkPlan(plan);
    const entries = entriesOf(plan, session.summaries);
    files["plan.json"] = json(overviewOf(session, plan, waves));
    files["IMPL_PLAN.md"] = (session.shape === "nested" ? renderLongPlan : renderPlan)(session, plan, waves);
    files["TODO_LIST.md"] = renderTodoList(session.id, entries, obsoleteEntries(session));
    const theirs = inherited?.session.artifacts ?? [];
    const inventory = [...Object.keys(files), ...others, ...(session.brainstorm ?? [])];
    planned = {
      task_count: entries.length,
      artifacts: Array.isArray(theirs) ? [...new Set([...theirs, ...inventory])] : theirs,
      ready_to_execute: ![verdict, session.verification?.verdict].includes("BLOCK_EXECUTION"),
    };
    for (const entry of entries) {
      files[entry.file] = renderTask(session, entry);
      const summary = session.summaries[entry.task.id];
      if (entry.summaryFile && summary) files[entry.summaryFile] = renderSummary(plan, entry.task, summary);
    }
  }
  return { ...files, "workflow-session.json": json({ ...sessionFields(session), ...planned }) };
}

function sessionFields(session: SessionView): Fields {
  const theirs = session.inherited?.session ?? {};
  const history = backupsOf(session).map(({ replan: { reason, scope, changes, removed }, time, folder }) => ({
    ...{ timestamp: time, reason, scope, changes, removed_tasks: removed, backup: folder },
  }));
  const last = history.at(-1);
  return {
    ...theirs,
    session_id: session.id,
    status: session.status,
    created_at: theirs.created_at ?? dateOf(session.createdAt),
    execution_started_at: theirs.execution_started_at ?? dateOf(session.startedAt),
    resumed_at: dateOf(session.resumedAt) ?? theirs.resumed_at,
    task_description: session.goal,
    ...(session.tdd && { workflow_type: "tdd" }),
    ...(last && {
      replan_history: [...itemsOf(theirs.replan_history), ...history],
      progress: { ...fieldsOf(theirs.progress), last_replan: last.timestamp },
    }),
  };
}

function overviewOf({ goal, design, context, tdd, createdAt }: SessionView, plan: Plan, waves: string[][]): object {
  return {
    schema_version: "2.0",
    goal: plan.goal,
    summary: design?.summary || plan.goal || goal,
    approach: design?.approach ?? "",
    task_ids: plan.tasks.map((task) => task.id),
    task_count: plan.tasks.length,
    complexity: planComplexity(plan),
    recommended_execution: strategyOf(waves),
    workflow_type: tdd ? "tdd" : undefined,
    shared_context: { tech_stack: techStackOf(plan), conventions: context && linesOf(fieldsOf(context).patterns) },
    design_decisions: design?.decisions,
    _metadata: { timestamp: new Date(createdAt), source: "plangate", plan_type: tdd ? "tdd" : "implementation" },
  };
}

const legend = ["`▸` holds the tasks below it", "`[ ]` is not completed", "`[x]` is completed"];

const maxIndent = 10;

function renderTodoList(session: string, entries: TaskEntry[], obsolete: TaskEntry[]): string {
  const children = new Map<string | undefined, TaskEntry[]>();
  for (const entry of entries)
    if (!children.get(entry.task.parent)?.push(entry)) children.set(entry.task.parent, [entry]);

  const rows = new Map<TaskEntry, string>();
  // After the roots come all tasks again, so that one with an unknown or circular parent is listed too.
  const open = [...(children.get(undefined) ?? []), ...entries].map((entry) => ({ entry, depth: 0 })).reverse();
  for (let next = open.pop(); next; next = open.pop()) {
    const { entry, depth } = next;
    if (rows.has(entry)) continue;
    rows.set(entry, `${"  ".repeat(Math.min(depth, maxIndent))}- ${rowOf(entry)}`);
    for (const child of children.get(entry.task.id)?.toReversed() ?? []) open.push({ entry: child, depth: depth + 1 });
  }
  return markdownPage(`Tasks: ${markdownText(session)}`, {
    Progress: [[...rows.values()].join("\n")],
    // With no box, an obsolete task counts neither as done nor as left.
    Obsolete: [bullets(obsolete.map(({ task, file }) => `~~${headingOf(task)}~~ (obsolete) → [task](./${file})`))],
    Legend: [bullets(legend)],
  });
}

function rowOf({ task: { id, title, status }, file, summaryFile, isParent }: TaskEntry): string {
  const mark = isParent ? "▸" : status === "completed" ? "[x]" : "[ ]";
  const note = status === "pending" || (status === "completed" && !isParent) ? "" : ` (${status})`;
  const links = `[task](./${file})${summaryFile ? ` | [summary](./${summaryFile})` : ""}`;
  return `${mark} **${markdownText(id)}**: ${markdownText(title)}${note} → ${links}`;
}
