import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Change, memoryStore, notify, PlangateError, type RunEvent, type SessionReport } from "@plangate/core";
import type { BuiltInOperations } from "@plangate/core/internal";
import {
  archiveTable,
  Driver,
  hasEnded,
  headTable,
  type Ledger,
  landingTable,
  need,
  type Owner,
  type Request,
  runTable,
  viewSession,
} from "@plangate/core/internal";
import { landDocuments } from "../documents/land-documents.ts";
import { projectFiles } from "../documents/project-files.ts";
import { look } from "../files/look.ts";
import { holdAdapters } from "../hosts/hold-adapters.ts";
import { sleep } from "../process/deadlines.ts";
import { isOwnerAlive, newOwner, retireOwner } from "../process/owner.ts";
import { isThisMachine } from "../process/this-machine.ts";
import { requireLandedWork } from "../project/landed-work.ts";
import { decider, hasRunner, type LocalProject, openProject, reportOf } from "../project/project.ts";
import { openRepository } from "../repository/open-repository.ts";
import { dropWarm } from "../repository/warm-checkouts.ts";
import { keepFiles } from "./keep-files.ts";
import { logCommands, loggedWorkers, openLog } from "./log-ports.ts";
import { openMachine, stopOrphans, trackingFolder } from "./machine.ts";
import { maskContext, maskPort } from "./mask-ports.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import type { LaunchOptions } from "./options.ts";
import { openTarget, setUp } from "./prepare.ts";
import { route } from "./routing.ts";
import { execFor, noteSandboxed } from "./sandboxed.ts";
import type { RunTarget } from "./target.ts";

const formats = () => import("@plangate/core/formats");

/** Gives the driver this machine's ports, runs it, and leaves nothing behind. */
export async function runLocally(
  options: LaunchOptions,
  { find, request }: { find(project: LocalProject): Promise<RunTarget>; request?: Request | undefined },
  emit: (event: RunEvent) => void,
  listenerFailed: AbortSignal,
  onStored: () => void,
): Promise<SessionReport> {
  const { rules, signal } = options;
  const person = decider(options.by);
  const stored = await openProject(options);
  const target = await find(stored);
  if (target.ledger && hasEnded(target.ledger.records)) {
    if (!request) return catchUpFiles(stored, target.ledger, target, options);
    throw new PlangateError(
      "session-ended",
      `Session ${target.ledger.session} has ended, so there is nothing to ${request.type}.`,
    );
  }
  // Verifying makes no session.
  const isTransient = request?.type === "verify" && !target.ledger;
  const project = isTransient ? { ...stored, store: memoryStore() } : stored;
  const workflow = isTransient && !target.id ? { ...target.workflow, documents: undefined } : target.workflow;
  const { setup, warnings } = await setUp(project, target, options);
  const { settings } = setup;
  const routing = await route(project.root, settings, options);
  const { ledger, changes } = await openTarget(project, target, options, { settings, request });
  const { session } = ledger;
  onStored();

  const planPaths = [...setup.planPaths, ...(workflow.documents ? [workflow.documents.folder(session)] : [])];
  const outside = () => Object.keys(workflow.documents?.renderOutside?.(viewSession(ledger.records)) ?? {});
  const machine = await openMachine(project, {
    session,
    settings,
    planPaths: () => [...planPaths, ...outside()],
    source: target.source?.path,
    env: options.env,
    exec: execFor(ledger.records, options.exec),
  });
  if (options.exec) changes.push(noteSandboxed);
  await requireLandedWork(project, ledger.records, machine.repository);
  const log = isTransient ? () => {} : await openLog(project, session, machine.secrets);
  let commands = 0;
  const repository = await openRepository({
    ...machine.repository,
    announce(started) {
      const command = { ...started, id: ++commands, run: machine.secrets.mask.text(started.run) };
      emit({ type: "command-started", command });
      return () => emit({ type: "command-ended", command });
    },
  });
  const owner = newOwner();
  const isAlive = (other: Owner) => isOwnerAlive(other) && !(options.takeOver && !isThisMachine(other));
  let running = true;
  const tell = (notice: Change) =>
    running ? driver.record("noticed", notice) : ledger.commit({ type: "noticed", at: Date.now() }, notice);
  const files = await keepFiles(project, ledger, { ...target, workflow }, { rules, tell });
  const dialog = routing.adapters.find((adapter) => adapter.askUserQuestion);
  const ask = oneAtATime(options.ask ?? dialog?.askUserQuestion?.bind(dialog), files.flush);
  const hold = holdAdapters(routing.adapters, trackingFolder(project.stateDirectory), settings.timeouts.close);
  const workers = loggedWorkers(log, machine.secrets, {
    ...{ session, settings, root: project.root },
    routeOf: (role) => routing.routeOf(role, ledger.records.get(runTable)?.settings.roles[role]?.host),
    // A checkout gets copies of the documents, so they must be up to date.
    repository: { lend: (...request) => files.flush().then(() => repository.lend(...request)) },
    ...{ track: machine.repository.track, trackShared: hold.trackShared },
    ask: setup.options.yes ? undefined : ask,
    report({ worker: id, role, task }, activity) {
      if (activity.kind === "warning") driver.record("noticed", notify(activity.text));
      else emit({ type: "worker-activity", worker: { id, role, task }, activity });
    },
  });
  const queue = async () => (await formats()).queueStore(projectFiles(project.root), Date.now);
  const operations: BuiltInOperations = {
    ...logCommands(log, maskPort(machine.secrets, repository)),
    ...workers,
    look: (input) => look(project.root, input),
    readPipeline: async (input) =>
      maskContext(machine.secrets, await (await formats()).readPipeline(projectFiles(project.root), input)),
    readQueue: async (input) => (await queue()).readQueue(input),
    writeQueue: async (input) => (await queue()).writeQueue(input),
    sleep: ({ seconds }, stop) => sleep(seconds, stop),
  };
  const driver: Driver = new Driver(ledger, {
    ...{ workflow, owner, ask, person, rules, signal, now: Date.now, isAlive },
    setup: { ...setup, planPaths, needs: routing.needs },
    changes: [...files.changes, ...changes, ...[...warnings, ...routing.warnings].map((warning) => notify(warning))],
    operations,
    taskListCalls: (update) => routing.adapters[0]?.taskListCalls?.(update) ?? [],
    begin: files.begin,
    cleanUp: async () => {
      await hold.release();
      await machine.dispose();
      await repository.dispose({ keep: !isTransient && mayRunAgain(ledger) });
    },
  });
  ledger.onCommit = (events) => {
    if (running && ledger.records.get(runTable)?.owner?.run === owner.run) files.hear(events);
    for (const event of events) emit(event);
  };
  listenerFailed.addEventListener("abort", () => driver.fail(listenerFailed.reason));

  try {
    await driver.run();
  } finally {
    running = false;
    retireOwner(owner);
    await hold.release();
  }
  await files.flush();
  if (ledger.records.get(headTable)?.ending === "completed") await landDocuments(ledger, workflow, machine.repository);
  if (!mayRunAgain(ledger)) await dropWarm(machine.repository);
  await files.end({ archive: options.yes === true });
  return reportOf(ledger);
}

/** Whether commands may still run for this session: in another run, or when its branch is finished. */
function mayRunAgain(ledger: Ledger): boolean {
  if (!hasEnded(ledger.records)) return true;
  return (
    reportOf(ledger).status === "completed" && (ledger.records.get(landingTable)?.strategy ?? "current") !== "current"
  );
}

/** An ended session's runner may have been killed before it brought the files up to date. */
async function catchUpFiles(
  project: LocalProject,
  ledger: Ledger,
  target: RunTarget,
  { yes, env, exec }: LaunchOptions,
): Promise<SessionReport> {
  await stopOrphans(project);
  const folder = target.workflow.documents?.folder(ledger.session);
  // Documents that a person has removed since are not written again.
  const hasFiles = target.source !== undefined || (folder !== undefined && existsSync(join(project.root, folder)));
  if (!ledger.records.get(runTable) || !hasFiles || hasRunner(ledger) || ledger.records.get(archiveTable))
    return reportOf(ledger);
  const tell = (change: Change) => ledger.commit({ type: "noticed", at: Date.now() }, change);
  const files = await keepFiles(project, ledger, target, { rules: [], tell });
  if (target.workflow.documents?.landing && ledger.records.get(headTable)?.ending === "completed") {
    const { settings, planPaths } = need(ledger.records, runTable);
    const machine = await openMachine(project, {
      session: ledger.session,
      settings,
      planPaths: () => planPaths,
      env,
      exec: execFor(ledger.records, exec),
    });
    await files.flush();
    await landDocuments(ledger, target.workflow, machine.repository).finally(machine.dispose);
  }
  await files.end({ archive: yes === true });
  return reportOf(ledger);
}
