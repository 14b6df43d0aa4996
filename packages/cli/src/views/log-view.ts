import type { LogEntry } from "@plangate/runtime";
import type { Cell, Screen, Style } from "./screen.ts";
import { clockTime, commandResult, commandText, count, dim, lines } from "./words.ts";

/** An entry in one line, and the text that goes below it if there is more. */
export function describeEntry({ kind, text, command }: LogEntry): { line: string; style?: Style; body?: string } {
  const first = text.trimStart().split("\n", 1)[0] ?? "";
  const body = text.trim() === first ? undefined : text;
  if (command) {
    const { outcome, purpose, exitCode } = command;
    const result = purpose ? commandResult({ outcome, purpose, flaky: false }) : outcome.replace("-", " ");
    const line = `${result}${exitCode ? ` (exit ${exitCode})` : ""}: ${commandText(command)}`;
    return { line, style: outcome === "passed" ? "green" : "yellow", body: text };
  }
  switch (kind) {
    case "brief":
      return { line: `was briefed in ${count(text.split("\n").length, "line")}`, style: "bold", body: text };
    case "message":
      return { line: `was told: ${first}`, style: "bold", body };
    case "reply":
      return { line: ["replied", gistOf(text)].filter(Boolean).join(": "), style: "bold", body: text };
    case "failure":
      return { line: `failed: ${first}`, style: "red", body };
    case "folder":
      return { line: `works in ${text}`, style: "dim" };
    default:
      return { line: text.replace(/\s+/g, " "), style: kind === "dropped" ? "yellow" : undefined };
  }
}

/** Most replies have an outcome. */
function gistOf(reply: string): string | undefined {
  return [...reply.matchAll(/"outcome": ?"([\w-]+)"/g)].at(-1)?.[1];
}

export function logEntryView(screen: Screen, entry: LogEntry, layout: { whole: boolean; namesTask: boolean }): string {
  const { line, style, body } = describeEntry(entry);
  const heading: Cell[] = [
    dim(clockTime(entry.at)),
    layout.namesTask && entry.task !== undefined ? `[${entry.task}]` : "",
    { text: entry.worker ?? "runner", style: "cyan" },
    { text: line, style },
  ];
  // Indented, so that no worker's text can pass for an entry.
  return lines(
    screen.line(heading, { clip: !layout.whole }),
    layout.whole && body?.trim() && `${screen.paragraph(body.trimEnd(), 4)}\n`,
  );
}
