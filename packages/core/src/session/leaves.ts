import { z } from "zod";
import { digest } from "../base/digest.ts";
import { matchesPath } from "../base/paths.ts";
import { isAllowed } from "../evidence/commands.ts";
import { alternatives, approachOf, namesTests, writablePaths } from "../evidence/scope.ts";
import type { ExecutionRole, TaskRole } from "../evidence/separation.ts";
import { defineTable, need, type Reader } from "../kernel/records.ts";
import type { Session } from "../kernel/session.ts";
import { planTable, runTable } from "../kernel/tables.ts";
import { leafTasks } from "../plan/graph/leaves.ts";
import type { Approach, Command, Plan, Task } from "../plan/plan.ts";
import { realTestOf } from "../plan/real-test.ts";
import { isFinished } from "../plan/task-status.ts";
import { reviewerRoles } from "../settings/roles.ts";
import type { Settings } from "../settings/settings.ts";
import { projectTable } from "./project.ts";
import { taskTable } from "./task-record.ts";

const cache = new WeakMap<Plan, Map<string, Task>>();

/** By command digest: what a person said about a command that fails before any work. */
export const baselineTable = defineTable("baseline", z.enum(["require", "ignore"]));

/** The tasks that really run, by id, longest chain first. */
export function leavesById(plan: Plan): Map<string, Task> {
  const leaves = cache.get(plan) ?? linkThroughFinished(leafTasks(plan));
  cache.set(plan, leaves);
  return leaves;
}

/** A task that a plan brings as finished still keeps what follows it behind the open tasks before it. */
function linkThroughFinished(dependenciesFirst: Task[]): Map<string, Task> {
  const leaves = new Map<string, Task>();
  const isDone = (id: string) => isFinished(leaves.get(id)?.status ?? "pending");
  for (const task of dependenciesFirst) {
    const behind = task.dependsOn
      .filter(isDone)
      .flatMap((id) => leaves.get(id)?.dependsOn.filter((other) => !isDone(other)) ?? []);
    leaves.set(
      task.id,
      behind.length > 0 ? { ...task, dependsOn: [...new Set([...task.dependsOn, ...behind])] } : task,
    );
  }
  return leaves;
}

export function sessionLeaves(records: Reader): Map<string, Task> {
  return leavesById(need(records, planTable).plan);
}

/**
 * A task as it is now to be done: with any other approach or wider scope, without the commands to ignore, and with a
 * real test that has passed, which must go on passing.
 */
export function amended(records: Reader, task: Task): Task {
  const { widened, declared = [], approach, realTest } = records.get(taskTable, task.id) ?? {};
  const ignoring = records.all(baselineTable).includes("ignore");
  if (!widened && !ignoring && !approach && !realTest) return task;
  const passed = realTestCommands(task).filter((command) => digest(command) === realTest);
  return {
    ...task,
    // A wider scope must not change the approach that was approved.
    approach: approach ?? approachOf(task, need(records, runTable).settings),
    writes: widened ? [...(task.writes.length > 0 ? task.writes : writablePaths(task)), ...widened] : task.writes,
    configures: [...task.configures, ...declared],
    verify: [
      ...task.verify.filter((command) => records.get(baselineTable, commandDigest(command)) !== "ignore"),
      ...passed,
    ],
  };
}

function realTestCommands(task: Task): Command[] {
  return [realTestOf(task)?.command ?? []].flat();
}

export function commandDigest({ run, cwd }: Command): string {
  return digest([run, cwd ?? "."]).slice(0, 16);
}

export function distinctCommands(tasks: Iterable<Pick<Task, "verify">>): Command[] {
  const commands = [...tasks].flatMap((task) => task.verify);
  return [
    ...new Map(
      commands.map((command) => [JSON.stringify([command.run, command.cwd, command.prints]), command]),
    ).values(),
  ];
}

/** The workers that a task's approach needs, in order. */
export function rolesOf(task: Task, settings: Settings): ExecutionRole[] {
  const approach = approachOf(task, settings);
  if (approach === "check" || approach === "manual") return [];
  if (settings.separation === "off") return ["implement"];
  if (approach === "tdd" || approach === "refactor") return ["test", "implement", "audit"];
  return [approach === "tests" ? "test" : "implement", "audit"];
}

/** Those, and the reviewers, who judge all that a worker does, whatever the separation. */
export function workersOf(task: Task, settings: Settings): TaskRole[] {
  const roles = rolesOf(task, settings);
  return roles.length > 0 ? [...roles, ...reviewerRoles(settings)] : [];
}

export function isWriter(role: TaskRole): role is "test" | "implement" {
  return role === "test" || role === "implement";
}

/** A `direct` task that names tests which exist goes as a `refactor`, since only a test worker may change those. */
export function approachInProject(records: Reader, task: Task): Approach {
  const { settings } = need(records, runTable);
  const approach = approachOf(task, settings);
  const patterns = approach === "direct" ? alternatives(task.writes).filter((path) => namesTests(path, settings)) : [];
  if (patterns.length === 0) return approach;
  const landed = records.all(taskTable).flatMap(({ id, files = [] }) => (id === task.id ? [] : files));
  const existing = [...(records.get(projectTable)?.tests ?? []), ...landed];
  return existing.some((file) => patterns.some((pattern) => matchesPath(pattern, file))) ? "refactor" : approach;
}

/** The plan's commands that may not run on a policy's approval. A finished task's count too: it may be reopened. */
export function unlistedCommands({ records, settings }: Session): Command[] {
  const tasks = [...sessionLeaves(records).values()];
  return distinctCommands([...tasks, { verify: tasks.flatMap(realTestCommands) }]).filter(
    ({ run }) => !isAllowed(run, settings.commands.allow),
  );
}
