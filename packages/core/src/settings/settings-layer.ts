import { z } from "zod";
import { valueAt } from "../base/data.ts";
import { PlangateError } from "../base/errors.ts";
import { isFields, type ParsedFile } from "../base/parsed-file.ts";
import { closest, didYouMean, loosen, quote } from "../base/suggest.ts";
import { type SettingsInput, SettingsSchema } from "./settings.ts";

type Path = readonly PropertyKey[];

export interface SettingsLayer {
  /** Where the values come from, such as `options` or a file's name. */
  source: string;
  values: SettingsInput;
  /** For a file: the line of a setting. */
  lineOf?(path: Path): number;
}

/**
 * A file's settings, not yet checked. Keys may be in snake_case or kebab-case, a number in a text setting is read as
 * typed, and a key with no value is as if absent.
 */
export function settingsFromFile({ value, asTyped, lineOf }: ParsedFile, file: string): SettingsLayer {
  const spellings = new Map<string, Path>();

  function read(value: unknown, typed: unknown, path: Path, spelt: Path): unknown {
    spellings.set(path.join("."), spelt);
    const types = shapesAt(path).flatMap(({ type }) => type ?? []);
    if (value === null) {
      // A list whose entries were all commented out must not fall back to a default that allows more.
      if (types.includes("array")) return [];
      return types.includes("null") ? null : undefined;
    }
    if (Array.isArray(value)) {
      return value.map((item, index) => read(item, valueAt(typed, [index]), [...path, index], [...spelt, index]));
    }
    if (!isFields(value)) return types.includes("string") && !types.includes(typeof value) ? typed : value;
    const group = new Map<string, unknown>();
    for (const [written, item] of Object.entries(value)) {
      const key = keysAt(path).find((known) => loosen(known) === loosen(written)) ?? written;
      if (group.has(key)) {
        const line = lineOf([...spelt, written]);
        throw new PlangateError("invalid-settings", `${quote(key)} is given twice. Remove one.`, { file, line });
      }
      group.set(key, read(item, valueAt(typed, [written]), [...path, key], [...spelt, written]));
    }
    return Object.fromEntries(group);
  }

  const values = (read(value, asTyped, [], []) ?? {}) as SettingsInput;
  return { source: file, values, lineOf: (path) => lineOf(spellings.get(path.join(".")) ?? path) };
}

/** Throws `invalid-settings` for the layer's first fault. */
export function checkLayer({ source, values, lineOf }: SettingsLayer): void {
  const issues = SettingsSchema.safeParse(values).error?.issues ?? [];
  // A misspelt key explains a missing one.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return;
  const [path, message] = describe(issue, values);
  if (lineOf) throw new PlangateError("invalid-settings", message, { file: source, line: lineOf(path) });
  throw new PlangateError("invalid-settings", `${source}: ${message}`);
}

function describe(issue: z.core.$ZodIssue, values: unknown): [Path, string] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return [[...path, key], `There is no setting ${quote([...path, key].join("."))}.${suggestKey(path, key)}`];
  }
  if (issue.code === "custom") {
    const isPattern = typeof path.at(-1) === "number";
    const subject = isPattern ? `A pattern in ${quote(path.slice(0, -1).join("."))}` : quote(path.join("."));
    return [path, `${subject} ${issue.message}`];
  }
  const value = valueAt(values, path);
  const shapes = shapesAt(path).filter(({ type }) => type !== "null");
  const subject = path.length > 0 ? quote(path.join(".")) : "The top level";
  const problem = value === undefined ? "has no value" : `cannot be ${show(value)}`;
  const choices = shapes.flatMap((shape) => shape.enum ?? []);
  const suggestion = typeof value === "string" ? didYouMean(value, choices) : "";
  return [path, `${subject} ${problem}. Give ${expected(shapes)}.${suggestion}`];
}

function suggestKey(path: Path, key: string): string {
  const known = keysAt(path);
  const near = closest(key, known);
  if (near) return ` Did you mean ${quote([...path, near].join("."))}?`;
  const group = known.find((name) => keysAt([...path, name]).includes(key.replace(`${name}.`, "")));
  if (group) return ` Did you mean ${quote(key.replace(`${group}.`, ""))}, nested under ${quote(group)}?`;
  return ` Remove it, or use one of: ${known.join(", ")}.`;
}

function expected([shape = {}, other]: Shape[]): string {
  if (shape.description) return shape.description;
  if (shape.enum) return `one of ${shape.enum.join(", ")}`;
  if (shape.properties) return `keys with values (${Object.keys(shape.properties).join(", ")})`;
  if (shape.additionalProperties) return `names, each with ${expected([shape.additionalProperties])}`;
  if (shape.items) return `a list, each entry being ${expected([shape.items])}`;
  if (shape.type === "boolean") return "true or false";
  if (shape.type === "integer") return "a whole number, 1 or more";
  if (shape.type !== "number") return "text that is not empty";
  if (other) return "a duration such as 90s, 30m or 2h";
  return shape.minimum === 0 ? "a number, 0 or more" : "a number above 0";
}

function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "this list";
  return isFields(value) ? "a group of keys" : String(value);
}

/** What a setting may look like as it is written: the little of JSON Schema that the settings need. */
interface Shape {
  type?: string | string[];
  /** What to give, where the type alone does not say. */
  description?: string;
  enum?: string[];
  minimum?: number;
  anyOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  /** The shape of every entry, in a group whose keys are the user's own. */
  additionalProperties?: Shape | false;
}

let root: Shape | undefined;

/** The forms that the setting at this path may take. None, if there is no such setting. */
function shapesAt(path: readonly PropertyKey[]): Shape[] {
  root ??= z.toJSONSchema(SettingsSchema, { io: "input" }) as Shape;
  const forms = (shape?: Shape): Shape[] => (shape ? (shape.anyOf?.flatMap(forms) ?? [shape]) : []);
  const child = ({ items, properties = {}, additionalProperties }: Shape, key: PropertyKey) =>
    typeof key === "number"
      ? items
      : additionalProperties || Object.entries(properties).find(([name]) => name === key)?.[1];
  return path.reduce((shapes, key) => shapes.flatMap((shape) => forms(child(shape, key))), [root]);
}

function keysAt(path: readonly PropertyKey[]): string[] {
  return shapesAt(path).flatMap(({ properties = {} }) => Object.keys(properties));
}
