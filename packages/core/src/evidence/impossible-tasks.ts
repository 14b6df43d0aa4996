import { isGlob, nameOf } from "../base/paths.ts";
import { quote } from "../base/suggest.ts";
import { makesDemands, neverWritable } from "../plan/demands.ts";
import type { Finding } from "../plan/findings.ts";
import { leafTasks } from "../plan/graph/leaves.ts";
import type { Plan, Task } from "../plan/plan.ts";
import { isFinished } from "../plan/task-status.ts";
import type { Settings } from "../settings/settings.ts";
import { isManifest } from "./manifests.ts";
import { hasInlineTests } from "./patterns.ts";
import { alternatives, namesTests } from "./scope.ts";

/** The tasks that no worker could complete within the rules that the runner holds them to. */
export function impossibleTasks(plan: Plan, settings: Settings): Finding[] {
  if (!plan.tasks.some(makesDemands)) return [];
  const leaves = leafTasks(plan);
  const awaited = new Set(leaves.flatMap(({ dependsOn }) => dependsOn));
  return leaves
    .filter((task) => makesDemands(task) && !isFinished(task.status) && task.approach !== "manual")
    .flatMap((task) => {
      const obstacle = obstacleOf(task, awaited.has(task.id), settings);
      const text = `Task ${quote(task.id)} cannot succeed: ${obstacle}`;
      return obstacle ? { code: "cannot-succeed", severity: "high", message: text, tasks: [task.id] } : [];
    });
}

function obstacleOf({ approach, breaksChecks, writes, writesAreHints }: Task, isAwaited: boolean, settings: Settings) {
  if (breaksChecks && !isAwaited) return "it may leave the checks failing, and no task depends on it to mend them.";
  if (writes.length === 0 || writesAreHints) return undefined;
  const paths = alternatives(writes);
  const path = paths.find((each) => neverWritable.test(each));
  if (path) return `no worker may change ${quote(path)}. Take it out of "writes", or make the task "manual".`;
  if (approach !== "tdd" && approach !== "tests") return undefined;

  const mayHoldTests = (each: string) =>
    namesTests(each, settings) ||
    hasInlineTests(each, settings) ||
    isGlob(each) ||
    (!nameOf(each).includes(".") && !isManifest(each));
  if (!paths.some(mayHoldTests))
    return `it must write a test, and "writes" has no place for one. Add one, or make it "direct".`;
  if (approach === "tdd" && paths.every((each) => namesTests(each, settings)))
    return `its tests must fail and then pass, and "writes" has only tests. Add the source, or make it "tests".`;
  return undefined;
}
