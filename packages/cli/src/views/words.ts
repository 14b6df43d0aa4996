import type { Command, Evidence, SessionStatus, TaskStatus } from "@plangate/core";
import { plainLine } from "@plangate/core/checking";
import { nameOf, type Wording } from "../wording/wording.ts";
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

export function statusCell(status: TaskStatus | SessionStatus, text: string): Cell {
  return { text, style: styles[status] };
}

/** A run that Ctrl-C ended can go on, so it does not read as cancelled. */
export function statusWord({
  status,
  code,
}: {
  status: SessionStatus;
  code: string | null;
}): SessionStatus | "stopped" {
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

/** On this machine's clock, such as `14:05:09`. */
export const clockTime = (at: number): string => new Date(at).toTimeString().slice(0, 8);

/** The first few, and how many more there are. */
export function someOf(words: Wording, items: string[], most = 6): string {
  const shown = items.slice(0, most).map(plainLine).join(", ");
  return items.length > most ? words.andMore(shown, items.length - most) : shown;
}

/** A worker's words on one line, cut at a word if they are many. */
export function gist(text: string, length = 200): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length <= length ? line : `${line.slice(0, length).replace(/ \S{0,30}$|\p{Cs}$/u, "")}…`;
}

/** The text, and after it in brackets each note that there is. */
export const noted = (text: string, ...notes: (Part | 0)[]): string =>
  [text, ...notes.flatMap((note) => (note ? `(${note})` : []))].join(" ");

export function commandText(words: Wording, { run, cwd, prints }: Command): string {
  return plainLine(noted(run, cwd && cwd !== "." && words.inFolder(cwd), prints && words.mustPrint(prints)));
}

/** How a command ended and on which tree, such as `passed on the work`. */
export function commandResult(
  words: Wording,
  { outcome, purpose, flaky }: Pick<CommandEvidence, "outcome" | "purpose" | "flaky">,
): string {
  if (failsFirst({ outcome, purpose })) return words.failsFirst;
  return noted(words.ran(words.endings[outcome], words.trees[purpose]), flaky && words.flaky);
}

/** New tests must fail before the work, so that is no fault. */
export const failsFirst = ({ outcome, purpose }: { outcome: string; purpose?: string | undefined }): boolean =>
  outcome === "failed" && purpose === "tests";

/** A reason without the command output that may follow it. Its list of breaches stays. */
export function shortReason(reason: string): string {
  const [first = "", ...rest] = reason.split("\n");
  const items = rest.every((line) => /^[- ] /.test(line)) ? rest : [];
  return [first, ...items.map((line) => line.slice(2))].join(" ");
}

/** A table's rows, one for each label that has a value. */
export function details(words: Wording, values: { [Label in keyof Wording["labels"]]?: Cell | Part }): Cell[][] {
  return Object.entries(values).flatMap(([label, value]) => (value ? [[dim(nameOf(words.labels, label)), value]] : []));
}

export const flagNames = (words: Wording, flags: string[]): string[] => flags.map((flag) => nameOf(words.flags, flag));
