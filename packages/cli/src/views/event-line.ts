import type { RunEvent, WorkerRecord } from "@plangate/core";
import type { Unit } from "@plangate/core/internal";
import { nameOf, type Wording } from "../wording/wording.ts";
import type { Cell, Style } from "./screen.ts";
import { commandResult, commandText, dim, flagNames, leavesOf, shortReason } from "./words.ts";

/**
 * What an event leaves in the log, if anything. A live display shows workers by itself, and what a worker says of its
 * own work is left to the results that follow. `failures` has the last reason that the log gave for each task.
 */
export function eventLine(
  words: Wording,
  event: RunEvent,
  { live, unit = "task", failures }: { live: boolean; unit?: Unit; failures?: Map<string, string | undefined> },
): Cell | undefined {
  const about = (task: string, text: string, style?: Style): Cell => ({ text: `[${task}] ${text}`, style });
  const aboutWorker = ({ task, role }: WorkerRecord, say: (worker: string) => string, style: Style) => {
    const name = nameOf(words.roles, role);
    return task === undefined ? about(name, say(words.worker()), style) : about(task, say(words.worker(name)), style);
  };

  switch (event.type) {
    case "run-started":
      return dim(words.session(event.session));
    case "plan-proposed":
      return words.planned(leavesOf(event.plan.tasks).length, unit);
    case "plan-approved":
      return "person" in event.by ? words.approvedBy(event.by.person) : words.approvedByPolicy(event.by.policy);
    case "notice-given":
      return event.text;
    case "worker-started":
      return live ? undefined : aboutWorker(event.worker, words.workerStarted, "dim");
    case "worker-closed": {
      const { error } = event.worker;
      return error && aboutWorker(event.worker, (worker) => words.workerFailed(worker, error.message), "yellow");
    }
    case "task-started":
      return about(event.task.id, words.taskStarted(event.task.title));
    case "evidence-recorded": {
      const { task, evidence } = event;
      if (evidence.kind !== "command") return undefined;
      return about(task.id, `${commandResult(words, evidence)}: ${commandText(words, evidence.command)}`, "dim");
    }
    case "attempt-failed": {
      const { id, attempts, reason = "" } = event.task;
      return about(id, words.attemptFailed(attempts, shortReason(reason)), "yellow");
    }
    case "task-completed": {
      const { id, flags, proof } = event.task;
      return about(
        id,
        [[words.statuses.completed, ...flagNames(words, flags)].join(", "), proof].filter(Boolean).join(": "),
        "green",
      );
    }
    case "task-blocked": {
      const { id, reason } = event.task;
      const isNews = reason && failures && failures.get(id) !== reason;
      return about(id, words.statuses.blocked + (isNews ? `: ${shortReason(reason)}` : ""), "red");
    }
    case "task-skipped":
      return about(event.task.id, words.statuses.skipped);
    default:
      return undefined;
  }
}
