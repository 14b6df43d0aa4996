import type { LogEntry } from "@plangate/runtime";
import { nameOf, type Wording } from "../wording/wording.ts";
import type { Cell, Screen, Style } from "./screen.ts";
import { clockTime, commandResult, commandText, dim, failsFirst, lines, noted } from "./words.ts";

/** An entry in one line, and the text that goes below it if there is more. */
export function describeEntry(
  words: Wording,
  { kind, text, command }: LogEntry,
): { line: string; style?: Style; body?: string } {
  const first = text.trimStart().split("\n", 1)[0] ?? "";
  const body = text.trim() === first ? undefined : text;
  if (command) {
    const { outcome, purpose, exitCode } = command;
    const result = purpose ? commandResult(words, { outcome, purpose, flaky: false }) : words.endings[outcome];
    const line = `${noted(result, exitCode && words.exit(exitCode))}: ${commandText(words, command)}`;
    return { line, style: outcome === "passed" || failsFirst(command) ? "green" : "yellow", body: text };
  }
  switch (kind) {
    case "brief":
      return { line: words.briefed(text.split("\n").length), style: "bold", body: text };
    case "message":
      return { line: words.wasTold(first), style: "bold", body };
    case "reply":
      return {
        line: [words.replied, nameOf(words.outcomes, gistOf(text))].filter(Boolean).join(": "),
        style: "bold",
        body: text,
      };
    case "failure":
      return { line: `${words.endings.failed}: ${first}`, style: "red", body };
    case "folder":
      return { line: words.worksIn(text), style: "dim" };
    default:
      return { line: text.replace(/\s+/g, " "), style: kind === "dropped" ? "yellow" : undefined };
  }
}

/** Most replies have an outcome. */
function gistOf(reply: string): string {
  return [...reply.matchAll(/"outcome": ?"([\w-]+)"/g)].at(-1)?.[1] ?? "";
}

export function logEntryView(screen: Screen, entry: LogEntry, layout: { whole: boolean; namesTask: boolean }): string {
  const { line, style, body } = describeEntry(screen.words, entry);
  const heading: Cell[] = [
    dim(clockTime(entry.at)),
    layout.namesTask && entry.task !== undefined ? `[${entry.task}]` : "",
    { text: entry.worker ?? screen.words.roles.runner, style: "cyan" },
    { text: line, style },
  ];
  // Indented, so that no worker's text can pass for an entry.
  return lines(
    screen.line(heading, { clip: !layout.whole }),
    layout.whole && body?.trim() && `${screen.paragraph(body.trimEnd(), 4)}\n`,
  );
}
