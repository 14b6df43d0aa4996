import { isTestAsset } from "../../evidence/patterns.ts";
import type { TaskRole } from "../../evidence/separation.ts";
import { auditBlocks } from "../../evidence/separation.ts";
import { all } from "../../kernel/group.ts";
import { effect } from "../../kernel/job.ts";
import { message, render } from "../../messages/message.ts";
import { isWriter } from "../../session/leaves.ts";
import { analysisOf } from "../analysis-task.ts";
import { auditBrief } from "../briefs/audit-brief.ts";
import { completeTask } from "../complete-task.ts";
import { land } from "../landing/land.ts";
import { writerFor } from "./prove.ts";
import type { Attempt, AttemptStage, Next } from "./stage.ts";
import { refuseUnseparated, type Turn, turn } from "./turn.ts";
import { refuse } from "./write.ts";

/** The stages from the audit to the branch. */
export const reviewing = {
  review({ task, progress, judges, move, reach, ask, from, lastWriter }) {
    const { base, tests, work, flags, summary } = progress;
    return effect("diff", () => ({ from: base, to: work })).map((diff) => {
      const files = diff.files.map(({ path }) => path);
      if (files.length === 0 && !analysisOf(task)) return ask({ kind: "unchanged", reason: summary }, from(lastWriter));
      if (judges.length === 0) return reach("land", { files });
      const isUnfrozen = flags.includes("tests-not-frozen") && tests !== base;
      return move(isUnfrozen ? "inline" : "audit", { files, patch: diff.patch });
    });
  },

  inline({ progress: { tests, work }, move }) {
    return effect("diff", () => ({ from: tests, to: work })).map((diff) => move("audit", { inlinePatch: diff.patch }));
  },

  audit(attempt) {
    const { task, session, state, progress, judges } = attempt;
    const judge = (role: TaskRole) =>
      turn(task, role, progress, () => auditBrief(session, task, state, role)).map((ended) => ({ role, ...ended }));
    return all(judges, judge).map((turns) => weigh(attempt, turns));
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

/** The work lands only if every judge accepts it. The next worker hears all the objections at once. */
function weigh(attempt: Attempt, turns: (Turn & { role: TaskRole })[]): Next {
  const { session, settings, progress, roles, lastWriter, reach, fail, from, flagged } = attempt;
  const heard = turns.filter((each) => each.status === "accepted");
  const objections = heard.filter(({ reply }) => reply.outcome !== "sufficient");
  const blocking = objections.filter(
    ({ role }) => role !== "audit" || auditBlocks(settings.separation, settings.auditCanBlock),
  );
  const [first, ...more] = blocking.map(({ role, reply: { summary } }) =>
    role === "audit" ? message("audit-insufficient", { summary }) : message("reviewer-objected", { role, summary }),
  );
  if (first) {
    const blamesTests = blocking.some(({ reply }) => reply.fault === "tests") && roles.includes("test");
    return fail({ ...first, ...(more.length > 0 && { more }) }, from(blamesTests ? "test" : lastWriter));
  }

  const contributors = [...new Set([progress, ...heard].flatMap((each) => each.contributors))];
  const unheard = turns.filter((each) => each.status !== "accepted");
  // A person may waive an auditor that is unavailable, so that is asked only once every reviewer has accepted.
  const failure =
    unheard.find(({ status }) => status !== "unavailable") ??
    refuseUnseparated(
      session,
      heard.map(({ role }) => role),
      roles.filter(isWriter),
      contributors,
    );
  if (failure) return refuse(attempt, failure, from("review"));
  if (unheard[0]) return refuse(attempt, unheard[0], { ...from("review"), contributors });
  return reach("land", {
    contributors,
    flags: flagged({ "audit-insufficient": objections.length > 0, degraded: false }),
  });
}
