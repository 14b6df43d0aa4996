import type { Evidence, SessionReport, TaskReport } from "@plangate/core";
import { describeResult } from "@plangate/core/internal";
import type { Working } from "../commands/working.ts";
import type { Spell } from "../invocation.ts";
import type { Cell, Screen, Step } from "./screen.ts";
import {
  blocks,
  bold,
  clockTime,
  commandResult,
  commandText,
  count,
  dim,
  duration,
  gist,
  lines,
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
  const isStuck = status === "blocked" || status === "failed";
  const subtasks = report.tasks.flatMap((other) => (other.parent === id ? other.id : []));
  const ago = (at: number) => duration((Date.now() - at) / 1000);
  const earlier = evidence.length - most.history;
  const hasWorked = evidence.some(({ kind }) => kind !== "override");
  const steps: (Step | false)[] = [
    evidence.some((entry) => entry.kind === "turn" && entry.commit) && {
      label: "See its change",
      command: spell("diff", id),
    },
    working
      ? { label: "Watch it", command: spell("logs", id, "--follow") }
      : hasWorked && { label: "See what its workers were told and did", command: spell("logs", id) },
    isStuck && !report.ended && { label: "Say what to do differently", command: spell("tell", id, "TEXT") },
    isStuck && !report.ended && { label: "Try it again", command: spell("task", "set", id, "pending") },
    !working && !hasWorked && { label: "See the whole session", command: spell("status") },
  ];
  return blocks(
    lines(
      screen.paragraph(bold(`${id}  ${title}`)),
      details(screen, {
        status: statusCell(status, attempts > 0 ? `${status}, after ${count(attempts, "failed attempt")}` : status),
        role: working && `${working.role} (worker ${working.worker}, for ${ago(working.since)})`,
        folder: working?.folder,
        latest: working?.activity && `${gist(working.activity.text)} (${ago(working.activity.at)} ago)`,
        subtasks: someOf(subtasks, 20),
        summary: summary && gist(summary, 300),
        files: someOf(files),
        proof,
        removed: someOf(removed),
        flags: flags.join(", "),
        [isStuck ? "kept work" : "commit"]: commit?.slice(0, 12),
      }),
    ),
    lines(
      earlier > 0 && screen.paragraph(dim(`Not listed: ${count(earlier, "earlier step")}. --json has all.`), 2),
      screen.clippedTable(
        evidence.slice(-most.history).map((entry) => [dim(clockTime(entry.at)), ...historyRow(entry)]),
      ),
    ),
    status !== "completed" && reason && failureView(screen, reason, evidence),
    screen.steps(steps.filter((step) => step !== false)),
  );
}

/** Who, and what. */
function historyRow(entry: Evidence): Cell[] {
  switch (entry.kind) {
    case "command": {
      const text = `${commandResult(entry)}${entry.exitCode ? ` (exit ${entry.exitCode})` : ""}: ${commandText(entry.command)}`;
      return ["runner", { text, style: entry.outcome === "passed" ? "green" : "yellow" }];
    }
    case "turn": {
      const [breach] = entry.breaches;
      return [
        entry.worker,
        breach ? { text: `refused: ${breach}`, style: "red" } : `said ${entry.outcome}: ${gist(entry.summary)}`,
      ];
    }
    case "degraded":
      return [entry.confirmedBy, `went on without: ${entry.missingRoles.join(", ")}`];
    case "override":
      return [entry.by, `set it to ${entry.status}`];
  }
}

/** With the command that failed after the last turn, if one did: its first failing tests, or else the end of its output. */
function failureView(screen: Screen, reason: string, evidence: Evidence[]): string {
  const failure = evidence
    .slice(evidence.findLastIndex(({ kind }) => kind === "turn") + 1)
    .filter((entry) => entry.kind === "command")
    .findLast(({ outcome, known }) => outcome !== "passed" && !known);
  const why = (text: string) => screen.paragraph(`The last attempt failed: ${gist(text, 400)}`);
  if (!failure) return why(shortReason(reason));
  const output = describeResult(failure)
    .detail.split("\n")
    .filter((line) => line.trim());
  const shown = failure.tests?.failing.count ? output.slice(0, most.output) : output.slice(-most.output);
  return lines(why(reason.split("\n", 1).join("")), screen.clippedTable(shown.map((line) => [dim(line)])));
}

function details(screen: Screen, values: Record<string, Cell | null | undefined>): string {
  return screen.table(Object.entries(values).flatMap(([label, value]) => (value ? [[dim(label), value]] : [])));
}
