import { z } from "zod";
import { matchesPath, nameOf } from "../../base/paths.ts";
import { cannotStart } from "../../evidence/lacks.ts";
import { isManifest } from "../../evidence/manifests.ts";
import { namedPaths } from "../../evidence/named-paths.ts";
import { isTestAsset } from "../../evidence/patterns.ts";
import { namedFiles, writablePaths } from "../../evidence/scope.ts";
import { effect } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { message, render } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { CommandResultSchema } from "../../ports/repository.ts";
import { rolesOf } from "../../session/leaves.ts";
import { recordOf } from "../../session/task-record.ts";
import { analysisOf } from "../analysis-task.ts";
import { failureFault, provedTasks } from "./check-project.ts";
import { reopen } from "./end-checks.ts";

/**
 * For a command that was to pass once `tasks` were done, and does not. Opens again the one most likely to mend it, and
 * gives false if none could, or all have had their tries.
 */
export const repairUnmet = definePhase({
  name: "repair-unmet",
  state: z.object({ commit: z.string(), failure: CommandResultSchema, tasks: z.array(z.string()) }),
  result: z.boolean(),
  next({ commit, failure, tasks }, { done, session: { records, settings } }) {
    const able = provedTasks(records).filter(
      (task) =>
        tasks.includes(task.id) &&
        rolesOf(task, settings).length > 0 &&
        !analysisOf(task) &&
        (recordOf(records, task).repairs ?? 0) < settings.attempts,
    );
    if (able.length === 0) return done(false);
    const paths = namedPaths(failure.command);

    return effect("read", () => ({ commit, paths })).map((texts) => {
      const fault = failureFault(failure, false);
      const missing = paths.filter((path, index) => texts[index] === null && failure.tail.includes(nameOf(path)));
      const mayAdd = (task: Task) =>
        missing.length > 0
          ? missing.every((path) => writablePaths(task).some((pattern) => matchesPath(pattern, path)))
          : !cannotStart(failure) || namedFiles(task).some(isManifest);
      const told = render(fault.reason);
      const isNamed = (task: Task) =>
        recordOf(records, task).files?.some((file) => !isTestAsset(file, settings) && told.includes(file));
      const order = able.filter(mayAdd).sort((first, second) => tasks.indexOf(first.id) - tasks.indexOf(second.id));
      const task = order.findLast(isNamed) ?? order.at(-1);
      return task ? done(true, reopen(task, fault, message("unmet", { task: task.id }))) : done(false);
    });
  },
});
