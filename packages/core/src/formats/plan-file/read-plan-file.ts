import { PlangateError } from "../../base/errors.ts";
import { type Fields, isFields, type ParsedFile } from "../../base/parsed-file.ts";
import { closest, loosen, quote } from "../../base/suggest.ts";
import type { Finding } from "../../plan/findings.ts";
import { parsePlanInput, planFields, taskFields } from "../../plan/plan-schema.ts";
import { statusOf } from "../../plan/status-words.ts";
import type { PlanReading } from "../plan-reading.ts";
import { tryPlanner } from "../unknown-document.ts";

type Path = readonly PropertyKey[];

/** The plan in a parsed file of plangate's own format. Throws `invalid-plan` for a bad field, with its line. */
export function readPlanFile(parsed: ParsedFile, file: string): PlanReading {
  const fail = (message: string, path: Path): PlangateError =>
    new PlangateError("invalid-plan", message, { file, line: lineOf(parsed, path) });
  /** Fields that are neither ours nor a slip for one of ours, with where each first appears and who has it. */
  const unknown = new Map<string, { path: Path; tasks: string[] }>();

  /** Our fields, under their own names and without the empty ones, and the keys of the rest. */
  function split(source: Fields, known: string[], path: Path): { fields: Fields; extra: string[] } {
    const fields: Fields = {};
    const extra: string[] = [];
    for (const [key, value] of Object.entries(source)) {
      const field = known.includes(key) ? key : known.find((name) => loosen(name) === loosen(key));
      if (field === undefined) {
        const meant = known.find((name) => otherNames[name]?.includes(loosen(key)) && !(name in source));
        const match = meant ?? closest(key, known);
        if (match) {
          const problem = `${quote(key)} is not a known field. Did you mean ${quote(match)}?`;
          throw fail(meant ? `${problem} The file may be another tool's. ${tryPlanner}` : problem, [...path, key]);
        }
        extra.push(key);
      } else if (field in fields) throw fail(`${quote(key)} repeats ${quote(field)}. Remove one.`, [...path, key]);
      else if (filled(value)) fields[field] = value;
    }
    return { fields, extra };
  }

  function readTask(source: unknown, values: unknown, path: Path): unknown {
    if (!isFields(source) || !isFields(values)) return source;
    const { fields: task, extra } = split(source, taskFields, path);
    for (const key of extra) {
      if (nesting.includes(loosen(key))) {
        throw fail(`Tasks do not nest. List those in ${quote(key)} beside it, each with a "parent".`, [...path, key]);
      }
      if (!unknown.get(key)?.tasks.push(String(task.id))) {
        unknown.set(key, { path: [...path, key], tasks: [String(task.id)] });
      }
    }
    // Free data keeps its numbers and booleans.
    const meta = valueAt(values, "meta") ?? {};
    task.meta = isFields(meta) ? { ...Object.fromEntries(extra.map((key) => [key, values[key]])), ...meta } : meta;
    for (const flag of ["writesAreHints", "breaksChecks"]) if (flag in task) task[flag] = valueAt(values, flag);
    if (typeof task.status === "string") task.status = statusOf(task.status) ?? task.status;
    if (typeof task.approach === "string") task.approach = loosen(task.approach);
    for (const [field, value] of Object.entries(task)) if (field !== "meta") task[field] = tidy(value);
    for (const field of ["writes", "configures"]) {
      for (const [index, item] of [task[field]].flat().entries()) {
        if (typeof item !== "string" || !/,\s/.test(item.replace(/\{[^{}]*\}/g, ""))) continue;
        const advice = "Write them as a list, or put ? for a comma in a name.";
        throw fail(`${quote(item)} looks like several paths. ${advice}`, [...path, field, index]);
      }
    }
    return task;
  }

  const [top, values] = [parsed.asTyped, parsed.value].map((data) => (Array.isArray(data) ? { tasks: data } : data));
  if (!isFields(top) || !isFields(values)) throw fail(noTasks, []);
  const { fields: input, extra } = split(top, planFields, []);
  const stray = extra.find((key) => ["dependson", "writes", "configures", "verify"].includes(loosen(key)));
  if (stray) throw fail(`${quote(stray)} belongs to a task. Indent it under one.`, [stray]);
  const taskValues = valueAt(values, "tasks");
  if (taskValues === undefined) throw fail(noTasks, []);
  if (taskValues === null) input.tasks = [];
  if (Array.isArray(input.tasks) && Array.isArray(taskValues)) {
    input.tasks = input.tasks.map((task, index) => readTask(task, taskValues[index], ["tasks", index]));
  }
  const result = parsePlanInput(input);
  if ("problem" in result) throw fail(result.problem, result.path);

  const note = (key: string, path: Path, tasks: string[], fate: string): Finding => {
    const message = `Line ${lineOf(parsed, path)}: ${quote(key)} is not a known field, so ${fate}.`;
    return { code: "unknown-field", severity: "low", message, tasks, file };
  };
  const findings = [
    ...extra.filter((key) => !/^(\$|x-|\.)/.test(key)).map((key) => note(key, [key], [], "it has no effect")),
    ...[...unknown].map(([key, { path, tasks }]) => note(key, path, tasks, 'it is only kept in "meta"')),
  ];
  return { format: "plangate", plan: result.plan, findings };
}

const noTasks = `A plan that code reads needs a list of "tasks", and this has none. ${tryPlanner}`;

/** What other tools call our fields. To pass over one of these would run a different plan than its author meant. */
const otherNames: Record<string, string[]> = {
  id: ["taskid"],
  title: ["name"],
  dependsOn: ["deps", "depends", "dependency", "dependencies", "needs", "requires", "after", "blockedby"],
  writes: ["files", "paths", "outputs", "targets", "targetfiles"],
  verify: ["run", "test", "tests", "check", "command", "commands", "verification"],
  acceptance: ["criteria", "acceptancecriteria"],
  status: ["done", "completed", "passes"],
  tasks: ["steps"],
};
const nesting = ["subtasks", "children", "tasks"];

function filled(value: unknown): boolean {
  return value !== null && value !== "";
}

/** Drops empty items and fields from a list, a command or an artifact, and gives their keys our spelling. */
function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter(filled).map(tidy);
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (filled(item) ? [[loosen(key), item]] : [])),
  );
}

/** How `source` spells a field. */
export function keyOf(source: Fields, field: string): string {
  return field in source ? field : (Object.keys(source).find((key) => loosen(key) === loosen(field)) ?? field);
}

function valueAt(source: Fields, field: string): unknown {
  return source[keyOf(source, field)];
}

/** The line of a path through the plan, whichever way the file spells its keys and whatever empty items it has. */
function lineOf(parsed: ParsedFile, path: Path): number {
  let data = parsed.value;
  const spelt: PropertyKey[] = [];
  for (const [depth, step] of path.entries()) {
    // The file may be a bare list of tasks.
    if (depth === 0 && Array.isArray(data)) continue;
    // One item may stand for a list.
    if (typeof step === "number" && !Array.isArray(data)) continue;
    const kept = Array.isArray(data) && depth > 1 ? data.flatMap((item, index) => (filled(item) ? index : [])) : [];
    const key = isFields(data) ? keyOf(data, String(step)) : (kept[Number(step)] ?? step);
    data = (data as Record<PropertyKey, unknown> | null | undefined)?.[key];
    spelt.push(key);
  }
  return parsed.lineOf(spelt);
}
