// A script's entry for something that does not exist is never used, so the test would pass without trying it.
import { PlangateError } from "@plangate/core";
import {
  builtInRoles,
  builtInWorkflow,
  CommandPurposeSchema,
  closest,
  decisionKeys,
  executionRoles,
  questionKinds,
  quote,
  reviewerRoles,
} from "@plangate/core/internal";
import type { SimulateOptions } from "./simulate.ts";
import type { World } from "./world.ts";

type Script = Pick<SimulateOptions, "plan" | "roles" | "tasks" | "results" | "answers"> & { alternatives?: object };

/** The names that some runs of one workflow have shown to exist. */
export class ScriptNames {
  private readonly tasks = new Set<string>();
  private readonly roles = new Set<string>();
  private readonly taskRoles = new Set<string>(executionRoles);
  private readonly kinds = new Set<string>();
  private isBuiltIn = true;

  learn({ workflow, settings, spawns, events }: World): this {
    this.isBuiltIn = builtInWorkflow(workflow.name) !== undefined;
    for (const role of reviewerRoles(settings)) this.taskRoles.add(role);
    for (const { role, task } of spawns) (task === undefined ? this.roles : this.taskRoles).add(role);
    for (const event of events) {
      if ("question" in event) this.kinds.add(event.question.kind);
      if (event.type !== "plan-proposed") continue;
      const parents = new Set(event.plan.tasks.map(({ parent }) => parent));
      for (const { id } of event.plan.tasks) if (!parents.has(id)) this.tasks.add(id);
    }
    return this;
  }

  /**
   * Throws for the first unknown name. Until the session has completed, a planner may still add a task, and a user's
   * workflow may still show a name of its own, so only a slip for a name that the script lacks is sure.
   */
  check({ plan, roles, tasks = {}, results = {}, answers, alternatives }: Script, hasCompleted: boolean): void {
    const areTasksKnown = hasCompleted || (this.tasks.size > 0 && plan !== undefined && !roles?.plan);
    if (areTasksKnown) requireKnown({ tasks, results }, "task", [...this.tasks]);
    for (const [id, script] of Object.entries(tasks))
      requireKnown({ [`tasks.${id}`]: script }, "role", [...this.taskRoles]);
    for (const [id, trees] of Object.entries(results))
      requireKnown({ [`results.${id}`]: trees }, "tree", CommandPurposeSchema.options);

    const areAllKnown = this.isBuiltIn || hasCompleted;
    const metRoles = [...this.roles, ...this.taskRoles];
    const ourKinds = [...questionKinds, ...decisionKeys.map((key) => key.replaceAll("_", "-"))];
    requireKnown({ roles, alternatives }, "role", [...metRoles, ...builtInRoles], areAllKnown ? undefined : metRoles);
    requireKnown({ answers }, "question kind", [...this.kinds, ...ourKinds], areAllKnown ? undefined : [...this.kinds]);
  }
}

/** With `onlyNear`, an unknown name counts only if it is like one of those that has no entry of its own. */
function requireKnown(options: Record<string, object | undefined>, what: string, known: string[], onlyNear?: string[]) {
  for (const [option, entries = {}] of Object.entries(options)) {
    const names = Object.keys(entries);
    for (const name of names.filter((each) => !known.includes(each))) {
      const meant = closest(name, onlyNear?.filter((each) => !names.includes(each)) ?? known);
      if (onlyNear && !meant) continue;
      const others = [...new Set(known)].slice(0, 50).join(", ");
      const advice = meant ? `Did you mean ${quote(meant)}?` : `Remove it${others && `, or use one of: ${others}`}.`;
      throw new PlangateError("invalid-usage", `\`${option}\` names an unknown ${what}, ${quote(name)}. ${advice}`);
    }
  }
}
