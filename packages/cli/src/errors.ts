import { type ErrorCode, isPlangateError } from "@plangate/core";
import { messageOf } from "@plangate/core/internal";
import { CommanderError } from "commander";
import type { Invocation } from "./invocation.ts";
import type { Step } from "./views/screen.ts";

const badInput: ErrorCode[] = [
  "invalid-usage",
  "invalid-plan",
  "invalid-settings",
  "invalid-answer",
  "unreadable-file",
  "unknown-session",
  "unknown-question",
  "unknown-task",
  "unknown-host",
  "state-damaged",
  "state-too-new",
];

export interface ErrorReport {
  code: ErrorCode;
  message: string;
  file: string | null;
  line: number | null;
  exitCode: 1 | 2;
}

export function describeError(error: unknown, helpCommand: string): ErrorReport {
  if (isPlangateError(error)) {
    const { code, message, file = null, line = null } = error;
    return { code, message, file, line, exitCode: badInput.includes(code) ? 2 : 1 };
  }
  const nowhere = { file: null, line: null };
  if (!(error instanceof CommanderError))
    return { code: "crashed", message: messageOf(error), ...nowhere, exitCode: 1 };
  const problem = error.code === "commander.help" ? "Name one of the commands." : sentence(error.message);
  return { code: "invalid-usage", message: `${problem} See: ${helpCommand}`, ...nowhere, exitCode: 2 };
}

/** What to type after an error, where its code is enough to tell. */
export function remedyOf(
  code: ErrorCode,
  { spell, spellWithout }: Pick<Invocation, "spell" | "spellWithout">,
): Step | undefined {
  switch (code) {
    case "invalid-plan":
    case "invalid-settings":
      return { label: "Once it is corrected, try again", command: spellWithout() };
    case "unknown-session":
    case "session-unfinished":
    case "session-ended":
      return { label: "See the sessions", command: spell("list") };
    case "unknown-host":
    case "not-installed":
    case "not-logged-in":
      return { label: "See which hosts are ready", command: spell("doctor") };
    default:
      return undefined;
  }
}

/** Commander writes `error: unknown option '--x'`, with any suggestion in brackets on a second line. */
function sentence(message: string): string {
  const text = message.replace(/^error: /, "").replace(/\n\((.*)\)$/, ". $1");
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}
