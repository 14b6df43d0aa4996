import { advanceTask, advanceWorker, type TaskStatus, type WorkerStatus } from "@plangate/core";
import { expect, test } from "vitest";
import { read, sectionOf } from "./pages.ts";

/** The arrows of a section's diagram, less those from its start and to its end. */
function arrowsUnder(heading: string): string[] {
  const diagrams = sectionOf("docs/architecture.md", heading).map((token) => (token.type === "code" ? token.text : ""));
  return (diagrams.join("\n").match(/\w+ --> \w+/g) ?? []).sort();
}

test("the diagram of a task's status has exactly the runner's transitions", () => {
  const statuses: TaskStatus[] = ["pending", "active", "completed", "failed", "blocked", "skipped"];
  const allowed = statuses.flatMap((from) =>
    statuses.filter((to) => "status" in advanceTask(from, to, "runner")).map((to) => `${from} --> ${to}`),
  );
  expect(arrowsUnder("Task status")).toEqual(allowed.sort());
});

test("the diagram of a worker's lifecycle has exactly its transitions", () => {
  const statuses: WorkerStatus[] = ["requested", "started", "completed", "failed", "blocked", "closed", "close_failed"];
  const after = (history: WorkerStatus[]): string[] =>
    statuses
      .filter((next) => "history" in advanceWorker(history, next))
      .flatMap((next) => [`${history.at(-1)} --> ${next}`, ...after([...history, next])]);
  expect(arrowsUnder("Worker lifecycle")).toEqual([...new Set(after(["requested"]))].sort());
});

test("the diagram of an attempt has exactly its states", () => {
  const states = /at: z\.enum\(\[(.+?)\]/s
    .exec(read("packages/core/src/execution/attempt/stage.ts"))?.[1]
    ?.match(/\w+/g);
  expect(new Set(arrowsUnder("An attempt").flatMap((arrow) => arrow.split(" --> ")))).toEqual(new Set(states));
});
