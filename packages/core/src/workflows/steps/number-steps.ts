import { PlangateError } from "../../base/errors.ts";
import type { Session } from "../../kernel/session.ts";
import { definePlan, type Plan, type Task } from "../../plan/plan.ts";
import type { ProposedStep } from "./outline.ts";
import { isSameAction } from "./own-list.ts";
import { hasBegun, isStuck, remainingSteps, stepsRecord } from "./steps-record.ts";

/**
 * The plan that these steps make. Once a plan has been approved, they are what remains: finished steps stay as they
 * are, a step with an earlier one's action keeps its number, and any other takes a number never used before.
 * Throws `invalid-plan`.
 */
export function planOfSteps(session: Session, steps: ProposedStep[]): Plan {
  const { goal, plan } = session;
  const [earlier, remaining] = plan && hasBegun(session) ? [plan.tasks, remainingSteps(session)] : [[], []];
  const open = new Set(remaining);
  const finished = earlier
    .filter((task) => !remaining.some(({ id }) => id === task.id))
    .map((task): Task => ({ ...task, status: "pending" }));
  let { highest } = stepsRecord(session);

  // What the next group waits for: the whole of the group before it.
  let awaited = finished.map(({ id }) => id).filter((id) => !finished.some(({ dependsOn }) => dependsOn.includes(id)));
  const tasks = groupsOf(steps).flatMap((members) => {
    const dependsOn = awaited;
    const group = members.map(({ complexity, group, cells = [], ...step }) => {
      const same = [...open].find(({ title }) => isSameAction(title, step.title));
      if (same) open.delete(same);
      // Trying a blocked step again is a change of plan, even if nothing else about it differs.
      const retry = same && isStuck(same) && { retryOf: Number(same.meta.retryOf ?? 0) + 1 };
      const meta = {
        ...(complexity && { complexity }),
        ...(group && { group }),
        ...(cells.length > 0 && { cells }),
        ...retry,
      };
      return { ...step, id: same?.id ?? String(++highest), title: same?.title ?? step.title, dependsOn, meta };
    });
    awaited = group.map(({ id }) => id);
    return group;
  });
  return definePlan({ goal, tasks: [...finished, ...tasks] });
}

/** Adjacent steps with one letter form a group, and any other step is a group of one. */
function groupsOf(steps: ProposedStep[]): ProposedStep[][] {
  const groups: ProposedStep[][] = [];
  for (const step of steps) {
    const group = step.group?.replace(/[\s–—-]/g, "").toUpperCase() || undefined;
    const place = group ? groups.findIndex(([first]) => first?.group === group) : -1;
    if (group && !/^[A-Z]$/.test(group)) {
      throw new PlangateError(
        "invalid-plan",
        `The group ${JSON.stringify(step.group)} is not one letter. Use A to Z, or none.`,
      );
    }
    if (place >= 0 && place < groups.length - 1) {
      throw new PlangateError(
        "invalid-plan",
        `Group ${group} is split. Put its steps next to each other, or give the later ones another letter.`,
      );
    }
    if (place < 0) groups.push([]);
    groups.at(-1)?.push({ ...step, group });
  }
  return groups;
}
