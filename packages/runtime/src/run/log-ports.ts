// The ports of a run, with what passes through them kept in the session's logs.
import { join } from "node:path";
import type { Repository, Spawn, Workers } from "@plangate/core/internal";
import { makePartPrivate } from "../files/private-folder.ts";
import type { Secrets } from "../project/open-secrets.ts";
import type { LocalProject } from "../project/project.ts";
import { sessionUnwritable } from "../store/file-store.ts";
import { commandEntries, type LogContent, replyEntry, safeEntry } from "../store/log-entry.ts";
import { logWriter } from "../store/log-files.ts";
import { type LocalWorkerOptions, wholeBrief } from "./local-workers.ts";
import { maskedWorkers } from "./mask-ports.ts";

type Log = (entry: LogContent) => void;

export async function openLog({ stateDirectory }: LocalProject, session: string, { mask }: Secrets): Promise<Log> {
  // Beside a store of the caller's own, nothing else has made this folder.
  await makePartPrivate(join(stateDirectory, "sessions")).catch((cause) =>
    Promise.reject(sessionUnwritable(stateDirectory, cause)),
  );
  const write = logWriter(stateDirectory, session);
  return (entry) => write(safeEntry(mask, { at: Date.now(), ...entry }));
}

export function logCommands<Port extends Repository>(log: Log, repository: Port): Port {
  const run: Repository["run"] = async (request, signal) => {
    const result = await repository.run(request, signal);
    for (const entry of commandEntries(request, result)) log(entry);
    return result;
  };
  return { ...repository, run };
}

/** As `maskedWorkers`. */
export function loggedWorkers(log: Log, secrets: Secrets, options: LocalWorkerOptions): Workers {
  const known = new Map<string, Pick<Spawn, "task" | "role">>();
  const note = (worker: string, entry: LogContent) => log({ ...known.get(worker), worker, ...entry });
  const workers = maskedWorkers(secrets, {
    ...options,
    repository: {
      async lend(loan, signal) {
        const checkout = await options.repository.lend(loan, signal);
        note(loan.name, { kind: "folder", text: checkout.cwd });
        return checkout;
      },
    },
    report(spawn, activity) {
      note(spawn.worker, { kind: "activity", text: activity.text });
      options.report(spawn, activity);
    },
  });
  return {
    ...workers,
    async spawn(spawn, signal) {
      const { worker, task, role } = spawn;
      known.set(worker, { task, role });
      note(worker, { kind: "brief", text: wholeBrief(options, spawn) });
      const spawned = await workers.spawn(spawn, signal);
      if ("error" in spawned) note(worker, replyEntry({ status: "failed", ...spawned }));
      return spawned;
    },
    async wait(input, signal) {
      if (input.message !== undefined) note(input.worker, { kind: "message", text: input.message });
      const result = await workers.wait(input, signal);
      const isStopped = signal.aborted && result.status === "failed";
      note(input.worker, isStopped ? { kind: "failure", text: "It was stopped." } : replyEntry(result));
      return result;
    },
    async steer(input, signal) {
      const isHeard = await workers.steer(input, signal);
      if (isHeard) note(input.worker, { kind: "message", text: input.message });
      return isHeard;
    },
  };
}
