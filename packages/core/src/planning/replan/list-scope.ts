import type { Task } from "../../plan/plan.ts";
import type { ReplanScope } from "../../plan/replan-request.ts";
import { allowed } from "./judge-proposal.ts";

// Scopes for the workflows whose planner replies with a whole new list of the remaining tasks, in place of operations.

/** The narrowest scope that allows what either does. */
export function joinScopes(first: ReplanScope = "comprehensive", second: ReplanScope = "comprehensive"): ReplanScope {
  if (first === "tasks_only") return second;
  return second === "tasks_only" || second === first ? first : "comprehensive";
}

/** What the planner is told about a scope, if it limits a list at all. */
export function listLimit(scope: ReplanScope, before: Task[]): string | undefined {
  const { structure, links } = allowed({ scope });
  if (structure) return undefined;
  const order = links ? "" : ", and what each waits for must stay";
  return `This replan, of scope ${scope}, may not add, remove, split or merge: give exactly ${before.length} in place of the unfinished ones${order}.`;
}

/** The problems of a list that goes beyond the scope. Tasks are compared by position, since their ids may change. */
export function beyondListScope(scope: ReplanScope, before: Task[], after: Task[]): string[] {
  const limit = listLimit(scope, before);
  const order = (tasks: Task[]) =>
    JSON.stringify(
      tasks.map(({ dependsOn }) => tasks.flatMap(({ id }, place) => (dependsOn.includes(id) ? place : []))),
    );
  const fits = after.length === before.length && (allowed({ scope }).links || order(after) === order(before));
  return limit && !fits ? [limit] : [];
}

/**
 * What the scopes of a person's requests allow of a planner that replies with a new list in place of the tasks
 * `before`: the `rule` for its brief, if there is any, and a `check` that gives a list's problems.
 */
export function scopeLimit(
  scopes: readonly ReplanScope[],
  before: Task[],
): { rule: string | undefined; check(after: Task[]): string[] } {
  const scope = scopes.length > 0 ? scopes.reduce((joined, next) => joinScopes(joined, next)) : "comprehensive";
  return { rule: listLimit(scope, before), check: (after) => beyondListScope(scope, before, after) };
}
