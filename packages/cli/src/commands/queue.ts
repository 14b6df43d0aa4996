import {
  appendFeatures,
  applyQueueOperation,
  PlangateError,
  type Queue,
  type QueueOperation,
  queueGraph,
  queueRevision,
  queueTable,
  queueWorkflow,
} from "@plangate/core";
import { queueStore } from "@plangate/core/formats";
import { editEntry, queuePath } from "@plangate/core/internal";
import { loadSettings, openProject, projectFiles, refuseWorker } from "@plangate/runtime/internal";
import type { CommandOutcome, Invocation } from "../invocation.ts";
import { editView, queueView } from "../views/queue-view.ts";

export async function show(invocation: Invocation, { markdown }: { markdown?: boolean }): Promise<CommandOutcome> {
  const { queue } = await openQueue(invocation);
  return {
    exitCode: 0,
    json: queue ?? { current: null, features: [] },
    text: (screen) => (markdown && queue ? queueTable(queue) : queueView(screen, queue, invocation.spell)),
  };
}

export async function graph(invocation: Invocation): Promise<CommandOutcome> {
  const { queue } = await openQueue(invocation);
  const text = queue ? queueGraph(queue) : "";
  return { exitCode: 0, json: { graph: text }, text: (screen) => text || queueView(screen, queue, invocation.spell) };
}

/** The command that a person typed is their confirmation. */
export async function edit(invocation: Invocation, operation: QueueOperation, dryRun = false): Promise<CommandOutcome> {
  if (!dryRun) refuseWorker(invocation.env);
  const { root, store, queue } = await openQueue(invocation);
  const before = queue ?? (await emptyQueue(root, invocation));
  const result = applyQueueOperation(before, operation, dryRun ? undefined : queueRevision(before));
  if (result.status === "blocked") throw new PlangateError("invalid-usage", result.reason);
  if (!dryRun && result.changes.length > 0) {
    const write = { queue: result.queue, revision: queueRevision(queue), log: editEntry(result, Date.now()) };
    if (!(await store.writeQueue(write)))
      throw new PlangateError("session-busy", "It changed just now, so nothing was written. Try again.", {
        file: queuePath,
      });
  }
  const { status, changes, queue: after } = result;
  return {
    exitCode: 0,
    json: { status, changes, ...after },
    text: (screen) => editView(screen, result, invocation.spellWithout("--dry-run"), invocation.spell),
  };
}

export async function openQueue({ place }: Invocation) {
  const { root } = await openProject(place);
  const store = queueStore(projectFiles(root), Date.now);
  return { root, store, queue: await store.readQueue({}) };
}

async function emptyQueue(root: string, { env }: Invocation): Promise<Queue> {
  const { settings } = await loadSettings(root, {}, { workflow: queueWorkflow(), env });
  return appendFeatures(null, settings.milestones, []);
}
