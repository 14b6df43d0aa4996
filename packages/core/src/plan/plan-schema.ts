import { z } from "zod";
import { PlangateError } from "../base/errors.ts";
import { limits, overLimit } from "../base/limits.ts";
import { globFault, normalizePath } from "../base/paths.ts";
import { didYouMean, quote } from "../base/suggest.ts";
import type { Approach, Plan, PlanInput, TaskStatus } from "./plan.ts";

export const taskStatuses = [
  "pending",
  "active",
  "completed",
  "failed",
  "blocked",
  "skipped",
] as const satisfies TaskStatus[];
export const approaches = ["tdd", "direct", "refactor", "tests", "check", "manual"] as const satisfies Approach[];

const Text = z.string().trim().min(1, "is empty. Fill it in or remove it.");
const Id = z.preprocess(
  (id) => (Number.isFinite(id) ? String(id) : id),
  Text.regex(/^\P{Cc}*$/u, "holds a line break or a control character. Remove it.").refine(
    (id) => id !== "__proto__",
    "is a reserved word. Choose another.",
  ),
);
const Path = Text.regex(
  /^\P{Cc}*$/u,
  "holds a line break or a control character. Give one path in each item, with / between its folders.",
)
  .max(limits.pathLength, overLimit.pathLength)
  .overwrite(tidyPath);
const Glob = Path.refine((path) => !globFault(path), { error: ({ input }) => globFault(String(input)) });
const PathOrUrl = Text.overwrite((path) => (path.includes("://") ? path : tidyPath(path)));

const CommandInputSchema = z.strictObject({
  run: Text,
  cwd: Path.optional(),
  report: Path.optional(),
  prints: Text.optional(),
});
const ArtifactSchema = z.strictObject({ path: PathOrUrl, priority: Text.optional(), usage: Text.optional() });

/** Spaces around a name are a slip of typing. */
function tidyPath(path: string): string {
  const names = path.split(/[\\/]/).map((name) => name.trim());
  return normalizePath(names.join("/"));
}

function listOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item)).default(() => []);
}

function setOf<Item extends z.ZodType>(item: Item) {
  return listOf(item).overwrite((items) => (items.length > 1 ? [...new Set(items)] : items));
}

/** Lets a string stand for an object that has only this field. */
function shorthand<Schema extends z.ZodType>(field: string, schema: Schema) {
  return z.preprocess((value) => (typeof value === "string" ? { [field]: value } : value), schema);
}

const TaskInputSchema = z.strictObject({
  id: Id,
  title: Text,
  description: z.string().optional(),
  status: z.enum(taskStatuses).default("pending"),
  dependsOn: setOf(Id),
  parent: Id.optional(),
  writes: setOf(Glob),
  writesAreHints: z.boolean().optional(),
  configures: setOf(Glob),
  verify: listOf(shorthand("run", CommandInputSchema)),
  acceptance: listOf(Text),
  approach: z.enum(approaches).optional(),
  breaksChecks: z.boolean().optional(),
  commit: Text.optional(),
  focusPaths: setOf(PathOrUrl),
  artifacts: listOf(shorthand("path", ArtifactSchema)),
  techStack: setOf(Text),
  meta: z.record(z.string(), z.unknown()).default(() => ({})),
});

export const PlanInputSchema = z.strictObject({ goal: z.string().trim().default(""), tasks: z.array(TaskInputSchema) });
/** Twice as fast on a large plan. Compiled on first use, since most programs that load core define no plan. */
let compiledSchema: typeof PlanInputSchema | undefined;

export const planFields = Object.keys(PlanInputSchema.shape);
export const taskFields = Object.keys(TaskInputSchema.shape);

/**
 * Fills in defaults and normalises paths. It checks each task's shape, and throws `invalid-plan` for a bad one. How
 * the tasks fit together is for `checkPlan`.
 */
export function definePlan(input: PlanInput): Plan {
  const result = parsePlanInput(input);
  if ("problem" in result) throw new PlangateError("invalid-plan", result.problem);
  return result.plan;
}

/** The plan, or its first problem and the keys that lead to it. */
export function parsePlanInput(input: unknown): { plan: Plan } | { problem: string; path: PropertyKey[] } {
  if (Object(input).tasks?.length > limits.tasks) return { problem: overLimit.tasks, path: ["tasks"] };
  compiledSchema ??= z.compile(PlanInputSchema);
  const result = compiledSchema.safeParse(input, { reportInput: true });
  if (result.success) return { plan: result.data };
  const [first] = result.error.issues;
  if (!first) throw result.error;
  // A misspelt field explains why its neighbour is missing.
  const owner = String(first.path.slice(0, -1));
  const issue =
    result.error.issues.find(({ code, path }) => code === "unrecognized_keys" && `${path}` === owner) ?? first;
  const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return { problem: `${subjectOf(input, path)} ${faultOf(issue)}`, path };
}

function subjectOf(input: unknown, path: PropertyKey[]): string {
  const [, index, ...rest] = path;
  const field = (keys: PropertyKey[]) => quote(keys.filter((key) => typeof key === "string").join("."));
  if (typeof index !== "number") return path.length === 0 ? "The plan" : `The plan's ${field(path)}`;
  const id = Id.safeParse((input as { tasks: ({ id?: unknown } | null)[] }).tasks[index]?.id).data;
  const task = id === undefined ? `Task number ${index + 1}` : `Task ${quote(id)}`;
  return rest.length === 0 ? task : `${task}: ${field(rest)}`;
}

const kinds: Record<string, string> = { string: "text", array: "a list", object: "a set of fields" };

function faultOf(issue: z.core.$ZodIssue): string {
  const { input, path } = issue;
  const kind = kinds[Array.isArray(input) ? "array" : typeof input];
  const found = typeof input === "string" ? quote(input) : (input !== null && kind) || String(input);
  switch (issue.code) {
    case "unrecognized_keys": {
      const nested = Object.keys((path[2] === "verify" ? CommandInputSchema : ArtifactSchema).shape);
      const fields = path.length === 0 ? planFields : path.length === 2 ? taskFields : nested;
      return `is not a known field.${didYouMean(issue.keys[0] ?? "", fields, ` Use one of: ${fields.join(", ")}.`)}`;
    }
    case "invalid_value": {
      const values = issue.values.map(String);
      return `cannot be ${found}.${didYouMean(typeof input === "string" ? input : "", values)} Use one of: ${values.join(", ")}.`;
    }
    case "invalid_type":
      if (input === undefined) return "is missing. Add it.";
      if (issue.expected === "string")
        return `must be text, but is ${found}. If it is meant as text, put it in quotes.`;
      if (issue.expected === "boolean") return `must be true or false, but is ${found}. Correct it.`;
      return `must be ${kinds[issue.expected] ?? kinds.object}, but is ${found}. Correct it.`;
    default:
      return issue.message;
  }
}
