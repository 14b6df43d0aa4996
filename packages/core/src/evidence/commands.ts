import { isInsideProject, normalizePath } from "../plan/paths.ts";
import type { Command } from "../plan/plan.ts";
import { codeFlags, defaultAllow, knownWords, takesValue } from "./runners.ts";
import { shellWords } from "./shell-words.ts";

export { foundNoTests, isMissingRunner } from "./failures.ts";

/**
 * Whether a command may run with no person's approval. An entry of `allow` matches by whole leading words, and a `*`
 * stands for a word or its rest. The entry `default` is the built-in list, and `*` alone allows everything.
 */
export function isAllowed(command: string, allow: string[] | undefined): boolean {
  const entries = allow ?? ["default"];
  if (entries.includes("*")) return true;
  const configured = entries.filter((entry) => entry !== "default").flatMap((entry) => shellWords(entry).commands);
  const builtIn = entries.includes("default") ? defaultAllow : [];
  const { commands, plain } = shellWords(command);
  return (
    plain &&
    commands.every(
      (words) =>
        configured.some((entry) => fits(words, entry)) ||
        builtIn.some((entry) => fits(words, entry) && isOrdinary(words)),
    )
  );
}

/** The words start with the entry, and what they add to it runs no other code. */
function fits(words: string[], entry: string[]): boolean {
  const leads = entry.every((expected, index) => {
    const word = words[index];
    if (word === expected) return true;
    const setsVariable = index === 0 && word?.includes("=");
    return expected.endsWith("*") && !setsVariable && word?.startsWith(expected.slice(0, -1));
  });
  if (!leads) return false;
  const runners = words.slice(0, entry.length).map(programOf);
  const refused = codeFlags.filter(([runner]) => runners.some((name) => runner.test(name)));
  const spelledOut = withValues(entry);
  return withValues(words)
    .filter((word) => !spelledOut.includes(word))
    .every((word) => !mayBecomeFlag.test(word) && !refused.some(([, flag]) => flag.test(word)));
}

/** A glob or braces that the shell could expand to a flag. */
const mayBecomeFlag = /^-[^=]*[{*?[]|^(?=\{).*[{,}]-/;

/** The command stays inside the project, and asks a general build tool for nothing but tests, lint or a build. */
function isOrdinary([program = "", ...rest]: string[]): boolean {
  const known = knownWords.find(([runner]) => runner.test(programOf(program)))?.[1];
  // What follows `--` goes to the script.
  const own = program === "npm" && rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
  const leaves = rest.some((word) => /(?:^(?:-\w)?|[={,])[/~]|(?:^(?:-\w)?|[={,/])\.\.(?:$|[/,}])/.test(word));
  return !leaves && (!known || withValues(own).every((word) => known.test(word)));
}

function withValues(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const isValue = takesValue.test(joined.at(-1) ?? "") && !word.startsWith("-");
    joined.push(isValue ? `${joined.pop()}=${word}` : word);
  }
  return joined;
}

function programOf(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1);
}

/** The files, folders and globs in the project that a command seems to name. They need not exist. */
export function namedPaths({ run, cwd = "." }: Command): string[] {
  let folder = cwd;
  const paths = shellWords(run).commands.flatMap((words) => {
    if (words[0] === "cd") folder = `${folder}/${words[1] ?? ""}`;
    return pathsIn(withValues(words))
      .filter((path) => !/^(?:[/~]|\w+:)/.test(path))
      .map((path) => normalizePath(`${folder}/${path}`));
  });
  return [...new Set(paths)].filter((path) => isInsideProject(path) && path !== "." && path !== "");
}

/** After one of these, a word as plain as `tests` is a path too. */
const takesPaths = /^(?:--test|pytest|discover|vitest|jest|mocha|eslint|mypy|ruff|flake8)$/;

function pathsIn(words: string[]): string[] {
  const [program = ""] = words;
  const isPython = words.some((word) => /^python[\d.]*$/.test(programOf(word)));
  const namesModules =
    isPython && words.some((word, index) => /^(?:-m unittest|manage\.py test)$/.test(`${words[index - 1]} ${word}`));
  const runner = words.findIndex((word) => takesPaths.test(word));
  return words.flatMap((word, index) => {
    const previous = words[index - 1] ?? "";
    if (index === 0) return word.includes("/") ? [word] : [];
    if (program === "cargo") {
      const name = previous === "--test" ? word : /^--test=(.+)/.exec(word)?.[1];
      if (name) return [`tests/${name}.rs`];
    }
    if (word.startsWith("-")) return /^--(?:config|project|manifest-path)=(.+)/.exec(word)?.slice(1) ?? [];
    const isModule = /^\w+(?:\.\w+)*$/.test(word) && !word.endsWith(".py");
    if (isModule && isPython && previous === "-m" && word.includes(".")) return [moduleFile(word)];
    if (isModule && namesModules && runner < 0 && /^test|\.test/.test(word) && previous !== "manage.py") {
      return [word === "test" || word === "tests" ? word : moduleFile(word)];
    }
    const path = word.replace(/::.*|\/\.\.\.$|:\d+$/s, "");
    const isValue = /^(?:-[tmgn]|--(?!test$).+)$/.test(previous);
    const isOperand = runner >= 0 && index > runner && !isValue && !/^(?:run|check|format)$/.test(word);
    return isOperand || path !== word.replace(/:.*/s, "") || /\/|\.[a-z*]\w*$/.test(path) || word.endsWith("/...")
      ? [path]
      : [];
  });
}

/** `tests.test_api.ApiTest.test_get` is in `tests/test_api.py`. */
function moduleFile(name: string): string {
  return `${name.replace(/\.[A-Z].*/, "").replaceAll(".", "/")}.py`;
}
