import { z } from "zod";
import { bullets } from "../base/markdown.ts";
import { beside } from "../kernel/group.ts";
import { effect, type Job, until } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need, type Reader } from "../kernel/records.ts";
import { noteHeard, workerTable } from "../session/worker-record.ts";

const State = z.object({ count: z.number(), isRefused: z.boolean().optional() });
const Nothing = z.null();

/** Waits for a worker's turn, and meanwhile passes each new remark on if its host allows. */
export function withSteering<Value>(turn: Job<Value>, records: Reader, worker: string, remarks: string[]): Job<Value> {
  const { heard = 0 } = need(records, workerTable, worker);
  const steering = definePhase({
    name: "steer",
    state: State,
    result: Nothing,
    next({ count, isRefused }, { go, done }) {
      if (isRefused) return until(() => remarks.length > count).map(() => go({ count: remarks.length }));
      return effect("steer", () => ({ worker, message: remarkMessage(remarks.slice(heard, count)) })).map((isHeard) =>
        isHeard ? done(null, noteHeard(worker, count)) : go({ count, isRefused: true }),
      );
    },
  });
  return beside(turn, "steer", heard < remarks.length ? steering({ count: remarks.length }) : undefined);
}

export function remarkMessage(remarks: string[]): string {
  return `The person who approved this task has just said:\n\n${bullets(remarks)}\n\nThis comes before the task's description where they differ. Your role, paths and rules stay as they are. Change your work to fit, then end with your JSON reply as before.`;
}
