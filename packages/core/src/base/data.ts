import { digest } from "./digest.ts";
import { isFields } from "./parsed-file.ts";

/** What plain data holds at a path of its own keys, if anything. */
export function valueAt(data: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined), data);
}

/** Without repeats, by content. */
export function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [digest(item), item])).values()];
}

/** A group's own value, also for a key such as `constructor`. */
export function fieldOf(group: unknown, key: string): unknown {
  return isFields(group) && Object.hasOwn(group, key) ? group[key] : undefined;
}

/** The data in a JSON text. Undefined for anything else. */
export function jsonOf(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The texts in a list, or the one text that stands for a list. */
export function textsOf(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}
