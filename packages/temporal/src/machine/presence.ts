import { randomUUID } from "node:crypto";
import type { Activity, Answer, Ask } from "@plangate/core";
import { orAbort, within } from "@plangate/runtime/ports";
import type { Pulse, Reply } from "../protocol.ts";

// These keep a heartbeat small enough for Temporal to hold it itself.
const mostActivities = 20;
const longestActivity = 300;
const longestCalls = 30_000;

/** What one worker says and asks, as its heartbeats show it to clients. */
export class Presence {
  readonly pulse: Pulse;
  /** The session keeps these, so they travel with the worker's closing. */
  readonly warnings: string[] = [];
  private readonly listeners = new Map<string, (answers: Answer[] | undefined) => void>();

  constructor(
    worker: Pulse["worker"],
    /** Seconds for a client to take a call, and then for its person to answer. */
    private readonly patience: { taking: number; answering: number },
  ) {
    this.pulse = { worker, activities: [], count: 0, calls: [] };
  }

  report({ kind, text }: Activity): void {
    if (kind === "warning") return void this.warnings.push(text);
    const { pulse } = this;
    pulse.activities = [...pulse.activities, { kind, text: text.slice(0, longestActivity) }].slice(-mostActivities);
    pulse.count += 1;
  }

  /** Rejects if nobody answers in time. A question is never cut short, so one that is too long gets no answer. */
  readonly ask: Ask = async (questions, { signal }) => {
    const { pulse, listeners, patience } = this;
    const id = randomUUID();
    const calls = [...pulse.calls, { id, questions }];
    if (JSON.stringify(calls).length > longestCalls) return undefined;
    pulse.calls = calls;
    let take = () => {};
    const taken = new Promise<void>((resolve) => (take = resolve));
    const answered = new Promise<Answer[]>((resolve) =>
      listeners.set(id, (answers) => {
        take();
        if (answers) resolve(answers);
      }),
    );
    try {
      await within(patience.taking, orAbort(taken, signal));
      return await within(patience.answering, orAbort(answered, signal));
    } finally {
      listeners.delete(id);
      pulse.calls = pulse.calls.filter((call) => call.id !== id);
    }
  };

  hear({ call, answers }: Reply): void {
    this.listeners.get(call)?.(answers);
  }
}
