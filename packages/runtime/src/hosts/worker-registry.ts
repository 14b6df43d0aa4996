import { realpath } from "node:fs/promises";
import { type AgentAdapter, PlangateError, type Worker, type WorkerRequest, type WorkerResult } from "@plangate/core";

/** One worker on its host, and the turn that it is on. */
export interface OpenWorker {
  /** The host's own id for it. */
  id: string;
  send(message: string): void;
  wait(signal: AbortSignal): Promise<WorkerResult>;
  close(): Promise<void>;
}

/** An adapter's open workers, and the methods of the adapter that act on them. `title` names the host in errors. */
export function workerRegistry(title: string) {
  const workers = new Map<string, Omit<OpenWorker, "send"> & Partial<OpenWorker>>();

  function find({ id }: Worker) {
    const worker = workers.get(id);
    if (worker) return worker;
    throw new PlangateError("invalid-usage", `The ${title} worker "${id}" is not open. Spawn a new one.`);
  }

  const methods: Required<Pick<AgentAdapter, "wait" | "send" | "close">> = {
    wait: async (worker, { signal }) => find(worker).wait(signal),
    send: async (worker, message) => find(worker).send?.(message),
    async close({ id }) {
      await workers.get(id)?.close();
      workers.delete(id);
    },
  };

  return {
    methods,
    add(worker: ReturnType<typeof find>): Worker {
      workers.set(worker.id, worker);
      return { id: worker.id };
    },
    /** One promise for each worker. */
    closeAll: () => [...workers.keys()].map((id) => methods.close({ id })),
  };
}

/** The request, with the real path of its folder. */
export async function withRealFolder(request: WorkerRequest): Promise<WorkerRequest> {
  const cwd = await realpath(request.cwd).catch((cause) => {
    throw new PlangateError("invalid-usage", `The worker's folder ${request.cwd} does not exist.`, { cause });
  });
  return { ...request, cwd };
}
