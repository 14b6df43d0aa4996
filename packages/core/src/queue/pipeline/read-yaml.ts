import { fieldOf } from "../../base/data.ts";
import type { Fields } from "../../base/parsed-file.ts";
import { parseYaml } from "../../formats/parse-yaml.ts";
import { topLevel } from "./merge-yaml.ts";
import type { ProjectFiles } from "./project-files.ts";

/** A missing file has no keys. Throws `unreadable-file` for a broken one. */
export async function readYaml(files: ProjectFiles, path: string): Promise<Fields> {
  return topLevel(parseYaml((await files.read(path)) ?? "", path).value, path);
}

export function valueAt(data: unknown, dottedKey: string): unknown {
  return dottedKey.split(".").reduce(fieldOf, data);
}

/** The texts in a list, or the one text that stands for a list. */
export function textsOf(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}
