import { randomUUID } from "node:crypto";
import type { Activity, Answer, Ask } from "@plangate/core";
import { oneLine, orAbort, within } from "@plangate/runtime/ports";
import type { Heartbeat, WorkerAnswer } from "../protocol.ts";

// These keep a heartbeat small enough for Temporal to hold it itself.
const mostActivities = 20;
const longestCalls = 30_000;
const mostKept = 100;

/** What one worker says and asks, as its heartbeats show it to clients. */
export class HeartbeatSource {
  readonly heartbeat: Heartbeat;
  /** The session keeps these, so they travel with the worker's closing. */
  readonly warnings: string[] = [];
  /** So does the last of its activity, for its log. */
  kept: { at: number; text: string }[] = [];
  private readonly listeners = new Map<string, (reply: WorkerAnswer) => void>();

  constructor(
    worker: Heartbeat["worker"],
    /** Seconds for a client to take a call, and for its person to answer. */
    private readonly patience: { taking: number; answering: number },
  ) {
    this.heartbeat = { worker, activities: [], count: 0, calls: [] };
  }

  report({ kind, text }: Activity): void {
    if (kind === "warning") return void this.warnings.push(text);
    const { heartbeat } = this;
    heartbeat.activities = [...heartbeat.activities, { kind, text: oneLine(text) }].slice(-mostActivities);
    heartbeat.count += 1;
    this.kept = [...this.kept, { at: Date.now(), text: oneLine(text) }].slice(-mostKept);
  }

  /** Rejects if the person does not answer in time. A question is never cut short, so one that is too long gets no answer. */
  readonly ask: Ask = async (questions, { signal }) => {
    const { heartbeat, listeners, patience } = this;
    const id = randomUUID();
    const calls = [...heartbeat.calls, { id, questions }];
    if (JSON.stringify(calls).length > longestCalls) return undefined;
    heartbeat.calls = calls;
    const takers = new Set<string>();
    let timer: NodeJS.Timeout | undefined;
    const answered = new Promise<Answer[] | undefined>((resolve) => {
      let isLate = false;
      const giveUpIfAlone = () => isLate && takers.size === 0 && resolve(undefined);
      timer = setTimeout(() => {
        isLate = true;
        giveUpIfAlone();
      }, patience.taking * 1000);
      listeners.set(id, ({ client, answers }) => {
        if (answers?.length) return resolve(answers);
        if (answers) takers.delete(client);
        else takers.add(client);
        giveUpIfAlone();
      });
    });
    try {
      return await within(patience.answering, orAbort(answered, signal));
    } finally {
      clearTimeout(timer);
      listeners.delete(id);
      heartbeat.calls = heartbeat.calls.filter((call) => call.id !== id);
    }
  };

  hear(reply: WorkerAnswer): void {
    this.listeners.get(reply.call)?.(reply);
  }
}
