import { auditBlocks } from "../../evidence/separation.ts";
import { effect } from "../../kernel/job.ts";
import { message } from "../../messages/message.ts";
import { analysisOf } from "../analysis-task.ts";
import { auditBrief } from "../briefs/briefs.ts";
import { completeTask } from "../complete-task.ts";
import { land } from "../landing/land.ts";
import type { AttemptStage } from "./stage.ts";
import { turn } from "./turn.ts";
import { refuse } from "./write.ts";

/** The stages from the audit to the branch. */
export const reviewing = {
  review({ task, progress, roles, move, reach, ask, from, lastWriter }) {
    const { base, tests, work, flags, summary } = progress;
    return effect("diff", () => ({ from: base, to: work })).map((diff) => {
      const files = diff.files.map(({ path }) => path);
      if (files.length === 0 && !analysisOf(task)) return ask({ kind: "unchanged", reason: summary }, from(lastWriter));
      if (!roles.includes("audit")) return reach("land", { files });
      const isUnfrozen = flags.includes("tests-not-frozen") && tests !== base;
      return move(isUnfrozen ? "inline" : "audit", { files, patch: diff.patch });
    });
  },

  inline({ progress: { tests, work }, move }) {
    return effect("diff", () => ({ from: tests, to: work })).map((diff) => move("audit", { inlinePatch: diff.patch }));
  },

  audit(attempt) {
    const { task, session, settings, state, progress, roles, lastWriter, reach, fail, from, flagged } = attempt;
    return turn(task, "audit", progress, () => auditBrief(session, task, state)).map((ended) => {
      if (ended.status !== "accepted") return refuse(attempt, ended, from("review"));
      const { contributors, reply } = ended;
      if (reply.outcome === "sufficient") return reach("land", { contributors });
      if (!auditBlocks(settings.separation, settings.auditCanBlock))
        return reach("land", { contributors, flags: flagged({ "audit-insufficient": true }) });
      const again = reply.fault === "tests" && roles.includes("test") ? "test" : lastWriter;
      return fail(message("audit-insufficient", { summary: reply.summary }), from(again));
    });
  },

  // Work that no longer fits the branch is done again from the start, on the branch as it is now.
  land({ task, progress, onlyAnswers, fail, end }) {
    if (onlyAnswers) return end(completeTask(task, progress));
    return land(task, progress).map((landed) =>
      "reason" in landed ? fail(landed.reason) : end(completeTask(task, progress, landed.commit)),
    );
  },
} satisfies Record<string, AttemptStage>;
