import { randomUUID } from "node:crypto";
import type { Answer, Ask, RunEvent } from "@plangate/core";
import type { Heartbeat, WorkerAnswer } from "../protocol.ts";

/** Turns workers' heartbeats into events, and puts each of their calls to a run's `ask` once. */
export class HeartbeatListener {
  private readonly client = randomUUID();
  /** By worker, how many of its activities have been passed on. */
  private readonly heard = new Map<string, number>();
  private readonly calls = new Map<string, AbortController>();

  constructor(
    private readonly ask: Ask | undefined,
    private readonly send: (reply: WorkerAnswer) => Promise<unknown>,
    private readonly complain: (error: unknown) => void,
  ) {}

  /** Takes the heartbeats of all the workers that are under way, and gives what is new in them. */
  update(heartbeats: Heartbeat[]): RunEvent[] {
    const open = heartbeats.flatMap(({ worker, calls }) => calls.map((call) => ({ ...call, worker: worker.id })));
    // Another client has answered, or the worker has gone on.
    for (const [id, controller] of this.calls) if (!open.some((call) => call.id === id)) controller.abort();
    for (const call of open) if (!this.calls.has(call.id)) void this.take(call);

    return heartbeats.flatMap(({ worker, activities, count }) => {
      const unheard = count - (this.heard.get(worker.id) ?? 0);
      if (unheard <= 0) return [];
      this.heard.set(worker.id, count);
      return activities.slice(-unheard).map((activity) => ({ type: "worker-activity", worker, activity }) as const);
    });
  }

  abort(): void {
    for (const controller of this.calls.values()) controller.abort();
  }

  private async take({ id: call, worker, questions }: Heartbeat["calls"][number] & { worker: string }): Promise<void> {
    if (!this.ask) return;
    const controller = new AbortController();
    const { signal } = controller;
    this.calls.set(call, controller);
    const reply = (answers?: Answer[]) => this.send({ client: this.client, worker, call, answers });
    try {
      await reply();
      const answers = await this.ask(questions, { signal });
      if (!signal.aborted) await reply(answers ?? []);
    } catch (error) {
      if (signal.aborted) return;
      this.complain(error);
      await reply([]).catch(() => {});
    }
  }
}
