import { expect, test } from "vitest";
import { advanceWorker } from "./worker-status.ts";

const statuses = ["requested", "started", "completed", "failed", "blocked", "closed", "close_failed"];

function endings(history) {
  const steps = statuses.map((status) => advanceWorker(history, status)).filter((step) => "history" in step);
  return steps.length === 0 ? [history.join(" ")] : steps.flatMap((step) => endings(step.history));
}

test("a worker's life takes one of eight courses", () => {
  expect(endings([])).toEqual([
    "requested started completed closed",
    "requested started completed close_failed",
    "requested started failed closed",
    "requested started failed close_failed",
    "requested started blocked closed",
    "requested started blocked close_failed",
    "requested failed closed",
    "requested failed close_failed",
  ]);
});

test("a refusal says what may come next, and leaves the history alone", () => {
  expect(advanceWorker(Object.freeze(["requested"]), "completed")).toEqual({
    refused: "A worker cannot go from requested to completed. Expected started or failed.",
  });
});

test("a history that skipped a step cannot be continued", () => {
  expect(advanceWorker(["requested", "completed"], "closed")).toHaveProperty("refused");
  expect(advanceWorker(["constructor"], "closed")).toHaveProperty("refused");
});
