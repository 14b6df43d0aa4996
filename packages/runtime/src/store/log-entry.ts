import type { WorkerResult } from "@plangate/core";
import {
  type CommandPurpose,
  type CommandResult,
  describeResult,
  type Mask,
  type Run,
  type RunRequest,
} from "@plangate/core/internal";

/** One thing that a worker was told or did, or that a command printed. */
export interface LogEntry {
  /** In milliseconds since the epoch. */
  at: number;
  /**
   * A worker gets a `brief`, a `folder` and any further `message`. It reports `activity`, and each turn ends in a
   * `reply` or a `failure`. A `command` is one of the runner's. `dropped` stands for entries that made room for later ones.
   */
  kind: "brief" | "folder" | "message" | "activity" | "reply" | "failure" | "command" | "dropped";
  /** Absent for planners, and for commands that belong to the whole session. */
  task?: string;
  /** As in its request, in events and in reports. */
  worker?: string;
  role?: string;
  /** For a command, the end of its output. A long text loses its middle, and says so. */
  text: string;
  command?: Pick<CommandResult, "outcome" | "exitCode"> & { run: string; cwd?: string; purpose?: CommandPurpose };
}

export type LogContent = Omit<LogEntry, "at">;

export function replyEntry(result: WorkerResult): LogContent {
  if (result.status === "failed") return { kind: "failure", text: `${result.error.message} (${result.error.code})` };
  const output = result.output === undefined ? "" : JSON.stringify(result.output, null, 2);
  // A host may give the same reply both ways.
  const isRepeated = output !== "" && result.text.replace(/\s/g, "") === output.replace(/\s/g, "");
  return { kind: "reply", text: [!isRepeated && result.text.trim(), output].filter(Boolean).join("\n\n") };
}

export function commandEntries({ evidence, startOnly, isTrial }: RunRequest, { results }: Run): LogContent[] {
  // Checks that start well are asked for again once they have all ended.
  const news = startOnly && !isTrial ? results.filter(({ outcome }) => outcome !== "passed") : results;
  const purpose = evidence?.purpose ?? (startOnly ? "baseline" : undefined);
  return news.map((result) => {
    const { command, outcome, exitCode, tail, tests } = result;
    // The end of a long output may not say which tests failed.
    const failing = tests?.failing.count && tail.startsWith("…") ? describeResult(result).detail : "";
    return {
      kind: "command",
      task: evidence?.task,
      text: [tail.trimEnd(), failing].filter(Boolean).join("\n\n"),
      command: { run: command.run, cwd: command.cwd, purpose, outcome, exitCode },
    };
  });
}

const longestText = 64_000;
const longestActivity = 1000;

/** The entry as it may be kept: masked, and then cut, so that no cut hides a secret from the mask. */
export function safeEntry(mask: Mask, entry: LogEntry): LogEntry {
  const { kind, text, command } = entry;
  return {
    ...entry,
    text: cutMiddle(mask.text(text), kind === "activity" ? longestActivity : longestText),
    ...(command && { command: { ...command, run: mask.text(command.run) } }),
  };
}

export function cutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const [start, end] = [text.slice(0, length * 0.75), text.slice(-length * 0.25)];
  return `${start.replace(/\p{Cs}$/u, "")}\n[Cut here: ${text.length - length} characters.]\n${end.replace(/^\p{Cs}/u, "")}`;
}
