import { z } from "zod";
import { SettingsSchema } from "./settings.ts";

/** What a setting may look like as it is written: the little of JSON Schema that the settings need. */
export interface Shape {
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
export function shapesAt(path: readonly PropertyKey[]): Shape[] {
  root ??= z.toJSONSchema(SettingsSchema, { io: "input" }) as Shape;
  const forms = (shape?: Shape): Shape[] => (shape ? (shape.anyOf?.flatMap(forms) ?? [shape]) : []);
  const child = ({ items, properties = {}, additionalProperties }: Shape, key: PropertyKey) =>
    typeof key === "number"
      ? items
      : additionalProperties || Object.entries(properties).find(([name]) => name === key)?.[1];
  return path.reduce((shapes, key) => shapes.flatMap((shape) => forms(child(shape, key))), [root]);
}

export function keysAt(path: readonly PropertyKey[]): string[] {
  return shapesAt(path).flatMap(({ properties = {} }) => Object.keys(properties));
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
