import type { CommandResult } from "../ports/repository.ts";
import { gathered } from "./ecosystems/index.ts";

const [noTests, noRunner] = [gathered("noTests"), gathered("noRunner")];

/** The command failed because it found no test to run. That is not a failing test. */
export function foundNoTests(result: CommandResult): boolean {
  if (result.outcome !== "failed") return false;
  const output = plainOutput(result);
  const isPython = /\b(?:pytest|unittest)\b/.test(result.command.run) || /\bno tests ran\b/i.test(output);
  return (result.exitCode === 5 && isPython) || noTests.some((pattern) => pattern.test(output));
}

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
