import type { Task } from "@plangate/core";
import { isFinished, pathsOverlap, runTable } from "@plangate/core/internal";
import type { StoppedRun } from "../simulator/run-session.ts";
import { taskOf } from "../simulator/world.ts";
import { workerName } from "./departures.ts";
import type { Call, Witness } from "./witness.ts";

// Each check gives what is wrong, or nothing.

/** For a call as it begins, and as it ends. */
export function unapprovedWriter(witness: Witness, call: Call): string | undefined {
  const spawn = witness.spawnOf(call);
  if (!spawn || spawn.access === "read" || call.type === "close") return undefined;
  if (witness.approved.has(witness.planDigest() ?? "")) return undefined;
  const why = witness.approved.size > 0 ? "the plan has changed since it was approved" : "nobody has approved a plan";
  return `The ${workerName(spawn)} may write, but ${why}.`;
}

/** A task is running while it has an open worker or a command under way. */
export function sharedPath({ workers, inFlight, records }: Witness): string | undefined {
  const ids = new Set([
    ...[...workers.values()].map(({ spawn, state }) => (state === "open" ? spawn.task : undefined)),
    ...[...inFlight].map((call) => (call.type === "run" ? call.input.evidence?.task : undefined)),
  ]);
  const running = [...ids].flatMap((id) => taskOf(records, id) ?? []);
  const pathsOf = ({ writes, configures }: Task) =>
    writes.length + configures.length > 0 ? [...writes, ...configures] : ["**"];
  for (const [index, task] of running.entries()) {
    for (const other of running.slice(index + 1)) {
      const path = pathsOf(task).find((own) => pathsOf(other).some((theirs) => pathsOverlap(own, theirs)));
      if (path) return `Tasks ${task.id} and ${other.id} are running together, and both may write ${path}.`;
    }
  }
  return undefined;
}

export function lostWorker({ workers, calls }: Witness, run: StoppedRun): string | undefined {
  for (const [id, { spawn, state }] of workers) {
    const name = `The ${workerName(spawn)} (${id})`;
    const record = run.workers.find((worker) => worker.id === id);
    const resisted = calls.some((call) => call.type === "close" && call.input.worker === id && call.result?.error);
    if (state === "open") return `${name} was never closed.`;
    if (!record || (record.endedAt === undefined && !record.interrupted))
      return `${name} is gone, and the report does not say so.`;
    if (state === "killed" && !record.interrupted)
      return `${name} died in a crash, and is not reported as interrupted.`;
    // A runner that crashed may never have heard. The next one stops the processes itself.
    if (resisted && !record.closeError && !record.interrupted)
      return `${name} would not close, and is reported as closed.`;
  }
  return undefined;
}

export function unexplainedStop(
  witness: Witness,
  { status, code, reason, ended, tasks }: StoppedRun,
): string | undefined {
  const [call] = witness.inFlight;
  if (call) return `The run stopped with ${witness.nameOf(call)} still under way.`;
  const threw = witness.records.get(runTable)?.halt?.status === "failed";
  if (threw && (code === "crashed" || code === "invalid-workflow")) return `The workflow threw an error: ${reason}`;
  const left = tasks.find((task) => !isFinished(task.status));
  if (status === "completed" && left) return `The session is completed, but task ${left.id} is ${left.status}.`;
  const isNamed = reason && code !== "ready-to-resume" && code !== "interrupted";
  return ended || isNamed ? undefined : "The run stopped with no open question and no reason.";
}
