import { cleanText } from "../../base/decode-text.ts";
import { PlangateError } from "../../base/errors.ts";
import type { Fields } from "../../base/parsed-file.ts";
import { mergeYaml } from "./merge-yaml.ts";

/** The text files in a project's own folder, by their paths in it. Texts have `\n` line ends. */
export interface ProjectFiles {
  /** Nothing if no file is there. */
  read(path: string): Promise<string | undefined>;
  /** The names in a folder, in order. None if no folder is there. */
  list(folder: string): Promise<string[]>;
  /** Writes the file in one step. False, with nothing written, unless `read` would still give `expected`. */
  replace(path: string, text: string, expected: string | undefined): Promise<boolean>;
}

/** Reads and changes this very object. */
export function memoryFiles(files: Record<string, string>): ProjectFiles {
  const textOf = (path: string) => (Object.hasOwn(files, path) ? cleanText(files[path] ?? "") : undefined);
  return {
    read: async (path) => textOf(path),
    async list(folder) {
      const below = Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(below.flatMap((path) => path.slice(folder.length + 1).split("/", 1)))].sort();
    },
    async replace(path, text, expected) {
      if (textOf(path) !== expected) return false;
      files[path] = text;
      return true;
    },
  };
}

const mostRounds = 100;

/** Merges data into a YAML file as it is now. `dataFor` is asked again if someone else writes the file meanwhile. */
export async function updateYaml(
  files: ProjectFiles,
  path: string,
  dataFor: (text: string | undefined) => Fields,
): Promise<void> {
  for (let round = 0; round < mostRounds; round++) {
    const text = await files.read(path);
    const merged = mergeYaml(text, dataFor(text), path);
    if (merged === (text ?? "") || (await files.replace(path, merged, text))) return;
  }
  throw new PlangateError("state-unwritable", "Something keeps changing this file. Stop that, then run again.", {
    file: path,
  });
}
