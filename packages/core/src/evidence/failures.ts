import type { CommandResult } from "../ports/repository.ts";

// Each is a whole line's start, as the runner prints it: a failing test's message may quote the same words.
const noTests = [
  /^Could not find '.*'$/m, // node --test
  /^(?:Error: )?No test(?:s| files) found\b/m, // jest, vitest, mocha, playwright
  /^(?:Error: no test specified|error: No test modules found)$/m, // the script of `npm init`, deno
  /^ERROR: (?:file or directory )?not found: /m, // pytest
  /^ImportError: Start directory is not importable/m, // unittest
  /^error: no test target named /m, // cargo
  /^(?:no packages to test|no Go files in |(?:# .*\n)?stat .*: directory not found)/m, // go
  /^\[ERROR\] .*No tests (?:matching pattern|were executed)/m, // maven
  /^> No tests found for given includes/m, // gradle
];

/** The command failed because it found no test to run. That is not a failing test. */
export function foundNoTests(result: CommandResult): boolean {
  if (result.outcome !== "failed") return false;
  const output = plainOutput(result);
  const isPython = /\b(?:pytest|unittest)\b/.test(result.command.run) || /\bno tests ran\b/i.test(output);
  return (result.exitCode === 5 && isPython) || noTests.some((pattern) => pattern.test(output));
}

const noRunner = [
  /^npm (?:error|ERR!) (?:Missing script: |enoent Could not read package\.json|could not determine executable|npx canceled)/im,
  /^\s?ERR_PNPM_(?:NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND|RECURSIVE_RUN_NO_SCRIPT|\w+\s+Command ".*" not found)/m,
  /^(?:error Command ".*" not found|Usage Error: Couldn't find a script named|error: Script not found)/m, // yarn, bun
  /^\S*sh: .*not found\n\s?ELIFECYCLE/m, // pnpm, which does not pass the exit code on
  /^\S*python[\d.]*(?:\.exe)?: No module named '?(?:pytest|nose2|coverage|tox|nox|mypy|ruff|flake8|pylint|black)\b/m,
  /^(?:error: Failed to spawn: `|Command not found: )/m, // uv, poetry
  /^error: (?:no such command: |could not find `Cargo\.toml`)/m,
  /^(?:go: (?:go\.mod file not found|cannot find main module)|pattern .* does not contain main module)/m,
  /^\[ERROR\] .*(?:MissingProjectException|there is no POM in this directory)/m,
  /^make(?:\[\d+\])?: \*\*\* (?:No rule to make target [`'][\w-]+'\.|No targets specified|.* Error 127$)/m,
];

/** The shell found the command's first word, but the runner behind it is absent. That is not a failing test. */
export function isMissingRunner(result: CommandResult): boolean {
  if (result.outcome !== "failed") return false;
  const output = plainOutput(result);
  // With no such script, pnpm runs the shell's own `test`, which fails in silence.
  const ranShellTest = /^pnpm test$/.test(result.command.run.trim()) && output.trim() === "";
  return result.exitCode === 127 || ranShellTest || noRunner.some((pattern) => pattern.test(output));
}

function plainOutput({ tail }: CommandResult): string {
  return tail.replace(/\p{Cc}\[[\d;]*m|\r/gu, "");
}
