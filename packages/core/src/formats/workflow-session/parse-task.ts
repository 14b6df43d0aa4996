import { fieldOf } from "../../base/data.ts";
import { PlangateError } from "../../base/errors.ts";
import { limits } from "../../base/limits.ts";
import { type Fields, isFields } from "../../base/parsed-file.ts";
import { loosen } from "../../base/suggest.ts";
import type { Task } from "../../plan/plan.ts";
import { parsePlanInput } from "../../plan/plan-schema.ts";
import { statusOf } from "../../plan/status-words.ts";
import { parseJson } from "../parse-json.ts";
import { removeAdditions } from "./additions.ts";

export interface SessionTask {
  task: Task;
  file: string;
  /** The file's own word, if it has one. */
  status?: string;
}

/** Where sessions keep each field. Where several places are filled, all are read. */
const places = {
  id: ["id", "task_id"],
  title: ["title", "name"],
  status: ["status"],
  parent: ["parent", "context.parent"],
  description: ["description", "context.description", "goal"],
  requirements: ["requirements", "context.requirements"],
  dependsOn: [
    "depends_on",
    "dependsOn",
    "context.depends_on",
    "meta.depends_on",
    "dependencies",
    "dependencies.depends_on",
    "flow_control.requires",
  ],
  writes: ["files", "files.output", "files.backup", "target_files", "flow_control.target_files", "context.target_file"],
  acceptance: [
    "convergence",
    "convergence.criteria",
    "convergence.verification",
    "convergence.definition_of_done",
    "acceptance",
    "acceptance_criteria",
    "acceptanceCriteria",
    "context.acceptance",
    "context.acceptance_criteria",
    "verification",
    "flow_control.acceptance_commands",
  ],
  focusPaths: ["focus_paths", "context.focus_paths", "files.input"],
  artifacts: ["artifacts", "context.artifacts"],
  techStack: ["tech_stack", "context.shared_context.tech_stack"],
};

/**
 * Reads a file of `.task/` in any layout: nested, flat or a mixture. Whatever has no place in a task, or says more
 * than a task can hold, stays in `meta`. Only the `plangate` field, which no other tool writes, gives commands.
 */
export function parseTask(text: string, file: string): SessionTask {
  const { value, asTyped } = parseJson(text, file, { lastKeyWins: true });
  if (!isFields(value)) throw new PlangateError("unreadable-file", "This is no task. Make it a JSON object.", { file });
  const { plangate = {}, ...rest } = value;
  if (!isFields(plangate)) throw new PlangateError("unreadable-file", 'Make "plangate" a JSON object.', { file });
  // Our own files are read to the letter. A person may also add the field to another tool's file.
  const { version, added, backup: _backup, writes, ...extras } = plangate;
  const ours = version !== undefined;
  if (ours) restoreOwn(rest, added);
  // Our `target_files` then named functions and lines too. Unless a person has changed them, `writes` has the paths.
  const hasTargets = ours && Array.isArray(writes);
  const keptWrites = hasTargets && fieldOf(rest.flow_control, "target_files") === undefined ? writes : undefined;

  /** Converts every item in a field's places. A place that held nothing more than its results is removed from `rest`. */
  function take<Item>(
    field: keyof typeof places,
    convert: (item: unknown) => Item | undefined,
    limit = Infinity,
  ): Item[] {
    const found: Item[] = [];
    for (const keys of places[field].map((place) => place.split("."))) {
      const source = keys.reduce(fieldOf, asTyped);
      if (source === undefined || isFields(source) || found.length >= limit || (ours && keys[0] === "meta")) continue;
      const items = [source].flat().filter((item) => item !== null);
      const results = items.map(convert);
      for (const result of results) if (result !== undefined) found.push(result);
      if (items.every((item, index) => isWhole(item, results[index]))) remove(rest, keys);
    }
    return found;
  }
  const first = (field: keyof typeof places): string | undefined => take(field, textOf, 1)[0];
  const pathOf = (item: unknown, isTarget: boolean): string | undefined => {
    const path = textOf(isFields(item) ? (item.path ?? item.file) : item);
    return !isTarget || path === undefined ? path : textOf(cutTarget(path));
  };

  const id = first("id") ?? file.replace(/^.*\/|\.json$/gi, "");
  const status = first("status");
  const asIs = (item: unknown) => (typeof item === "string" ? item : undefined);
  // Our own requirements are the paragraphs of the description.
  const requirements = ours ? [] : take("requirements", textOf).map((requirement) => `- ${requirement}`);
  const prose = [...take("description", asIs), ...(ours ? take("requirements", asIs) : [])];
  const description = requirements.length > 0 ? [...prose, requirements.join("\n")] : prose;
  const input = {
    ...extras,
    id,
    title: first("title") ?? id,
    ...optional("description", description.length > 0 ? description.join("\n\n") : undefined),
    ...optional("parent", first("parent")),
    status: statusOf(status ?? "") ?? "pending",
    dependsOn: take("dependsOn", (item) => textOf(isFields(item) ? (item.id ?? item.task_id ?? item.task) : item)),
    writes: keptWrites ?? take("writes", (item) => (isReadOnly(item) ? undefined : pathOf(item, !ours || hasTargets))),
    // Some sessions keep a keyword, such as `single_task`, where others keep criteria.
    acceptance: take("acceptance", (item) =>
      !ours && /^[a-z]+(_[a-z]+)+$/.test(textOf(item) ?? "") ? undefined : criterionOf(item),
    ),
    focusPaths: take("focusPaths", (item) => pathOf(item, !ours)),
    artifacts: take("artifacts", artifactOf),
    techStack: take("techStack", textOf),
    meta: metaOf(rest),
  };
  const result = parsePlanInput({ tasks: [input] });
  if ("problem" in result) throw new PlangateError("unreadable-file", result.problem, { file });
  return { task: result.plan.tasks[0] as Task, file, status };
}

/** Undoes what writing a file does beside the plan: progress, additions, and the nested shape's names for steps. */
function restoreOwn(data: Fields, added: unknown): void {
  delete data.status_history;
  removeAdditions(data, added);
  for (const [nested, flat] of Object.entries({
    pre_analysis: "pre_analysis",
    implementation_approach: "implementation",
  })) {
    const value = isFields(data.flow_control) ? data.flow_control[nested] : undefined;
    if (value === undefined || Object.hasOwn(data, flat)) continue;
    data[flat] = value;
    remove(data, ["flow_control", nested]);
  }
}

function textOf(item: unknown): string | undefined {
  return (typeof item === "string" && item.trim()) || undefined;
}

function optional(key: string, value: string | undefined): Fields {
  return value === undefined ? {} : { [key]: value };
}

function criterionOf(item: unknown): string | undefined {
  return textOf(isFields(item) ? Object.values(item).filter(textOf).join(": ") : item);
}

function artifactOf(item: unknown): Fields | undefined {
  const { path, priority, usage } = isFields(item) ? item : ({ path: item } as Fields);
  if (!textOf(path)) return undefined;
  return { path, ...optional("priority", textOf(priority)), ...optional("usage", textOf(usage)) };
}

function isReadOnly(item: unknown): boolean {
  return isFields(item) && ["read", "reference"].includes(loosen(textOf(item.action) ?? ""));
}

/** The path in `file:symbol:lines` or `file (a note)`. A symbol may hold colons and slashes; a drive's colon stays. */
function cutTarget(target: string): string {
  if (target.length > limits.pathLength) return target;
  return target.replace(/(?<!^[a-z](?=:[\\/])):(?!\/\/).*|(?:\s\(|（)[^/\\]*[)）]$/is, "");
}

/** Whether a result says all that its item did. */
function isWhole(item: unknown, result: unknown): boolean {
  const fieldsOf = (data: unknown): Fields => (isFields(data) ? data : { path: data });
  return Object.entries(fieldsOf(item)).every(([key, value]) => fieldsOf(result)[key] === value);
}

/** Removes a field, and the objects around it that this leaves empty. */
function remove(data: Fields, [key = "", ...deeper]: string[]): void {
  const inner = data[key];
  if (deeper.length > 0 && isFields(inner)) remove(inner, deeper);
  if (deeper.length === 0 || (isFields(inner) && Object.keys(inner).length === 0)) delete data[key];
}

/** The file's own `meta`, beside the other fields that are left. One that `meta` has too is kept as `task.<name>`. */
function metaOf(rest: Fields): Fields {
  const { meta, ...others } = rest;
  if (!isFields(meta)) return rest;
  const renamed = Object.entries(others).map(([key, value]) => [Object.hasOwn(meta, key) ? `task.${key}` : key, value]);
  return { ...meta, ...Object.fromEntries(renamed) };
}
