import type { Commit, Question } from "@plangate/core";
import {
  approvalTable,
  type BuiltInOperations,
  planDigest,
  planTable,
  questionTable,
  RecordSet,
  runTable,
  type Spawn,
} from "@plangate/core/internal";
import type { World } from "../simulator/world.ts";
import { workerName } from "./departures.ts";

/** What a runner asked of a port. It has a `result` once the port has done it, even if the runner never hears. */
export type Call = {
  [Type in keyof BuiltInOperations]: {
    type: Type;
    input: Parameters<BuiltInOperations[Type]>[0];
    result?: Awaited<ReturnType<BuiltInOperations[Type]>>;
  };
}[keyof BuiltInOperations];

/** What has happened in a world, as seen at its ports. The records are what the session claims. */
export class Witness {
  readonly records = new RecordSet();
  readonly calls: Call[] = [];
  /** Neither finished nor aborted. */
  readonly inFlight = new Set<Call>();
  /** `open` until the runner asks for it to be closed, or dies and takes it along. */
  readonly workers = new Map<string, { spawn: Spawn; state: "open" | "closed" | "killed" }>();
  /** The digests of the plans that were approved. */
  readonly approved = new Set<string>();
  private readonly answers = new Set<string>();

  constructor(
    readonly world: World,
    private readonly yes: boolean | undefined,
  ) {}

  began(call: Call): void {
    this.calls.push(call);
    this.inFlight.add(call);
    if (call.type === "spawn") this.workers.set(call.input.worker, { spawn: call.input, state: "open" });
    const worker = call.type === "close" && this.workers.get(call.input.worker);
    if (worker && worker.state === "open") worker.state = "closed";
  }

  crashed(): void {
    this.inFlight.clear();
    for (const worker of this.workers.values()) if (worker.state === "open") worker.state = "killed";
  }

  answered({ kind }: Question, value: string): void {
    this.answers.add(`${kind} ${value}`);
    const plan = this.planDigest();
    if (plan && approves(kind, value)) this.approved.add(plan);
  }

  wasAnswered(kind: string, value: string): boolean {
    return this.answers.has(`${kind} ${value}`);
  }

  /** A policy asks nobody, so its approval shows only in the store. It counts if the run was really unattended. */
  stored({ records }: Commit): void {
    this.records.apply(records);
    const [run, approval] = [this.records.get(runTable), this.records.get(approvalTable)];
    if (!run || !approval || !(this.yes ?? this.world.workflow.isUnattended?.(run.settings))) return;
    for (const id of Object.keys(records.question ?? {})) {
      const { kind = "", decision } = this.records.get(questionTable, id) ?? {};
      if (decision && "policy" in decision.by && approves(kind, decision.value)) this.approved.add(approval.digest);
    }
  }

  /** Worked out anew, since the stored one is a claim too. */
  planDigest(): string | undefined {
    const plan = this.records.get(planTable)?.plan;
    return plan && planDigest(plan);
  }

  /** The worker that a call is about. */
  spawnOf({ input }: Call): Spawn | undefined {
    return "worker" in input ? this.workers.get(input.worker as string)?.spawn : undefined;
  }

  nameOf(call: Call): string {
    const spawn = this.spawnOf(call);
    if (spawn) return `${call.type} (${workerName(spawn)})`;
    const evidence = call.type === "run" && call.input.evidence;
    return evidence ? `run (${evidence.purpose} of ${evidence.task})` : call.type;
  }
}

function approves(kind: string, value: string): boolean {
  return ["approval", "confirmation"].includes(kind) && ["approve", "execute"].includes(value);
}
