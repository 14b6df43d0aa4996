import { digest } from "../../digest.ts";
import { checkPlan } from "../../graph/check-plan.ts";
import type { Plan, Task } from "../../plan/plan.ts";
import { renderImplementationPlan, renderNotes, renderSummary, strategyOf } from "./render-pages.ts";
import { renderTodoList } from "./render-todo-list.ts";

/** What a session's documents are made from. Times are in milliseconds since the epoch. */
export interface SessionView {
  id: string;
  goal: string;
  createdAt: number;
  status: "planning" | "active" | "paused" | "completed";
  startedAt?: number;
  /** With each task's status as it is now. */
  plan?: Plan;
  design?: { summary: string; approach: string; decisions: string[]; risks: string[] };
  /** The context package. */
  context?: object;
  /** What finished tasks did, by id. */
  summaries: Record<string, { summary: string; files: string[] }>;
}

/** A task, and where its documents lie in the session's folder. */
export interface TaskEntry {
  task: Task;
  file: string;
  summaryFile?: string;
  isParent: boolean;
}

/** The text of each file in a session's folder, by its relative path. The same view always gives the same text. */
export function renderSession(session: SessionView): Record<string, string> {
  const { plan, context, startedAt } = session;
  const files: Record<string, string> = { "planning-notes.md": renderNotes(session) };
  if (context) files[".process/context-package.json"] = json(context);

  let planned = {};
  if (plan) {
    const { waves, verdict } = checkPlan(plan);
    const entries = entriesOf(plan, session.summaries);
    files["plan.json"] = json(overviewOf(session, plan, waves));
    files["IMPL_PLAN.md"] = renderImplementationPlan(session, plan, waves);
    files["TODO_LIST.md"] = renderTodoList(session.id, entries);
    planned = {
      task_count: entries.length,
      artifacts: Object.keys(files),
      ready_to_execute: verdict !== "BLOCK_EXECUTION",
    };
    for (const entry of entries) {
      files[entry.file] = json(flatTask(entry));
      const summary = session.summaries[entry.task.id];
      if (entry.summaryFile && summary) files[entry.summaryFile] = renderSummary(entry.task, summary);
    }
  }

  files["workflow-session.json"] = json({
    session_id: session.id,
    status: session.status,
    created_at: new Date(session.createdAt),
    execution_started_at: startedAt === undefined ? undefined : new Date(startedAt),
    task_description: session.goal,
    ...planned,
  });
  return files;
}

function json(data: unknown): string {
  return `${JSON.stringify(data, undefined, 2)}\n`;
}

function entriesOf({ tasks }: Plan, summaries: SessionView["summaries"]): TaskEntry[] {
  const parents = new Set(tasks.map((task) => task.parent));
  const taken = new Set<string>();
  return tasks.map((task) => {
    const name = fileNameOf(task.id, taken);
    const summaryFile = Object.hasOwn(summaries, task.id) ? `.summaries/${name}-summary.md` : undefined;
    return { task, file: `.task/${name}.json`, summaryFile, isParent: parents.has(task.id) };
  });
}

/** The id itself if that is a safe name on every file system, also on one that ignores case. */
function fileNameOf(id: string, taken: Set<string>): string {
  let name = id.replace(/^\W|[^\w.-]|^(?=(con|prn|aux|nul|com\d|lpt\d)\b)/gi, "_").slice(0, 64);
  if (name !== id) name += `-${digest(id).slice(0, 8)}`;
  const stem = name;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}

function overviewOf({ goal, design, createdAt }: SessionView, plan: Plan, waves: string[][]): object {
  const count = plan.tasks.length;
  return {
    schema_version: "2.0",
    goal: plan.goal,
    summary: design?.summary || plan.goal || goal,
    approach: design?.approach,
    task_ids: plan.tasks.map((task) => task.id),
    task_count: count,
    complexity: count <= 2 ? "Low" : count <= 5 ? "Medium" : "High",
    recommended_execution: strategyOf(waves),
    shared_context: { tech_stack: [...new Set(plan.tasks.flatMap((task) => task.techStack))] },
    design_decisions: design?.decisions,
    _metadata: { timestamp: new Date(createdAt), source: "plangate", plan_type: "implementation" },
  };
}

/** Commands lie under `plangate`, apart from the prose that other tools keep in `convergence`. */
function flatTask({ task, isParent }: TaskEntry): object {
  return {
    id: task.id,
    title: task.title,
    description: task.description,
    status: isParent && task.status === "pending" ? "container" : task.status,
    parent: task.parent,
    depends_on: task.dependsOn,
    convergence: { criteria: task.acceptance },
    files: task.writes.map((path) => ({ path })),
    focus_paths: task.focusPaths,
    artifacts: task.artifacts,
    tech_stack: task.techStack,
    meta: task.meta,
    plangate: { version: 1, approach: task.approach, verify: task.verify, configures: task.configures },
  };
}
