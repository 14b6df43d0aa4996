import type { Command, Evidence, SessionStatus, TaskStatus } from "@plangate/core";
import { figure, plainLine } from "@plangate/core/checking";
import type { Cell, Style } from "./screen.ts";

type CommandEvidence = Extract<Evidence, { kind: "command" }>;

const styles: Record<TaskStatus | SessionStatus, Style> = {
  pending: "dim",
  skipped: "dim",
  active: "cyan",
  running: "cyan",
  completed: "green",
  waiting: "yellow",
  cancelled: "yellow",
  blocked: "red",
  failed: "red",
};

export function statusCell(status: TaskStatus | SessionStatus, text: string = status): Cell {
  return { text, style: styles[status] };
}

/** A run that Ctrl-C ended can go on, so it does not read as cancelled. */
export function statusWord({ status, code }: { status: SessionStatus; code: string | null }): string {
  return code === "aborted" ? "stopped" : status;
}

export const dim = (text: string): Cell => ({ text, style: "dim" });
export const bold = (text: string): Cell => ({ text, style: "bold" });

type Part = string | false | null | undefined;

/** The parts that there are, a line each. */
export const lines = (...parts: Part[]): string => parts.filter(Boolean).join("\n");
/** The parts that there are, with a blank line between them. */
export const blocks = (...parts: Part[]): string => parts.filter(Boolean).join("\n\n");

/** A list with more rows than this runs off a screen. */
export const screenful = 30;

/** Only these run, so only these are counted. */
export function leavesOf<Task extends { id: string; parent?: string | null }>(tasks: Task[]): Task[] {
  const parents = new Set(tasks.map(({ parent }) => parent));
  return tasks.filter(({ id }) => !parents.has(id));
}

export function count(number: number, noun: string): string {
  return `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  if (hours > 0) return `${hours}h ${minutes}m`;
  return minutes > 0 ? `${minutes}m ${whole % 60}s` : `${whole}s`;
}

/** On this machine's clock, such as `14:05:09`. */
export const clockTime = (at: number): string => new Date(at).toTimeString().slice(0, 8);

/** The first few, and how many more there are. */
export function someOf(items: string[], most = 6): string {
  const more = items.length - most;
  return items.slice(0, most).map(plainLine).join(", ") + (more > 0 ? ` and ${figure(more)} more` : "");
}

/** A worker's words on one line, cut at a word if they are many. */
export function gist(text: string, length = 200): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length <= length ? line : `${line.slice(0, length).replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}

export function commandText({ run, cwd, prints }: Command): string {
  return plainLine(run + (cwd && cwd !== "." ? ` (in ${cwd})` : "") + (prints ? ` (must print ${prints})` : ""));
}

const trees: Record<CommandEvidence["purpose"], string> = {
  baseline: "before any work",
  tests: "on the new tests, before the work",
  work: "on the work",
  checks: "as a check on the work",
  merged: "after merging",
  final: "after all tasks",
};

/** How a command ended and on which tree, such as `failed on the new tests`. */
export function commandResult({
  outcome,
  purpose,
  flaky,
}: Pick<CommandEvidence, "outcome" | "purpose" | "flaky">): string {
  return `${outcome.replace("-", " ")} ${trees[purpose]}${flaky ? " (flaky)" : ""}`;
}

/** A reason without the command output that may follow it. Its list of breaches stays. */
export function shortReason(reason: string): string {
  const [first = "", ...rest] = reason.split("\n");
  const items = rest.every((line) => /^[- ] /.test(line)) ? rest : [];
  return [first, ...items.map((line) => line.slice(2))].join(" ");
}
