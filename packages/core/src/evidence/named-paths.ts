import { expandBraces } from "../base/glob.ts";
import { isInsideProject, normalizePath } from "../base/paths.ts";
import { shellWords, withValues } from "../base/shell-words.ts";
import type { Command } from "../plan/plan.ts";
import { ecosystems, gathered } from "./ecosystems/index.ts";

/** The files and folders in the project that a command seems to name, existing or not. A glob gives its folder. */
export function namedPaths({ run, cwd = "." }: Command): string[] {
  const paths = shellWords(run).commands.flatMap(({ words, folder }) =>
    withValues(words)
      .flatMap((word, index, all) => pathOf(word, all.slice(0, index)) ?? [])
      .filter((path) => !/^(?:[/~]|\w+:)/.test(path))
      .flatMap((path) => expandBraces(path) ?? [])
      .map((path) => normalizePath(`${cwd}/${folder}/${path}`.replace(/\/[^/*?]*[*?].*/s, ""))),
  );
  return [...new Set(paths)].filter((path) => isInsideProject(path) && path !== normalizePath(cwd));
}

const takesPaths = gathered("takesPaths");

function pathOf(word: string, before: string[]): string | undefined {
  const previous = before.at(-1);
  if (previous === undefined) return word.includes("/") && !word.includes("=") ? word : undefined;
  const own = ecosystems.map((ecosystem) => ecosystem.pathOf?.(word, before)).find((path) => path !== undefined);
  if (own !== undefined) return own ?? undefined;
  if (word.startsWith("-")) return /^(?:--config|--project|-p(?==.*\.json$))=(.+)/.exec(word)?.[1];

  const path = word.replace(/::.*|\/\.\.\.$|:\d+$/s, "");
  const isValue = /^(?:-[tmgn]|--(?!test$).+)$/.test(previous);
  const isOperand =
    before.some((other) => takesPaths.includes(other)) && !isValue && !/^(?:run|check|format)$/.test(word);
  return isOperand || word.includes("/") || /\.[a-z*]\w*$/.test(path) ? path : undefined;
}
