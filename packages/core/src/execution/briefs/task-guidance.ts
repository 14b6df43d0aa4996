import { bullets, markdownCode, paragraphs, section } from "../../base/markdown.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import type { ExecutionRole } from "../../evidence/separation.ts";
import type { Task } from "../../plan/plan.ts";
import type { TaskComplexity } from "../../ports/workers.ts";
import { byPriority } from "./artifacts.ts";
import { outline } from "./outline.ts";
import { fieldsOf, itemsOf, phaseOf, preAnalysisOf, stepsOf } from "./steps.ts";

/** In characters. */
const limits = { preAnalysis: 4000, steps: 10_000, artifacts: 3000, conventions: 3000, detail: 5000 };

/**
 * What a task's `meta`, artifacts and tech stack tell one of its workers, as Markdown sections. Empty if nothing.
 * A worker that is `alone`, with no other to write the tests or the code, gets every step.
 */
export function taskGuidance(task: Task, role: ExecutionRole, alone = false): string {
  return paragraphs(
    role !== "audit" && preAnalysis(task),
    steps(task, role, alone),
    artifacts(task),
    section("Stack and conventions", bullets(fit(conventions(task), limits.conventions))),
    section("More from the plan", bullets(fit(detail(task), limits.detail))),
  );
}

const agentsByType = new Map([
  ...["feature", "bugfix", "refactor", "test-gen"].map((type) => [type, "code-developer"] as const),
  ["test-fix", "test-fix-agent"],
  ["review", "universal-executor"],
  ["docs", "doc-generator"],
]);

/** The name of the agent that a task asks for, or that its type implies. It is safe as part of a file's name. */
export function agentOf({ meta }: Task): string | undefined {
  const texts = (...values: unknown[]) => values.flatMap((value) => (typeof value === "string" ? [value.trim()] : []));
  return [
    ...texts(meta.agent, meta.assigned_agent).map((agent) => /^@?([a-z\d][\w-]{0,63})$/i.exec(agent)?.[1]),
    ...texts(meta.type, meta["task.type"]).map((type) => agentsByType.get(type.toLowerCase())),
  ].find(Boolean);
}

export function isTestFirst(task: Task): boolean {
  const phases = stepsOf(task).map(phaseOf);
  return task.meta.tdd_workflow === true || (phases.includes("red") && phases.includes("green"));
}

const onError = new Map([
  ["fail", "Required: if you cannot find this out in any way, stop and reply `blocked`."],
  ["skip_optional", "Optional: if it fails, skip it."],
  ["continue", "If it fails, go on with what you have."],
  ["retry_once", "If it fails, try once more, then stop and reply `blocked`."],
  ["manual_intervention", "If it fails, reply `blocked` and say what a person must do."],
]);

/** A worker is never told to start another agent. */
const startsAgent =
  /(?:^|[(;&|`"']|\b(?:npx|exec))\s*(?:\S{0,255}\/)?(?:codex|gemini|qwen|claude|opencode|ccw)(?:-wrapper)?\s/i;

function preAnalysis(task: Task): string {
  const items = preAnalysisOf(task).map(({ step, action, command, commands, output_to, on_error, ...rest }) => {
    const hints = outline([command, commands].flatMap(itemsOf)).filter((hint) => !startsAgent.test(hint));
    return item(action ?? step, [
      ...itemsOf(onError.get(String(on_error))).map(String),
      ...outline(output_to).map((name) => `What you find is called [${name}] below.`),
      ...outline({ ...rest, hints: hints.map(markdownCode) }),
    ]);
  });
  const lead =
    "Find these out in order, with your own tools, before you change anything. Hints may be in another tool's notation. A file under `.workflow/` may be absent from your folder, and that alone is no failure.";
  return section("Before you start", items.length > 0 && paragraphs(lead, numbered(fit(items, limits.preAnalysis))));
}

const leads: Record<ExecutionRole, string> = {
  test: "Follow these in order, but do only what concerns tests.",
  implement: "Follow these in order. Where one conflicts with the rules of this brief, the rules hold.",
  audit: "The plan proposed these. Another way to the same result is no fault.",
};

function steps(task: Task, role: ExecutionRole, alone: boolean): string {
  const all = stepsOf(task);
  const isShared = alone || role === "audit" || !all.some((step) => phaseOf(step) === "red");
  const items = all.flatMap((fields, index) => {
    if (!isShared && (phaseOf(fields) === "red") !== (role === "test")) return [];
    const { step, title, action, description, output, depends_on, tdd_phase: _, ...rest } = withoutCommands(fields);
    // Steps cite each other by number, so each keeps its own when others are left out.
    const name = [`Step ${outline(step)[0] ?? index + 1}`, ...outline(phaseOf(fields)).map((phase) => `(${phase})`)];
    return item([name.join(" "), ...outline([title, action])].join(": "), [
      ...outline(description),
      ...outline({ ...rest, after_step: outline(depends_on).join(", ") }),
      ...outline(output).map((result) => `Its result is called [${result}].`),
    ]);
  });
  return section("Steps", items.length > 0 && paragraphs(leads[role], bullets(fit(items, limits.steps))));
}

/** A step's command is for the tool that first defined the format. */
function withoutCommands(fields: Fields): Fields {
  const clean = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(clean) : isFields(value) ? withoutCommands(value) : value;
  const kept = Object.entries(fields).filter(([key]) => key !== "command" && key !== "commands");
  return Object.fromEntries(kept.map(([key, value]) => [key, clean(value)]));
}

function artifacts(task: Task): string {
  const items = byPriority(task.artifacts).map(
    ({ path, priority, usage }) =>
      markdownCode(path) + (priority ? ` (${priority})` : "") + (usage ? `: ${usage}` : ""),
  );
  const lead = "The most important come first. Go on without one that is absent or unreadable.";
  return section("Documents to consult", items.length > 0 && paragraphs(lead, bullets(fit(items, limits.artifacts))));
}

function conventions({ techStack, meta }: Task): string[] {
  const context = fieldsOf(meta.context);
  return [
    { tech_stack: techStack.join(", "), conventions: meta.conventions },
    meta.shared_context,
    context.shared_context,
    { inherited: meta.inherited ?? context.inherited },
  ].flatMap((data) => outline(data));
}

/** The fields of `meta` that bear on the work. The others are bookkeeping, or a user's own data. */
const detailFields = [
  ...["scope", "excludes", "files", "target_files", "details", "subtasks", "reference", "rationale", "risks"],
  ...["test", "test_requirements", "test_framework", "coverage_target", "tdd_cycles"],
];

function detail({ meta }: Task): string[] {
  const without = (data: unknown, ...shown: string[]) =>
    Object.entries(fieldsOf(data)).filter(([key]) => !shown.includes(key));
  return [
    ...detailFields.map((key) => [key, meta[key]] as const),
    ...without(meta.context, "shared_context", "inherited", "artifacts"),
    ...without(meta.flow_control, "pre_analysis", "implementation_approach"),
  ].flatMap(([key, value]) => outline(withoutCommands({ [key]: value })));
}

function item(heading: unknown, lines: string[]): string {
  return [...outline(heading), bullets(lines)].filter(Boolean).join("\n");
}

function numbered(items: string[]): string {
  return items.map((text, index) => `${index + 1}. ${text.replaceAll("\n", "\n   ")}`).join("\n");
}

const shortestItem = 200;

/** Cuts the longest items first, so that one long item does not push out those after it. */
function fit(items: string[], limit: number): string[] {
  const kept = items.slice(0, items.join("").length > limit ? limit / shortestItem : undefined);
  let [room, share] = [limit, limit];
  for (const [index, length] of kept
    .map((text) => text.length)
    .sort((first, second) => first - second)
    .entries()) {
    share = Math.floor(room / (kept.length - index));
    if (length > share) break;
    room -= length;
  }
  const cut = kept.map((text) => (text.length > share ? `${text.slice(0, share)}… (cut short)` : text));
  return kept.length < items.length ? [...cut, `… and ${items.length - kept.length} more in the plan`] : cut;
}

/** Steps are rated low, medium or high. */
export function complexityOf({ meta: { complexity } }: Task): TaskComplexity {
  if (complexity === "simple" || complexity === "low") return "simple";
  return complexity === "complex" || complexity === "high" ? "complex" : "standard";
}
