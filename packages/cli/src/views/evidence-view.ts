import type { Evidence, SessionReport, TaskReport } from "@plangate/core";
import { describeResult } from "@plangate/core/internal";
import type { Spell } from "../invocation.ts";
import type { Cell, Screen } from "./screen.ts";
import { blocks, bold, commandResult, commandText, dim, lines, shortReason, statusCell } from "./words.ts";

const tailLines = 12;

/** What the runner saw of one task, in order. */
export function evidenceView(screen: Screen, report: SessionReport, task: TaskReport, spell: Spell): string {
  const { id, title, status, flags, attempts, commit, files, summary, proof, removed, reason, evidence } = task;
  const isStuck = status === "blocked" || status === "failed";
  const subtasks = report.tasks.flatMap((other) => (other.parent === id ? other.id : []));
  const next =
    isStuck && !report.ended
      ? { label: "Try it again", command: spell("task", "set", id, "pending") }
      : { label: "See the whole session", command: spell("status") };
  return blocks(
    lines(
      screen.paragraph(bold(`${id}  ${title}`)),
      details(screen, {
        status: statusCell(status),
        subtasks: subtasks.join(", "),
        proof,
        removed: removed?.join("\n"),
        flags: flags.join(", "),
        attempts: attempts > 0 && `${attempts} failed`,
        [isStuck ? "kept work" : "commit"]: short(commit),
        files: files.join(", "),
        summary,
      }),
    ),
    ...evidence.map((entry) => entryView(screen, report, entry)),
    evidence.length === 0 && screen.paragraph("It has no evidence."),
    status !== "completed" && reason && screen.paragraph(`The last attempt failed: ${shortReason(reason)}`),
    screen.steps([next]),
  );
}

function entryView(screen: Screen, { workers }: SessionReport, entry: Evidence): string {
  const time = dim(`${new Date(entry.at).toISOString().slice(0, 19)}Z`);
  switch (entry.kind) {
    case "command": {
      const style = entry.outcome === "passed" ? "green" : "yellow";
      const { line, detail } = describeResult(entry);
      const output = (entry.tests ? detail : entry.tail).trimEnd().split("\n");
      const cut = output.length > tailLines ? ["(--json has more)"] : [];
      return lines(
        screen.paragraph({ text: `The runner's command ${commandResult(entry)}`, style }),
        details(screen, {
          time,
          tree: short(entry.commit),
          command: commandText(entry.command),
          exit: String(entry.exitCode ?? "none"),
          tests: entry.problem ?? (entry.tests && line.slice(line.lastIndexOf("`: ")).replace(/^.*?; /, "")),
        }),
        screen.paragraph(dim([...cut, ...output.slice(-tailLines)].join("\n")), 4),
      );
    }
    case "turn": {
      const { role, worker, commit, files, outcome, summary, breaches } = entry;
      const { host, identity } = workers.find(({ id }) => id === worker) ?? {};
      return lines(
        screen.paragraph(bold(`The ${role} worker said: ${outcome}`)),
        details(screen, {
          time,
          who: host ? `${identity || worker} on ${host}` : worker,
          tree: short(commit),
          files: files.join(", "),
          summary,
        }),
        ...breaches.map((breach) => screen.paragraph({ text: `Refused: ${breach}`, style: "red" }, 2)),
      );
    }
    case "degraded":
      return lines(
        screen.paragraph(bold(`${entry.confirmedBy} went on without: ${entry.missingRoles.join(", ")}`)),
        details(screen, { time, cause: entry.cause, effect: entry.effect }),
      );
    case "override":
      return lines(screen.paragraph(bold(`${entry.by} set it to ${entry.status}`)), details(screen, { time }));
  }
}

function details(screen: Screen, values: Record<string, Cell | false | undefined>): string {
  return screen.table(Object.entries(values).flatMap(([label, value]) => (value ? [[dim(label), value]] : [])));
}

function short(commit: string | undefined): string | undefined {
  return commit?.slice(0, 12);
}
