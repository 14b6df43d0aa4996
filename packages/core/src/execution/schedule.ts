import { pathsOverlap } from "../base/paths.ts";
import { approachOf, writablePaths } from "../evidence/scope.ts";
import { pool } from "../kernel/group.ts";
import type { Job } from "../kernel/job.ts";
import { until } from "../kernel/job.ts";
import type { Table } from "../kernel/records.ts";
import { need, type Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { runTable } from "../kernel/tables.ts";
import type { Task } from "../plan/plan.ts";
import { isFinished, isStuck } from "../plan/task-status.ts";
import { baseRunTable } from "../session/checks.ts";
import { amended, commandDigest, sessionLeaves } from "../session/leaves.ts";
import { isPaused, replanningTable, undoTable } from "../session/steering.ts";
import { recordOf, taskTable } from "../session/task-record.ts";
import { attempt } from "./attempt/attempt.ts";
import { baseRun, commandsHaveStarted, isUntried, unrunChecks } from "./checks/base-run.ts";
import { awaitsFix, fixesFailingTests } from "./failing-tests.ts";
import { settleRequest } from "./requests.ts";
import { selection } from "./selection.ts";

/**
 * Runs tasks until none can start. A member of the pool is `task:<id>`, an attempt, `ask:<id>`, a question that a
 * task waits on, or `checks`, the base run. The last two take up no place, so they never hold back other work.
 */
export function runTasks(session: Session): Job<null> {
  const { records } = session;
  const leaves = sessionLeaves(records);
  return pool(
    (running, { disturbed, draft }) => {
      const hasNews =
        disturbed ||
        [taskTable, baseRunTable, replanningTable, undoTable].some(
          (table: Table<unknown>) => draft.changed(table).size > 0,
        );
      if (!hasNews && running.length > 0) return running;
      const members = choose(session, new Set(running));
      // An empty pool would end the execution.
      if (members.length === 0 && isPaused(records)) return ["paused"];
      const awaitsChecks =
        members.length + running.filter((key) => key !== "paused").length > 0 &&
        (isUntried(records) || unrunChecks(records).length > 0);
      if (!awaitsChecks) return members;
      return ["checks", ...members.filter((key) => commandsHaveStarted(records) || running.includes(key))];
    },
    (key) => {
      if (key === "checks") return baseRun({});
      if (key === "paused") return until(() => !isPaused(records));
      const task = leaves.get(key.slice(key.indexOf(":") + 1)) as Task;
      const { request } = recordOf(records, task);
      return request ? settleRequest(amended(records, task), request) : attempt(task);
    },
  );
}

function choose(session: Session, running: Set<string>): string[] {
  const { records, settings } = session;
  const isSelected = selection(session);
  const working: Task[] = [];
  const retrying: Task[] = [];
  const waiting: Task[] = [];
  const questions = new Map<string, string>();
  let halted = false;

  for (const task of sessionLeaves(records).values()) {
    const { status, request } = records.get(taskTable, task.id) ?? { status: task.status, request: undefined };
    if (request) {
      const topic = request.kind === "baseline" ? commandDigest(request.command) : `task:${task.id}`;
      if (!questions.has(topic) || running.has(`ask:${task.id}`)) questions.set(topic, `ask:${task.id}`);
    } else if (running.has(`task:${task.id}`)) {
      // Any other status is a person's, and stops the attempt.
      if (status === "active") working.push(task);
    } else if (status === "active") retrying.push(task);
    else if (status === "pending") waiting.push(task);
    halted ||= settings.stopOnBlocked && isStuck(status);
  }
  if (halted) questions.clear();

  const places = Math.max(1, settings.concurrency - need(records, runTable).unclosed);
  const pathsOf = (task: Task): string[] => writablePaths(amended(records, task));
  const taken = working.flatMap(pathsOf);
  const candidates = halted || isPaused(records) ? retrying : [...retrying, ...waiting];
  for (const task of [...candidates.filter((candidate) => fixesFailingTests(records, candidate)), ...candidates]) {
    if (working.length >= places) break;
    if (!isReady(records, task) || !isSelected(task) || holdOn(session, task)) continue;
    if (working.includes(task) || awaitsFix(records, task, () => working)) continue;
    const paths = pathsOf(task);
    if (paths.some((path) => taken.some((other) => pathsOverlap(path, other)))) continue;
    working.push(task);
    taken.push(...paths);
  }
  return [...working.map(({ id }) => `task:${id}`), ...questions.values()];
}

export function isReady(records: Reader, task: Task): boolean {
  const leaves = sessionLeaves(records);
  return task.dependsOn.every((id) => isFinished((records.get(taskTable, id) ?? leaves.get(id))?.status ?? "pending"));
}

/** Why the runner will not start a task even when it is ready. */
export function holdOn({ records, settings, options }: Session, task: Task): "manual" | "unverified" | undefined {
  if (approachOf(task, settings) === "manual") return "manual";
  return options.requireVerified && amended(records, task).verify.length === 0 ? "unverified" : undefined;
}
