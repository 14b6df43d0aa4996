import { z } from "zod";
import { toDotPath } from "zod/v4/core";
import { valueAt } from "../base/data.ts";
import { objectsIn } from "../base/json-objects.ts";
import { limits, megabyte, overLimit, reservedKey, usesReservedKey } from "../base/limits.ts";

type Reading<T> = { value: T } | { problems: string[] };

const maxProblems = 10;
const maxProblemLength = 240;

/**
 * The data in a worker's reply: its `output` if the host gave one, else the last JSON object in its `text` that fits.
 * A reply that ends in cut-off or broken JSON is a problem, whatever came before. The problems are for the worker.
 */
export function readReply<T>(result: { text: string; output?: unknown }, schema: z.ZodType<T>): Reading<T> {
  try {
    const output = result.output === undefined || result.output === null ? undefined : JSON.stringify(result.output);
    if ((output ?? result.text).length > limits.replyMegabytes * megabyte)
      return { problems: [overLimit.replyMegabytes] };
    // A copy, since nulls are deleted from it.
    return output === undefined ? readText(result.text, schema) : validate(JSON.parse(output), schema);
  } catch (error) {
    if (error instanceof RangeError) return { problems: [overLimit.depth] };
    throw error;
  }
}

function readText<T>(text: string, schema: z.ZodType<T>): Reading<T> {
  const fields = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const bare = text.replace(/```\w*/g, "").trim();
  let misfit: Reading<T> | undefined;
  for (const { source, closed } of objectsIn(text).reverse()) {
    if (!closed) return misfit ?? { problems: ["The JSON is cut off. Send the whole object, shorter if need be."] };
    // A schema whose fields are all optional fits any object, even a `{}` that the prose merely mentions.
    if (source !== bare && fields.length > 0 && !fields.some((field) => source.includes(`"${field}"`))) continue;
    const parsed = parse(source);
    if ("problems" in parsed) {
      if (placeholder.test(source)) continue;
      return misfit ?? parsed;
    }
    const reading = validate(parsed.value, schema);
    if ("value" in reading) return reading;
    misfit ??= reading;
  }
  const wanted = fields.length > 0 ? ` with the fields ${fields.join(", ")}` : "";
  return misfit ?? { problems: [shorten(`The reply holds no JSON object${wanted}.`)] };
}

/** What marks broken JSON as a sketch of the format: `{"a": ...}`, `{"a": <text>}`, `{"a": "x" | "y"}`. */
const placeholder = /[:,[] ?(?:\.\.\.|…) ?[,\]}]|": ?<|" ?\| ?"/;

function parse(source: string): Reading<unknown> {
  try {
    return { value: JSON.parse(source) };
  } catch {
    return { problems: ["The JSON is not valid. Check its quotes, commas and escapes."] };
  }
}

/** Hosts with strict output must send every field, so a `null` that the schema refuses reads as absent. */
function validate<T>(data: unknown, schema: z.ZodType<T>): Reading<T> {
  const refusal = refusalOf(data, 0);
  if (refusal) return { problems: [refusal] };
  let parsed = schema.safeParse(data);
  while (!parsed.success && deleteNulls(data, parsed.error.issues)) parsed = schema.safeParse(data);
  if (parsed.success) return { value: parsed.data };
  const { issues } = parsed.error;
  const problems = issues
    .slice(0, maxProblems)
    .map(({ path, message }) => shorten(`${toDotPath(path) || "reply"}: ${message}`));
  return {
    problems: issues.length > maxProblems ? [...problems, `And ${issues.length - maxProblems} more.`] : problems,
  };
}

function refusalOf(data: unknown, depth: number): string | undefined {
  if (depth > limits.depth) return overLimit.depth;
  if (typeof data !== "object" || data === null) return undefined;
  if (Object.hasOwn(data, reservedKey)) return usesReservedKey;
  return Object.values(data).reduce((found, item) => found ?? refusalOf(item, depth + 1), undefined);
}

/** Deletes the null fields that the issues point at, and says whether there were any. */
function deleteNulls(data: unknown, issues: z.core.$ZodIssue[]): boolean {
  let deleted = false;
  for (const issue of issues) {
    const value = valueAt(data, issue.path);
    const key = issue.path.at(-1);
    if (value === null && typeof key === "string") {
      deleted = Reflect.deleteProperty(Object(valueAt(data, issue.path.slice(0, -1))), key) || deleted;
    } else if (issue.code === "invalid_union") {
      const meant = issue.errors.find((option) => option.every(({ path }) => valueAt(value, path) === null));
      deleted = deleteNulls(value, meant ?? []) || deleted;
    }
  }
  return deleted;
}

function shorten(problem: string): string {
  return problem.length > maxProblemLength ? `${problem.slice(0, maxProblemLength - 1)}…` : problem;
}
