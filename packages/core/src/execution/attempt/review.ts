import { isTestAsset } from "../../evidence/patterns.ts";
import { auditBlocks } from "../../evidence/separation.ts";
import { effect } from "../../kernel/job.ts";
import { message, render } from "../../messages/message.ts";
import { analysisOf } from "../analysis-task.ts";
import { auditBrief } from "../briefs/briefs.ts";
import { completeTask } from "../complete-task.ts";
import { land } from "../landing/land.ts";
import { writerFor } from "./prove.ts";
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
  land({ task, records, settings, progress, onlyAnswers, fail, end, from, flagged }) {
    if (onlyAnswers) return end(completeTask(task, progress));
    return land(task, progress).map((landed) => {
      if ("commit" in landed) {
        const flags = flagged({ "hook-skipped": landed.skipsHook === true });
        return end(completeTask(task, { ...progress, flags }, landed.commit));
      }
      const { reason, byHook } = landed;
      if (!byHook) return fail(reason);
      const named = progress.files.filter((path) => render(reason).includes(path));
      const tests = named.filter((path) => isTestAsset(path, settings));
      const blames = tests.length > 0 ? "tests" : named.length > 0 ? "source" : "either";
      return fail(reason, from(writerFor({ reason, blames }, records, task)));
    });
  },
} satisfies Record<string, AttemptStage>;
