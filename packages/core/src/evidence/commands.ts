import { expandBraces } from "../base/glob.ts";
import { isInsideProject } from "../base/paths.ts";
import { programOf, type ShellCommand, shellWords, withValues } from "../base/shell-words.ts";
import type { Command } from "../plan/plan.ts";
import { gathered } from "./ecosystems/index.ts";

const defaultAllow = gathered("allowed").map((phrase) => phrase.trim().split(/ +/));
const [codeFlags, knownWords] = [gathered("codeFlags"), gathered("knownWords")];

/**
 * Whether a command may run with no person's approval. An entry of `allow` matches by whole leading words, and a `*`
 * stands for a word or its rest. The entry `default` is the built-in list, and `*` alone allows everything.
 */
export function isAllowed(command: string, allow: string[] | undefined): boolean {
  const entries = allow ?? ["default"];
  if (entries.includes("*")) return true;
  const configured = entries.filter((entry) => entry !== "default").flatMap((entry) => shellWords(entry).commands);
  const { commands, plain } = shellWords(command);
  const isListed = (part: ShellCommand) =>
    configured.some((entry) => fits(part.words, entry.words)) || (entries.includes("default") && isCommon(part));
  return plain && commands.every(isListed);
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
  const spelledOut = withValues(entry).filter((word) => !word.endsWith("*"));
  if (words.some((word) => !expandBraces(word))) return false;
  return withValues(words.flatMap((word) => expandBraces(word) ?? []))
    .filter((word) => !spelledOut.includes(word))
    .every((word) => !unknownFlag.test(word) && !refused.some(([, flag]) => flag.test(word)));
}

/** Only the shell knows which flag this expands to. */
const unknownFlag = /^-[^=]*[{*?[]|^\{/;

/** A built-in runner that stays inside the project, and is asked for nothing but tests, lint or a build. */
function isCommon({ words: [first = "", ...rest], folder }: ShellCommand): boolean {
  const program = first.replace(/^(?:\.\/)?(?:node_modules\/\.bin|\.?venv\/bin)\//, "");
  const known = knownWords.find(([runner]) => runner.test(programOf(program)))?.[1];
  // What follows `--` goes to the script.
  const own = program === "npm" && rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
  const values = rest
    .flatMap((word) => expandBraces(word) ?? [])
    .flatMap((word) => word.replace(/^-\w/, "").split("="));
  return (
    defaultAllow.some((entry) => fits([program, ...rest], entry)) &&
    withValues(own).every((word) => known?.test(word) ?? true) &&
    // In some shells, `.*` matches `..`.
    values.every((value) => !/^[/~]|(?:^|\/)\.[*?[][^/]*\//.test(value) && isInsideProject(`${folder}/${value}`))
  );
}

const suiteWord = /^(?:test|t|run|exec|vitest|jest|mocha|pytest|unittest|discover|rspec|\.|\.\/\.\.\.|-[\w-]+)$/;

/** Whether a command picks no file or test, as far as its words tell. A script by itself may be any one test. */
export function runsWholeSuite({ run }: Command): boolean {
  return shellWords(run).commands.every(
    ({ words: [program, ...rest] }) =>
      program === "cd" ||
      (!(program?.includes("/") && rest.length === 0) && rest.every((word) => suiteWord.test(word))),
  );
}
