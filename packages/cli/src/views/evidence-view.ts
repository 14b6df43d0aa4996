import type { Evidence, SessionReport, TaskReport } from "@plangate/core";
import { describeResult } from "@plangate/core/internal";
import type { Working } from "../commands/working.ts";
import type { Spell } from "../invocation.ts";
import { nameOf, type Wording } from "../wording/wording.ts";
import type { Cell, Screen, Step } from "./screen.ts";
import {
  blocks,
  bold,
  clockTime,
  commandResult,
  commandText,
  details,
  dim,
  failsFirst,
  flagNames,
  gist,
  lines,
  noted,
  shortReason,
  someOf,
  statusCell,
} from "./words.ts";

const most = { history: 7, output: 6 };

/** One task on one screen: where it stands, the latest that the runner saw, and why it is stuck if it is. */
export function evidenceView(
  screen: Screen,
  report: SessionReport,
  task: TaskReport,
  { working, spell }: { working: Working | null; spell: Spell },
): string {
  const { id, title, status, flags, attempts, commit, files, summary, proof, removed = [], reason, evidence } = task;
  const { words } = screen;
  const isStuck = status === "blocked" || status === "failed";
  const subtasks = report.tasks.flatMap((other) => (other.parent === id ? other.id : []));
  const ago = (at: number) => words.duration((Date.now() - at) / 1000);
  const standing = words.statuses[status];
  // Folding one step would save no line.
  const earlier = evidence.length > most.history + 1 ? evidence.length - most.history : 0;
  const hasWorked = evidence.some(({ kind }) => kind !== "override");
  const steps: (Step | false)[] = [
    evidence.some((entry) => entry.kind === "turn" && entry.commit) && {
      label: words.next.taskDiff,
      command: spell("diff", id),
    },
    working
      ? { label: words.next.watch, command: spell("logs", id, "--follow") }
      : hasWorked && { label: words.next.logs, command: spell("logs", id) },
    isStuck && !report.ended && { label: words.next.tell, command: spell("tell", id, "TEXT") },
    isStuck && !report.ended && { label: words.next.retry, command: spell("task", "set", id, "pending") },
    !working && !hasWorked && { label: words.next.session, command: spell("status") },
  ];
  return blocks(
    lines(
      screen.paragraph(bold(`${id}  ${title}`)),
      screen.table(
        details(words, {
          status: statusCell(
            status,
            attempts > 0 ? words.statusAfter(standing, words.failedAttempts(attempts)) : standing,
          ),
          role: working && words.working(nameOf(words.roles, working.role), working.worker, ago(working.since)),
          folder: working?.folder,
          latest: working?.activity && noted(gist(working.activity.text), words.ago(ago(working.activity.at))),
          subtasks: someOf(words, subtasks, 20),
          summary: summary && gist(summary, 300),
          files: someOf(words, files),
          proof,
          removed: someOf(words, removed),
          flags: flagNames(words, flags).join(", "),
          [isStuck ? "kept" : "commit"]: commit?.slice(0, 12),
        }),
      ),
    ),
    lines(
      earlier > 0 && screen.paragraph(dim(words.foldedSteps(earlier)), 2),
      screen.clippedTable(
        evidence.slice(earlier).map((entry) => [dim(clockTime(entry.at)), ...historyRow(words, entry)]),
      ),
    ),
    status !== "completed" && reason && failureView(screen, reason, evidence),
    screen.steps(steps.filter((step) => step !== false)),
  );
}

/** Who, and what. */
function historyRow(words: Wording, entry: Evidence): Cell[] {
  switch (entry.kind) {
    case "command": {
      const text = `${noted(commandResult(words, entry), entry.exitCode && words.exit(entry.exitCode))}: ${commandText(words, entry.command)}`;
      return [
        words.roles.runner,
        { text, style: entry.outcome === "passed" || failsFirst(entry) ? "green" : "yellow" },
      ];
    }
    case "turn": {
      const [breach] = entry.breaches;
      return [
        entry.worker,
        breach
          ? { text: words.refused(breach), style: "red" }
          : words.said(nameOf(words.outcomes, entry.outcome), gist(entry.summary)),
      ];
    }
    case "degraded":
      return [
        entry.confirmedBy,
        words.wentWithout(entry.missingRoles.map((role) => nameOf(words.roles, role)).join(", ")),
      ];
    case "override":
      return [entry.by, words.setIt(nameOf(words.statuses, entry.status))];
  }
}

/** With the command that failed after the last turn, if one did: its first failing tests, or else the end of its output. */
function failureView(screen: Screen, reason: string, evidence: Evidence[]): string {
  const failure = evidence
    .slice(evidence.findLastIndex(({ kind }) => kind === "turn") + 1)
    .filter((entry) => entry.kind === "command")
    .findLast(({ outcome, known }) => outcome !== "passed" && !known);
  const why = (text: string) => screen.paragraph(screen.words.lastFailure(gist(text, 400)));
  if (!failure) return why(shortReason(reason));
  const output = describeResult(failure)
    .detail.split("\n")
    .filter((line) => line.trim());
  const shown = failure.tests?.failing.count ? output.slice(0, most.output) : output.slice(-most.output);
  return lines(why(reason.split("\n", 1).join("")), screen.clippedTable(shown.map((line) => [dim(line)])));
}
