import { type Fields, isFields } from "../../base/parsed-file.ts";
import { matchesPath } from "../../base/paths.ts";
import { sessionFolder } from "../../base/session-id.ts";
import { shellWord } from "../../base/shell-word.ts";
import { contextFile } from "../../execution/briefs/artifacts.ts";
import { outline } from "../../execution/briefs/outline.ts";
import { fieldsOf, itemsOf, preAnalysisOf, stepsOf } from "../../execution/briefs/steps.ts";
import { agentOf } from "../../execution/briefs/task-guidance.ts";
import type { Task } from "../../plan/plan.ts";
import { type Additions, add } from "./additions.ts";
import { linesOf } from "./context-package.ts";
import { defaultPreAnalysis, defaultStepDetail, defaultSteps } from "./default-steps.ts";
import { json, type SessionView, type TaskEntry } from "./session-view.ts";

/** A file of `.task/`. Commands lie under `plangate`, apart from the prose that other tools keep as criteria. */
export function renderTask(session: SessionView, entry: TaskEntry): string {
  const { task, isParent } = entry;
  const added: Additions = {};
  const { meta, preAnalysis, steps } = workOf(session, entry, added);
  const packagePath = session.context && `${sessionFolder(session.id)}/${contextFile}`;
  const { approach, verify, configures, writesAreHints, breaksChecks, commit } = task;
  const flat = () => ({
    description: task.description,
    parent: task.parent,
    depends_on: task.dependsOn,
    convergence: { criteria: task.acceptance },
    files: task.writes.map((path) => {
      const places = targetsIn(task, path).flatMap((target) => target.split(`${path}:`).slice(1));
      return { path, target: add(added, "files.target", places.join(", ") || undefined) };
    }),
    focus_paths: task.focusPaths,
    artifacts: task.artifacts,
    tech_stack: task.techStack,
    pre_analysis: preAnalysis,
    implementation: steps,
  });
  const targets = targetFiles(task);
  const hasTargets = session.shape === "nested" && `${targets}` !== `${task.writes}`;
  const nested = () => ({
    context: nestedContext(session, entry, added),
    flow_control: {
      pre_analysis: preAnalysis,
      implementation_approach: steps,
      target_files: hasTargets ? add(added, "flow_control.target_files", targets) : task.writes,
    },
  });
  return json({
    id: task.id,
    title: task.title,
    status: isParent && task.status === "pending" ? "container" : task.status,
    meta,
    context_package_path: add(added, "context_package_path", packagePath),
    ...(session.shape === "nested" ? nested() : flat()),
    status_history: historyOf(session, entry),
    plangate: {
      version: 1,
      approach,
      verify,
      writes: hasTargets ? task.writes : undefined,
      configures,
      writesAreHints,
      breaksChecks,
      commit,
      added,
      backup: session.backup,
    },
  });
}

/** The planner's `file:function:lines` that lie in a path which the task writes. */
function targetsIn({ meta }: Task, path: string): string[] {
  const targets = itemsOf(meta.target_files).filter((target) => typeof target === "string");
  return targets.filter((target) => matchesPath(path, target.split(":", 1)[0] ?? ""));
}

/** Every path that the task writes. A file gives way to the functions and lines that are known in it. */
function targetFiles(task: Task): string[] {
  const entries = task.writes.flatMap((path) => {
    const targets = targetsIn(task, path);
    return targets.some((target) => target.startsWith(`${path}:`)) ? targets : [path, ...targets];
  });
  return [...new Set(entries)];
}

/** Moves the pre-analysis and the steps out of `meta`, and adds what other tools expect of a task that they run. */
function workOf(session: SessionView, entry: TaskEntry, added: Additions) {
  const { task, isParent } = entry;
  const meta: Fields = { ...task.meta };
  const hasWorker = !isParent && task.approach !== "check" && task.approach !== "manual";
  const agent = hasWorker && !Object.hasOwn(meta, "agent") && agentOf(task);
  if (agent) meta.agent = add(added, "meta.agent", `@${agent}`);

  function lift(key: string, place: string, fallback: false | Fields[]): unknown[] | undefined {
    const own = meta[key];
    if (!Array.isArray(own) || own.length === 0) return add(added, place, fallback || undefined);
    delete meta[key];
    return own;
  }
  const [analysisPlace, stepsPlace] =
    session.shape === "nested"
      ? ["flow_control.pre_analysis", "flow_control.implementation_approach"]
      : ["pre_analysis", "implementation"];
  const analysis = hasWorker && preAnalysisOf(task).length === 0 && defaultPreAnalysis(session, task);
  const preAnalysis = lift("pre_analysis", analysisPlace, analysis);
  const lifted = lift("implementation", stepsPlace, hasWorker && stepsOf(task).length === 0 && defaultSteps(task));
  const steps = lifted?.map((step, index) => {
    if (!isFields(step)) return step;
    const lacking = Object.entries(defaultStepDetail(task, step, index)).filter(([key]) => !Object.hasOwn(step, key));
    return {
      ...step,
      ...Object.fromEntries(lacking.map(([key, value]) => [key, add(added, `${stepsPlace}.${key}`, value)])),
    };
  });
  if (!session.cliExecute) return { meta, preAnalysis, steps };

  const lacksCommand = (step: unknown): step is Fields => isFields(step) && !Object.hasOwn(step, "command");
  const first = steps?.findIndex(lacksCommand);
  const commanded = steps?.map((step, index) =>
    lacksCommand(step)
      ? { ...step, command: add(added, `${stepsPlace}.command`, codexCommand(session, entry, step, index === first)) }
      : step,
  );
  return { meta, preAnalysis, steps: commanded };
}

function nestedContext({ context }: SessionView, { task }: TaskEntry, added: Additions): Fields {
  const [patterns, dependencies] = [linesOf(fieldsOf(context).patterns), linesOf(fieldsOf(context).dependencies)];
  const inherits = context !== undefined && task.parent !== undefined;
  return {
    requirements: task.description?.split("\n\n") ?? [],
    focus_paths: task.focusPaths,
    acceptance: task.acceptance,
    parent: task.parent,
    depends_on: task.dependsOn,
    inherited: inherits
      ? add(added, "context.inherited", { shared_patterns: patterns, common_dependencies: dependencies })
      : undefined,
    shared_context: {
      tech_stack: task.techStack,
      conventions: patterns.length > 0 ? add(added, "context.shared_context.conventions", patterns) : undefined,
    },
    artifacts: task.artifacts,
  };
}

function historyOf({ times = {} }: SessionView, { task }: TaskEntry): Fields[] | undefined {
  const { startedAt, endedAt } = (Object.hasOwn(times, task.id) && times[task.id]) || {};
  const reached = startedAt === undefined ? "pending" : "active";
  const history = [
    ...(startedAt === undefined ? [] : [{ from: "pending", to: reached, changed_at: new Date(startedAt) }]),
    ...(endedAt === undefined || task.status === reached
      ? []
      : [{ from: reached, to: task.status, changed_at: new Date(endedAt) }]),
  ];
  return history.length > 0 ? history : undefined;
}

/**
 * A step as a POSIX shell command, to be run in the project's folder. The first step's events go to a file beside the
 * task's, from which later steps take the id of the Codex session: the latest session may be a parallel task's.
 */
function codexCommand(session: SessionView, { task, file }: TaskEntry, step: Fields, isFirst: boolean): string {
  const folder = sessionFolder(session.id);
  const sources = [`${folder}/${file}`, ...(session.context ? [`${folder}/${contextFile}`] : [])];
  const prompt = Object.entries({
    PURPOSE: task.title,
    TASK: outline([step.title, step.description, step.modification_points]).join("\n"),
    MODE: "write",
    CONTEXT: isFirst ? sources.map((path) => `@${path}`).join(" ") : "The earlier steps of this session",
    EXPECTED: ["This step, as part of a task that is done when it meets its criteria.", ...task.acceptance].join("\n"),
    RULES: `Do only this step.${task.writes.length > 0 ? ` Change only ${[...task.writes, ...task.configures].join(", ")}.` : ""}`,
  }).map(([label, text]) => `${label}: ${text}`);

  const events = quoted(`${folder}/${file.replace(/json$/, "codex.jsonl")}`);
  // Codex takes its sandbox and folder only before `resume`, and waits for as long as its input is open.
  const codex = "codex exec --sandbox workspace-write --cd . --skip-git-repo-check";
  const input = `${quoted(prompt.join("\n"))} < /dev/null`;
  if (isFirst) return `${codex} --json ${input} > ${events}`;
  const thread = `thread=$(sed -n 's/^{"type":"thread.started","thread_id":"\\([^"]*\\)".*/\\1/p' ${events})`;
  return `${thread} && ${codex} resume "\${thread:?Run the first step first}" ${input}`;
}

function quoted(text: string): string {
  return shellWord(text.replaceAll("\0", ""));
}
