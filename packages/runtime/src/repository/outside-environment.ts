import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { pythonEnvironment, shellWords } from "@plangate/core/internal";
import type { Environment } from "../git/git.ts";
import { orUndefined } from "../process/system-error.ts";

const { marks, interpreters, managers, choosesBase, reachesOut } = pythonEnvironment;
const onlyReads = /^(?:grep|rg|echo|printf|test|\[|ls|cat)$/;

/**
 * The result for a command that must not run, since it names an environment outside the checkout. It could install
 * into that one, and would import the user's source from it. No variable can redirect either.
 */
export function refuseOutside(run: string, top: string, folder: string, env: Environment) {
  const expanded = run
    .replace(/(?<=^|[\s=:])~(?=\/)/g, "$HOME")
    .replace(/\$\{?(?!PATH\b)(\w+)\}?|%(\w+)%/g, (all, name, other) => env[name ?? other] ?? all)
    .replaceAll(sep, "/");
  const outside = namedIn(expanded, join(dirname(top), sep), folder);
  if (outside === undefined) return undefined;
  const tail = "It was not run, since it names an environment outside the checkout.";
  return { outcome: "not-found" as const, exitCode: null, tail, outside };
}

function namedIn(line: string, own: string, start: string): string | undefined {
  for (const { words, folder } of shellWords(line).commands) {
    if (onlyReads.test(words[0] ?? "")) continue;
    const text = words.map((word) => word.replace(/\s/g, "_")).join(" ");
    const manager = reachesOut.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
    if (manager) return manager;
    const named = words
      .flatMap((word) => word.split(/=|:(?!\/)|(?<=..):/))
      .filter((word) => word.includes("/") && !word.startsWith("//"))
      .find((word) => {
        const path = resolve(start, folder, word);
        return !path.startsWith(own) && (isEnvironment(path) || (!choosesBase.test(text) && runsPython(path)));
      });
    // The line may hold another in quotes, as after `sh -c`.
    const quoted = words.filter((word, index) => /^-\w*c$/.test(words[index - 1] ?? "") && word !== line);
    const found = named ?? quoted.map((word) => namedIn(word, own, resolve(start, folder))).find(Boolean);
    if (found) return found;
  }
  return undefined;
}

const holdsPrograms = (folder: string) => /^(?:bin|Scripts)$/.test(basename(folder));

function isEnvironment(path: string): boolean {
  return marks.some((mark) => existsSync(join(holdsPrograms(path) ? dirname(path) : path, mark)));
}

function runsPython(path: string): boolean {
  const stats = orUndefined(() => statSync(path));
  if (!stats?.isFile()) return false;
  if (interpreters.test(basename(path))) return true;
  if (!holdsPrograms(dirname(path)) || managers.test(basename(path)) || stats.size > 10_000) return false;
  // With a long path, pip starts its programs through the shell on the second line.
  return /^#!(?:.*\n'{3}exec)?.*python/.test(orUndefined(() => readFileSync(path, "utf8")) ?? "");
}
