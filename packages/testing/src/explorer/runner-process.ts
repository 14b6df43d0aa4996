import type { Commit, Question, Store } from "@plangate/core";
import { type BuiltInOperations, type Closed, sessionLeaves, taskTable } from "@plangate/core/internal";
import type { Interposer } from "../simulator/run-session.ts";
import type { ScriptedAnswer } from "../simulator/simulate.ts";
import type { Choices } from "./choices.ts";
import { missingEvidence } from "./evidence.ts";
import { sharedPath, unapprovedWriter } from "./invariants.ts";
import type { Call, Witness } from "./witness.ts";

export interface Violation {
  invariant: string;
  message: string;
}

export interface Surroundings {
  witness: Witness;
  choices: Choices;
  answer(question: Question): ScriptedAnswer;
  /** The ids of the tasks whose status a person sets. */
  overridden: string[];
  mostSteps: number;
}

type Port = (input: unknown, signal: AbortSignal) => Promise<unknown>;
const never = () => new Promise<never>(() => {});

/**
 * One runner's process, which can be slowed or killed at any port. Once dead it reaches nothing and hears nothing, so
 * none of its code runs to tidy up.
 */
export class RunnerProcess implements Interposer {
  readonly store: Store;
  /** Settles if the process dies or breaks an invariant, and so will never finish its run. */
  readonly stopped: Promise<Violation | "crashed">;
  private resolve: (why: Violation | "crashed") => void = () => {};
  private isDead = false;
  private steps = 0;
  /** What the ports are working on, and how many of their results are being held back. */
  private readonly working = new Set<Promise<unknown>>();
  private readonly held = { late: 0, last: 0 };
  /** By the event that stores it: the result that was handed over last. */
  private readonly delivered = new Map<string, string>();

  constructor(private readonly around: Surroundings) {
    const { store } = around.witness.world;
    this.stopped = new Promise((resolve) => {
      this.resolve = resolve;
    });
    this.store = {
      ...store,
      read: (session, after) => (this.isDead ? never() : store.read(session, after)),
      append: (session, commit) => this.append(session, commit),
    };
  }

  operations(operations: BuiltInOperations): BuiltInOperations {
    const watched = Object.entries(operations).map(([type, port]): [string, Port] => [
      type,
      (input, signal) => this.perform({ type, input } as Call, port as Port, signal),
    ]);
    // The driver's own timers are sleeps too, and are no work that could finish out of turn.
    const sleep: BuiltInOperations["sleep"] = (input, signal) =>
      this.isDead ? never() : operations.sleep(input, signal);
    return { ...operations, ...Object.fromEntries(watched), sleep };
  }

  answer = (question: Question): ScriptedAnswer => {
    if (this.isDead) return undefined;
    const answer = this.around.answer(question);
    const value = typeof answer === "object" ? answer.value : answer;
    if (value !== undefined) this.around.witness.answered(question, value);
    this.around.choices.log.push(`${question.kind} question: ${value ?? "no answer"}`);
    return answer;
  };

  private async append(session: string, commit: Commit): Promise<boolean> {
    const { witness, choices, overridden, mostSteps } = this.around;
    if (this.isDead) return never();
    // A runner that waits for what will never come has no port to be caught at.
    if (this.steps === 0) void witness.world.clock.idle().then(() => this.check("ends", "The runner hangs."));
    this.steps += 1;
    const step = this.delivered.get(commit.event.type) ?? commit.event.type;
    const crash = choices.choose("crashes", `storing ${step}`, { "crash-before": "before", "crash-after": "after" });
    if (crash === "before") this.stop("crashed");
    if (this.isDead) return never();

    const isCompleted = (id: string) => witness.records.get(taskTable, id)?.status === "completed";
    const open = Object.keys(commit.records.task ?? {}).filter((id) => !isCompleted(id) && !overridden.includes(id));
    const isStored = await witness.world.store.append(session, commit);
    if (isStored) witness.stored(commit);
    for (const id of open.filter(isCompleted)) {
      const wasBroughtDone = sessionLeaves(witness.records).get(id)?.status === "completed";
      if (!wasBroughtDone) this.check("evidence", missingEvidence(witness, id));
    }
    if (this.steps > mostSteps) {
      const advice =
        "If a question keeps coming back, script its answer; if the work is that long, raise `bounds.steps`.";
      this.check("ends", `The run is still going after ${mostSteps} steps. ${advice}`);
    }
    if (crash === "after") this.stop("crashed");
    return isStored;
  }

  private async perform(call: Call, port: Port, signal: AbortSignal): Promise<unknown> {
    const { witness, choices } = this.around;
    if (this.isDead) return never();
    witness.began(call);
    const name = witness.nameOf(call);
    choices.log.push(name);
    this.check("approval", unapprovedWriter(witness, call));
    this.check("paths", sharedPath(witness));
    signal.addEventListener("abort", () => witness.inFlight.delete(call));

    const work = port(call.input, signal);
    this.working.add(work);
    let result = await work.finally(() => {
      this.working.delete(work);
      witness.inFlight.delete(call);
    });
    if (this.isDead) return never();
    if (call.type === "close") {
      const error = choices.choose("workers", name, { "will-not-close": "It would not close." });
      if (error) result = { ...(result as Closed), error };
    }
    Object.assign(call, { result });
    if (!signal.aborted) this.check("approval", unapprovedWriter(witness, call));

    await this.holdBack(name);
    this.delivered.set(`${call.type}-finished`, name);
    return this.isDead ? never() : result;
  }

  /** `late` lets one other result go first, and may be chosen again. `last` waits until nothing else can go on. */
  private async holdBack(name: string): Promise<void> {
    const { choices, witness } = this.around;
    const { held } = this;
    while (!this.isDead && this.working.size + held.late + held.last > 0) {
      const delay = choices.choose("orders", `result of ${name}`, { late: "late", last: "last" } as const);
      if (!delay) return;
      held[delay] += 1;
      do {
        if (this.working.size > 0) await Promise.race(this.working).catch(() => {});
        await witness.world.clock.sleep(0);
      } while (delay === "last" && this.working.size + held.late > 0 && !this.isDead);
      held[delay] -= 1;
      if (delay === "last") return;
    }
  }

  private check(invariant: string, message: string | undefined): void {
    if (message) this.stop({ invariant, message });
  }

  private stop(why: Violation | "crashed"): void {
    if (this.isDead) return;
    this.end();
    if (why === "crashed") this.around.witness.crashed();
    this.resolve(why);
  }

  /** Drops whatever the process still has in flight. */
  end(): void {
    this.isDead = true;
    this.around.witness.world.clock.dropTimers();
  }
}
