import { PlangateError, type WorkerRequest } from "@plangate/core";
import { builtInRoles, closest, executionRoles, quote } from "@plangate/core/internal";
import type { WorkerScript } from "./script.ts";

/** Throws if a task's script is for a role that never works on a task. */
export function requireTaskRoles({ tasks = {} }: WorkerScript<unknown>): void {
  for (const [id, script] of Object.entries(tasks)) {
    const role = Object.keys(script).find(
      (name) => builtInRoles.includes(name) && !executionRoles.some((own) => own === name),
    );
    if (role)
      throw new PlangateError(
        "invalid-usage",
        `\`tasks.${id}\` names ${quote(role)}, which is no role of a task's. Put it under \`roles\`.`,
      );
  }
}

/**
 * Why the script seems to have meant the last of these requests, and missed it. An adapter sees no settings, and of the
 * plan only the `listed` tasks, so it can tell only when a worker has no entry while an entry has had no worker.
 */
export function slipIn(
  { roles = {}, tasks = {} }: WorkerScript<unknown>,
  requests: WorkerRequest[],
  listed: ReadonlySet<string>,
): string | undefined {
  const { role, task, access } = requests.at(-1) as WorkerRequest;
  const own = task === undefined ? undefined : tasks[task];
  if (own?.[role]) return undefined;
  const mistake = (what: string, name: string, meant: string, entry: string) =>
    `The script names the ${what} ${quote(name)}, which no worker has had, and has nothing for ${quote(meant)}. Correct the name or, if both are meant, add \`${entry}: {}\`.`;

  const misspelt = Object.keys({ ...(!roles[role] && roles), ...own }).find(
    (name) => !builtInRoles.includes(name) && !requests.some((each) => each.role === name) && closest(name, [role]),
  );
  if (misspelt) return mistake("role", misspelt, role, role);

  if (task === undefined || own) return undefined;
  // With no script, a writer writes nothing.
  const isIdle = !roles[role] && access !== "read";
  // A planner may yet add a task, so with one only a like name counts, and not the next of a series such as IMPL-2.
  const series = (id: string) => id.replace(/\d+/g, "0");
  const mayBeAdded = (id: string) => roles.plan && (!closest(id, [task]) || series(id) === series(task));
  const isUnknown = (id: string) => listed.has(task) && !listed.has(id) && !mayBeAdded(id);
  const unused = Object.keys(tasks).filter(
    (id) => (isIdle || isUnknown(id)) && !requests.some((each) => each.task === id),
  );
  const name = closest(task, unused) ?? unused[0];
  return name && mistake("task", name, task, task);
}
