import type { RunEvent, WorkerRecord } from "@plangate/core";
import type { Cell, Style } from "./screen.ts";
import { commandResult, commandText, count, dim, shortReason } from "./words.ts";

/** What an event leaves in the log, if anything. A live display shows workers by itself. */
export function eventLine(event: RunEvent, { live }: { live: boolean }): Cell | undefined {
  const about = (task: string, text: string, style?: Style): Cell => ({ text: `[${task}] ${text}`, style });
  const aboutWorker = ({ task, role }: WorkerRecord, text: string, style: Style) =>
    task === undefined ? about(role, `worker ${text}`, style) : about(task, `${role} worker ${text}`, style);

  switch (event.type) {
    case "run-started":
      return dim(`Session ${event.session}`);
    case "plan-proposed":
      return `The plan has ${count(event.plan.tasks.length, "task")}. Verdict: ${event.verdict}.`;
    case "plan-approved":
      return `Approved by ${"person" in event.by ? event.by.person : `policy (${event.by.policy})`}.`;
    case "notice-given":
      return event.text;
    case "worker-started":
      return live ? undefined : aboutWorker(event.worker, "started", "dim");
    case "worker-closed":
      return event.worker.error && aboutWorker(event.worker, `failed: ${event.worker.error.message}`, "yellow");
    case "task-started":
      return about(event.task.id, `started: ${event.task.title}`);
    case "evidence-recorded": {
      const { task, evidence } = event;
      if (evidence.kind === "turn") return about(task.id, `${evidence.role} worker said: ${evidence.outcome}`, "dim");
      if (evidence.kind !== "command") return undefined;
      return about(task.id, `${commandResult(evidence)}: ${commandText(evidence.command)}`, "dim");
    }
    case "attempt-failed":
      return about(
        event.task.id,
        `attempt ${event.task.attempts} failed: ${shortReason(event.task.reason ?? "")}`,
        "yellow",
      );
    case "task-completed":
      return about(
        event.task.id,
        [["completed", ...event.task.flags].join(", "), event.task.proof].filter(Boolean).join(": "),
        "green",
      );
    case "task-blocked":
      return about(event.task.id, "blocked", "red");
    case "task-skipped":
      return about(event.task.id, "skipped");
    default:
      return undefined;
  }
}
