// JSON Schemas for editors, made from the zod schemas. Those describe values; a file may also use the readers' shorthands.
import { writeFile } from "node:fs/promises";
import { z } from "zod";
import { PlanInputSchema } from "../packages/core/src/plan/plan-schema.ts";
import { SettingsSchema } from "../packages/core/src/settings/settings.ts";
import { planDescriptions, settingsDescriptions } from "./schema-descriptions.ts";

type Schema = z.core.JSONSchema.JSONSchema;

interface FileKind {
  /** By the keys that lead to a field, with dots between. */
  descriptions: Record<string, string>;
  /** Whether one item may stand for the list at this path, and text for an item with one required field. */
  isShortList(path: string[]): boolean;
}

const isSchema = (value: unknown): value is Schema => typeof value === "object" && !Array.isArray(value);
const anyOf = (...forms: Schema[]): Schema => ({ anyOf: forms.flatMap((form) => form.anyOf ?? [form]) });

/** Widens a value's schema to the ways in which a file may write it. */
function asWritten(schema: Schema, path: string[], kind: FileKind): Schema {
  const { items, properties, additionalProperties } = schema;
  if (schema.anyOf) return anyOf(...schema.anyOf.map((form) => asWritten(form, path, kind)));
  if (isSchema(items)) {
    const item = asWritten(items, path, kind);
    if (!kind.isShortList(path)) return { ...schema, items: item };
    const short = item.required?.length === 1 ? anyOf(asWritten({ type: "string" }, path, kind), item) : item;
    return anyOf({ ...schema, items: short }, short);
  }
  if (properties) return { ...schema, ...fieldsAsWritten(schema, path, kind) };
  if (isSchema(additionalProperties))
    return { ...schema, additionalProperties: asWritten(additionalProperties, path, kind) };
  // Any scalar is read as typed. Unicode classes are left to the reader, since many validators lack them.
  const isText = schema.type === "string" && !schema.enum && (!schema.pattern || schema.pattern.includes("\\P{"));
  return isText ? anyOf({ ...schema, pattern: undefined }, { type: "number" }, { type: "boolean" }) : schema;
}

/** An optional key may have no value. Other spellings are patterns, so that an editor offers each key once. */
function fieldsAsWritten({ properties = {}, required = [] }: Schema, path: string[], kind: FileKind): Schema {
  const fields = Object.entries(properties).map(([key, field]): [string, Schema] => {
    if (!isSchema(field)) throw new Error(`The field ${key} has no schema.`);
    const { default: fallback, ...rest } = field;
    const written = asWritten(rest, [...path, key], kind);
    const description = kind.descriptions[[...path, key].join(".")];
    return [
      key,
      { ...(required.includes(key) ? written : anyOf(written, { type: "null" })), description, default: fallback },
    ];
  });
  const patterns = fields
    .filter(([key]) => /[A-Z]/.test(key))
    .map(([key, field]) => [`^${key.replace(/[A-Z]/g, (letter) => `[-_]${letter.toLowerCase()}`)}$`, field]);
  return { properties: Object.fromEntries(fields), patternProperties: Object.fromEntries(patterns) };
}

function fileSchema(title: string, schema: z.ZodType, kind: FileKind): Schema {
  return { title, ...asWritten(z.toJSONSchema(schema, { io: "input", target: "draft-7" }), [], kind) };
}

export async function writeSchemas(folder: string): Promise<void> {
  const plan = fileSchema("A plangate plan", PlanInputSchema, {
    descriptions: planDescriptions,
    isShortList: (path) => path.length > 1,
  });
  const settings = fileSchema("plangate's settings", SettingsSchema, {
    descriptions: settingsDescriptions,
    isShortList: () => false,
  });
  // The reader passes over `$schema`, and over keys that only hold anchors.
  plan.patternProperties = { ...plan.patternProperties, "^(\\$|x-|\\.)": true };
  // A file may also be a bare list of tasks, and settings may be empty.
  const tasks = { $ref: "#/properties/tasks/items" };
  await writeFile(`${folder}/plan.schema.json`, JSON.stringify({ ...plan, type: ["object", "array"], items: tasks }));
  await writeFile(`${folder}/settings.schema.json`, JSON.stringify({ ...settings, type: ["object", "null"] }));
}
