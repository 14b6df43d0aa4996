import { expandBraces } from "../base/glob.ts";
import { isInsideProject, normalizePath } from "../base/paths.ts";
import { shellWords, withValues } from "../base/shell-words.ts";
import type { Command } from "../plan/plan.ts";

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

/** After one of these, a word as plain as `tests` is a path too. */
const takesPaths = /^(?:--test|pytest|discover|vitest|jest|mocha|eslint|mypy|ruff|flake8)$/;

function pathOf(word: string, before: string[]): string | undefined {
  const previous = before.at(-1);
  if (previous === undefined) return word.includes("/") && !word.includes("=") ? word : undefined;
  if (before[0] === "cargo") {
    const name = previous === "--test" ? word : /^--test=(.+)/.exec(word)?.[1];
    return name && `tests/${name}.rs`;
  }
  if (word.startsWith("-")) return /^(?:--config|--project|-p(?==.*\.json$))=(.+)/.exec(word)?.[1];

  const line = before.join(" ");
  const isModule = /^\w+(?:\.\w+)*$/.test(word) && !word.endsWith(".py");
  const isRunAsModule = /\bpython[\d.]* -m$/.test(line) && word.includes(".");
  const isRunAsTests = /-m unittest\b/.test(line) && ![word, ...before].includes("discover");
  if (isModule && (isRunAsModule || isRunAsTests)) return moduleFile(word);

  const path = word.replace(/::.*|\/\.\.\.$|:\d+$/s, "");
  const isValue = /^(?:-[tmgn]|--(?!test$).+)$/.test(previous);
  const isOperand = before.some((other) => takesPaths.test(other)) && !isValue && !/^(?:run|check|format)$/.test(word);
  return isOperand || word.includes("/") || /\.[a-z*]\w*$/.test(path) ? path : undefined;
}

/** `tests.test_api.ApiTest.test_get` is in `tests/test_api.py`. */
function moduleFile(name: string): string {
  return /^tests?$/.test(name) ? name : `${name.replace(/\.[A-Z].*/, "").replaceAll(".", "/")}.py`;
}
