import { distinct } from "../../base/data.ts";
import { isPlangateError, PlangateError } from "../../base/errors.ts";
import { didYouMean, quote } from "../../base/suggest.ts";
import { orderTasks } from "../../plan/graph/order-tasks.ts";
import { definePlan, type Plan, type Task, type TaskInput } from "../../plan/plan.ts";
import { isFinished } from "../../plan/task-status.ts";
import { jointCommit, mergeFields } from "../grouping/merge-parts.ts";
import { finishedWarnings } from "./impact.ts";
import type { PlanOperation, TaskFields } from "./operation.ts";
import { rawSteps, withSteps } from "./steps.ts";

/**
 * The plan after these operations, made in order, or why it is refused: all are made or none. The tasks' statuses say
 * which are finished. Those cannot be removed, split or merged, and an update of one gives a warning.
 */
export function applyPlanOperations(
  plan: Plan,
  operations: readonly PlanOperation[],
): { plan: Plan; warnings: string[] } | { refused: string } {
  try {
    const tasks = operations.reduce((current, operation) => apply(current, operation, plan), plan.tasks);
    if (tasks.length === 0) refuse("No task would be left. Keep or add at least one.");
    const parents = new Set(tasks.map(({ parent }) => parent));
    const ids = new Set(tasks.map(({ id }) => id));
    for (const { parent } of plan.tasks) {
      if (parent !== undefined && ids.has(parent) && !parents.has(parent)) {
        refuse(`Task ${quote(parent)} would have no subtask left. Remove it too, or give it another.`);
      }
    }
    const order = orderTasks(tasks);
    if (order.findings) refuse(order.findings.map(({ message }) => message).join(" "));
    const changed = { ...plan, tasks };
    return { plan: changed, warnings: finishedWarnings(plan, changed) };
  } catch (error) {
    if (isPlangateError(error)) return { refused: error.message };
    throw error;
  }
}

/** A model may fill in any field of any operation. */
type Flat = Pick<PlanOperation, "type" | "id"> &
  TaskFields & { parts?: readonly ({ id: string } & TaskFields)[]; others?: readonly string[] };

function apply(tasks: Task[], operation: PlanOperation, original: Plan): Task[] {
  const { type, id, parts, others, ...fields }: Flat = operation;
  const create = (base: Partial<Task>, id: string, fields: TaskFields): Task => {
    const task = edit({ ...base, id, status: "pending" }, fields);
    // Even an id that has just been removed is taken: its record and evidence are another task's.
    if (task.id !== base.id && [...tasks, ...original.tasks].some((other) => other.id === task.id)) {
      refuse(`The id ${quote(task.id)} is taken. Choose another, or update that task.`);
    }
    return task;
  };
  if (type !== "split" && parts?.length) refuse(`Only a split has parts, and this is ${type} of ${quote(id)}.`);
  if (type !== "merge" && others?.length) refuse(`Only a merge has others, and this is ${type} of ${quote(id)}.`);

  switch (type) {
    case "add":
      return [...tasks, create({}, id, fields)];

    case "update": {
      const task = find(tasks, id);
      return tasks.with(tasks.indexOf(task), edit(task, fields));
    }

    case "remove": {
      const task = findReplaceable(tasks, id, "removed");
      return tasks.flatMap((other) => (other === task ? [] : rewire(other, [id], () => awaitedBy(task, other, tasks))));
    }

    case "split": {
      const task = findReplaceable(tasks, id, "split");
      if (!parts || parts.length < 2) refuse(`A split of ${quote(id)} needs two or more parts.`);
      const whole = edit({ ...task, meta: reshaped(task.meta, []) }, fields);
      const made = parts
        .map(({ id, ...own }) => create(withoutCommit(whole), id, own))
        .map((part) => ({ ...part, dependsOn: distinct([...whole.dependsOn, ...part.dependsOn]) }));
      return tasks.flatMap((other) => (other === task ? made : rewire(other, [id], () => made.map((part) => part.id))));
    }

    case "merge": {
      const ids = distinct([id, ...(others ?? [])]);
      if (ids.length < 2) refuse(`A merge into ${quote(id)} needs one or more others.`);
      const task = findReplaceable(tasks, id, "merged");
      const absorbed = ids.slice(1).map((other) => findReplaceable(tasks, other, "merged"));
      const merged = create(union(task, absorbed), id, fields);
      return tasks.flatMap((other) =>
        other === task ? merged : absorbed.includes(other) ? [] : rewire(other, ids, () => [id]),
      );
    }

    default:
      return refuse(`${quote(String(type))} is no operation. Use add, update, remove, split or merge.`);
  }
}

function edit(task: Partial<Task>, { steps, targets, ...fields }: TaskFields): Task {
  const named = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  const own = targets ? { ...task.meta, target_files: targets } : task.meta;
  const meta = steps ? withSteps(own ?? {}, steps) : own;
  return definePlan({ tasks: [{ ...task, ...named, status: task.status, meta } as TaskInput] }).tasks[0] as Task;
}

function find(tasks: Task[], id: string): Task {
  const task = tasks.find((candidate) => candidate.id === id);
  if (task) return task;
  const ids = tasks.map((candidate) => candidate.id);
  const advice = didYouMean(String(id), ids, ` Its tasks include: ${ids.slice(0, 20).join(", ")}.`);
  return refuse(`The plan has no task ${quote(String(id))}.${advice}`);
}

function findReplaceable(tasks: Task[], id: string, verb: string): Task {
  const task = find(tasks, id);
  if (isFinished(task.status)) {
    refuse(`Task ${quote(id)} is ${task.status}, so it cannot be ${verb}. Add a task that changes its result.`);
  }
  if (tasks.some(({ parent }) => parent === id)) {
    refuse(`Task ${quote(id)} has subtasks, so it cannot be ${verb}. Remove them, or give them another parent, first.`);
  }
  return task;
}

function rewire(task: Task, gone: string[], successors: () => string[]): Task {
  if (!task.dependsOn.some((id) => gone.includes(id))) return task;
  return { ...task, dependsOn: distinct(task.dependsOn.flatMap((id) => (gone.includes(id) ? successors() : id))) };
}

/** What a dependant waited for through a task: that task's dependencies, and those that only it inherits. */
function awaitedBy(task: Task, dependant: Task, tasks: Task[]): string[] {
  const shared = lineage(dependant, tasks);
  return lineage(task, tasks).flatMap((each) => (shared.includes(each) ? [] : each.dependsOn));
}

function lineage(task: Task, tasks: Task[]): Task[] {
  const upward = new Set([task]);
  for (const { parent } of upward) upward.add(tasks.find(({ id }) => id === parent) ?? task);
  return [...upward];
}

/** One task that asks for all that these did. */
function union(task: Task, absorbed: Task[]): Task {
  const stranger = absorbed.find(({ parent }) => parent !== task.parent);
  if (stranger)
    refuse(`Tasks ${quote(task.id)} and ${quote(stranger.id)} have different parents. Give them one first.`);
  const members = [task, ...absorbed];
  const gather = <Item>(pick: (member: Task) => Item[]): Item[] => distinct(members.flatMap(pick));
  const accounts = absorbed.map(({ title, description }) => (description ? `${title}: ${description}` : title));
  const meta = absorbed.reduce((joined, member) => mergeFields(joined, member.meta).merged, task.meta);
  const writesAnything = members.some(({ writes, approach }) => writes.length === 0 && approach !== "check");
  return {
    ...task,
    ...jointCommit(members),
    description: [task.description || task.title, ...accounts].join("\n\n"),
    dependsOn: gather(({ dependsOn }) => dependsOn).filter((id) => !members.some((member) => member.id === id)),
    writes: writesAnything ? [] : gather(({ writes }) => writes),
    writesAreHints: members.some(({ writesAreHints }) => writesAreHints) || undefined,
    breaksChecks: members.some(({ breaksChecks }) => breaksChecks) || undefined,
    configures: gather(({ configures }) => configures),
    verify: gather(({ verify }) => verify),
    acceptance: gather(({ acceptance }) => acceptance),
    approach: members.every(({ approach }) => approach === task.approach) ? task.approach : undefined,
    focusPaths: gather(({ focusPaths }) => focusPaths),
    artifacts: gather(({ artifacts }) => artifacts),
    techStack: gather(({ techStack }) => techStack),
    meta: reshaped(meta, members.flatMap(rawSteps)),
  };
}

/** The steps, signature and group of a task do not hold for a part of it, or for more than it. */
function reshaped(meta: Task["meta"], steps: unknown[]): Task["meta"] {
  const { context_signature: _signature, execution_group: _group, ...kept } = meta;
  return withSteps(kept, steps);
}

/** A task's message does not describe a part of it. */
function withoutCommit({ commit: _commit, ...task }: Task): Task {
  return task;
}

function refuse(reason: string): never {
  throw new PlangateError("invalid-plan", reason);
}
