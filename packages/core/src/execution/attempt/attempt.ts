import { z } from "zod";
import type { Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Task } from "../../plan/plan.ts";
import { workerTable } from "../../session/worker-record.ts";
import { reviewerRoles } from "../../settings/roles.ts";
import { mergingTable } from "../landing/land.ts";
import { hasUnheardRemarks } from "../tell.ts";
import { preparing } from "./prepare.ts";
import { proving } from "./prove.ts";
import { reviewing } from "./review.ts";
import type { Attempt } from "./stage.ts";
import { type AttemptStage, AttemptState, attemptAt } from "./stage.ts";
import { writing } from "./write.ts";

const stages: Record<AttemptState["at"], AttemptStage> = { ...preparing, ...writing, ...proving, ...reviewing };
const judging = [...Object.keys(proving), ...Object.keys(reviewing)];
const Nothing = z.null();

const fresh: AttemptState = {
  at: "start",
  base: "",
  tests: "",
  work: "",
  contributors: [],
  broken: [],
  byproducts: [],
  files: [],
  summary: "",
  flags: [],
};

/**
 * One attempt at a task. It ends with the task completed, blocked, waiting for a person, or ready for another
 * attempt, and says which in the task's record.
 */
export function attempt(task: Task): Job<null> {
  return definePhase({
    name: "attempt",
    state: AttemptState,
    result: Nothing,
    next(state, tools) {
      const current = attemptAt(task, state, tools);
      // Work that has begun to land is seen through, and then followed up.
      const isJudging =
        state.at === "land" ? tools.session.records.get(mergingTable) !== task.id : judging.includes(state.at);
      if (isJudging && hasUnheardRemarks(current.records, task, state)) return current.reach(current.lastWriter);
      if (isJudging && state.at === "land" && lacksReview(current)) return current.reach("review");
      return stages[state.at](current);
    },
  })(fresh);
}

/** A reviewer may have been added since an earlier run found the work ready to land. */
function lacksReview({ records, settings, progress }: Attempt): boolean {
  const roles = progress.contributors.map((id) => records.get(workerTable, id)?.role);
  return reviewerRoles(settings).some((role) => !roles.includes(role));
}
