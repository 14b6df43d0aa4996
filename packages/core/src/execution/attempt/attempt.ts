import { z } from "zod";
import { isManifest } from "../../evidence/manifests.ts";
import { hasInlineTests, isTestAsset } from "../../evidence/patterns.ts";
import { approachOf } from "../../evidence/scope.ts";
import { auditBlocks } from "../../evidence/separation.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Change } from "../../kernel/records.ts";
import { message, type Text } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { ChangedFile, CommandResult } from "../../ports/repository.ts";
import { CommandResultSchema } from "../../ports/repository.ts";
import { baselineTable, commandDigest, rolesOf } from "../../session/leaves.ts";
import {
  failAttempt,
  Progress,
  recordOf,
  type TaskFlag,
  type TaskRecord,
  type TaskRequest,
  updateTask,
} from "../../session/task-record.ts";
import { analysisOf } from "../analysis-task.ts";
import { auditBrief, implementBrief, testBrief } from "../briefs/briefs.ts";
import { completeTask } from "../complete-task.ts";
import { tasksWithFailingTests } from "../failing-tests.ts";
import { generate } from "../generate.ts";
import { land, unlockMerging } from "../landing/land.ts";
import { targetBranchOf } from "../landing/target-branch.ts";
import { baseline } from "./baseline.ts";
import { readNeeds } from "./needs.ts";
import { type Turn, turn } from "./turn.ts";
import { failureOf, isFailingRun, verify } from "./verify.ts";
import { verifyWork } from "./verify-work.ts";

const State = Progress.extend({
  at: z.enum([
    "start",
    "base",
    "check",
    "survey",
    "test",
    "red",
    "implement",
    "generate",
    "green",
    "compare",
    "review",
    "inline",
    "audit",
    "land",
  ]),
  /** What the auditor is shown: the whole change, and how tests that could not be frozen changed after they failed. */
  patch: z.string().optional(),
  inlinePatch: z.string().optional(),
  /** The run that is about to block the task. */
  failure: CommandResultSchema.optional(),
});
type State = z.infer<typeof State>;
type Resume = NonNullable<TaskRecord["resume"]>;
const Nothing = z.null();

const fresh: State = {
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
    state: State,
    result: Nothing,
    next(state, { go, done, session }) {
      const { records, settings } = session;
      const { at: _at, patch: _patch, inlinePatch: _inlinePatch, failure: _failure, ...progress } = state;
      const { base, tests, work } = progress;
      const approach = approachOf(task, settings);
      const roles = rolesOf(task, settings);
      const commands = task.verify;

      const from = (at: Resume["at"]): Resume => ({ ...progress, at, ...(at === "test" && { work: tests }) });
      /** Also noted in the task's record, so that a replan which stops this attempt does not waste it. */
      const reach = (at: Resume["at"], gained: Partial<Progress> = {}) => {
        const resume = { ...progress, ...gained, at };
        return go(resume, updateTask(task, { resume }));
      };
      const fail = (reason: Text, resume?: Resume) => done(null, failAttempt(task, reason, resume));
      const ask = (request: TaskRequest, resume?: Resume, ...changes: Change[]) =>
        done(null, updateTask(task, { status: "pending", request, resume }), ...changes);
      // With no manifest changed, a setup that fails may have been mended on the branch since.
      const failRun = (failure: CommandResult, resume: Resume) =>
        fail(
          failureOf(failure),
          failure.outcome === "setup-failed" && !progress.files.some(isManifest) ? undefined : resume,
        );
      const flag = (name: TaskFlag): TaskFlag[] => [...new Set([...progress.flags, name])];
      const withFiles = ({ files }: { files: ChangedFile[] }) => [
        ...new Set([...progress.files, ...files.map(({ path }) => path)]),
      ];
      const onlyAnswers = progress.files.length === 0 && analysisOf(task) !== undefined;
      const lastWriter = roles.includes("implement") ? "implement" : "test";

      /** What follows from a turn that was not accepted. */
      const refuse = (ended: Exclude<Turn, { status: "accepted" }>, resume: Resume) => {
        if (ended.status === "failed") return fail(ended.reason, ended.restart ? undefined : resume);
        if (ended.status === "unavailable") return ask({ kind: "degraded", cause: ended.cause }, resume);
        const { needs, wrongTest, summary } = ended.reply;
        const { paths, configures, tests: needsTests } = readNeeds(session, task, needs);
        const sendsBack = resume.at === "implement" && roles.includes("test") && (wrongTest || needsTests);
        const complaint = sendsBack ? message("wrong-test", { wrongTest: wrongTest || summary }) : undefined;
        if (paths.length > 0) {
          const request = { kind: "scope", paths, configures, reason: summary } as const;
          const next = complaint ? from("test") : { ...resume, ...handedOn(ended, resume) };
          return ask(request, next, updateTask(task, { reason: complaint }));
        }
        if (complaint) return fail(complaint, from("test"));
        return fail(message("worker-blocked", { summary }), resume);
      };

      switch (state.at) {
        case "start": {
          const { resume } = recordOf(records, task);
          return go(resume ?? { ...state, at: "base" }, updateTask(task, { status: "active" }), unlockMerging(task.id));
        }

        case "base":
          return effect("head", () => targetBranchOf(records)).map((head) => {
            const first = {
              test: approach === "tdd" ? "survey" : "test",
              implement: "implement",
              audit: "review",
            } as const;
            return go({ ...state, at: roles[0] ? first[roles[0]] : "check", base: head, tests: head, work: head });
          });

        case "check":
          return verify({ task: task.id, purpose: "work", commit: base, commands }).map(({ failures: [failure] }) =>
            done(
              null,
              failure
                ? updateTask(task, { status: "blocked", reason: failureOf(failure) })
                : completeTask(task, progress),
            ),
          );

        case "survey":
          return baseline(task, base).map(({ failures, written }) => {
            const unasked = failures.find(
              ({ command }) =>
                !records.get(baselineTable, commandDigest(command)) &&
                tasksWithFailingTests(records, [command]).length === 0,
            );
            if (unasked) return ask({ kind: "baseline", command: unasked.command, tail: unasked.tail });
            return go({
              ...state,
              at: "test",
              broken: failures.map(({ command }) => commandDigest(command)),
              byproducts: written,
            });
          });

        case "test":
          return turn(task, "test", progress, () => testBrief(session, task, progress)).map((ended) => {
            if (ended.status !== "accepted") return refuse(ended, from("test"));
            const isTest = (path: string) => isTestAsset(path, settings) || hasInlineTests(path, settings);
            if (approach === "tdd" && !ended.files.some(({ path, change }) => change !== "deleted" && isTest(path))) {
              return fail(message("no-new-test"), from("test"));
            }
            const { commit, contributors, reply } = ended;
            const at = approach === "tdd" ? "red" : "generate";
            return go({
              ...state,
              at,
              tests: commit,
              work: commit,
              contributors,
              summary: reply.summary,
              files: withFiles(ended),
            });
          });

        case "red": {
          const telling = commands.filter((command) => !progress.broken.includes(commandDigest(command)));
          return verify({ task: task.id, purpose: "tests", commit: tests, commands: telling }).map(({ failures }) => {
            if (failures.some(isFailingRun) || commands.length === 0) return reach("implement");
            if (telling.length < commands.length) return reach("implement", { flags: flag("no-failing-run") });
            const anew = { ...from("test"), tests: base, work: base, contributors: [] };
            return failures[0] ? failRun(failures[0], anew) : fail(message("never-failed"), anew);
          });
        }

        case "implement":
          return turn(task, "implement", progress, () => implementBrief(session, task, progress)).map((ended) => {
            if (ended.status !== "accepted") return refuse(ended, from("implement"));
            const { commit, contributors, reply, files } = ended;
            const flags = files.some(({ path }) => hasInlineTests(path, settings))
              ? flag("tests-not-frozen")
              : progress.flags;
            return go({
              ...state,
              at: "generate",
              work: commit,
              contributors,
              summary: reply.summary,
              flags,
              files: withFiles(ended),
            });
          });

        case "generate":
          if (settings.generated.length === 0 || onlyAnswers) return go({ ...state, at: "green" });
          return generate(task.id, work, settings).map(({ commit, failure }) =>
            failure ? failRun(failure, from(lastWriter)) : go({ ...state, at: "green", work: commit }),
          );

        case "green":
          return verifyWork(task, progress).map(({ failures, commit }) => {
            const mayFail = approach === "tests" && failures.every(isFailingRun);
            const isLast = recordOf(records, task).attempts + 1 >= settings.attempts;
            // Only `tdd` has run its commands before the work.
            if (approach === "direct" && isLast && failures[0] && isFailingRun(failures[0])) {
              return go({ ...state, at: "compare", failure: failures[0] });
            }
            if (failures[0] && !mayFail) return failRun(failures[0], from(lastWriter));
            const flags = failures[0]
              ? flag("tests-failing")
              : progress.flags.filter((name) => name !== "tests-failing");
            return reach("review", { work: commit, flags });
          });

        case "compare": {
          const failure = state.failure as CommandResult;
          return baseline({ ...task, verify: [failure.command] }, base).map(({ failures }) =>
            fail(
              { ...failureOf(failure), ...(failures.length > 0 && { more: [message("failed-before")] }) },
              from(lastWriter),
            ),
          );
        }

        case "review":
          return effect("diff", () => ({ from: base, to: work })).map((diff) => {
            const files = diff.files.map(({ path }) => path);
            if (!roles.includes("audit")) return reach("land", { files });
            const unfrozen = progress.flags.includes("tests-not-frozen") && tests !== base;
            return go({ ...state, at: unfrozen ? "inline" : "audit", files, patch: diff.patch });
          });

        case "inline":
          return effect("diff", () => ({ from: tests, to: work })).map((diff) =>
            go({ ...state, at: "audit", inlinePatch: diff.patch }),
          );

        case "audit":
          return turn(task, "audit", progress, () => auditBrief(session, task, state)).map((ended) => {
            if (ended.status !== "accepted") return refuse(ended, from("review"));
            const { outcome, summary, fault } = ended.reply;
            if (outcome === "sufficient") return reach("land", { contributors: ended.contributors });
            if (!auditBlocks(settings.separation, settings.auditCanBlock))
              return reach("land", { contributors: ended.contributors, flags: flag("audit-insufficient") });
            const again = fault === "tests" && roles.includes("test") ? "test" : lastWriter;
            return fail(message("audit-insufficient", { summary }), from(again));
          });

        // Work that no longer fits the branch is done again from the start, on the branch as it is now.
        case "land":
          if (onlyAnswers) return done(null, completeTask(task, progress));
          return land(task, progress).map((landed) =>
            "reason" in landed ? fail(landed.reason) : done(null, completeTask(task, progress, landed.commit)),
          );
      }
    },
  })(fresh);
}

/** The progress that a worker who asked for a wider scope leaves to the next. */
function handedOn({ kept }: Extract<Turn, { status: "blocked" }>, { at }: Resume): Partial<Progress> {
  if (!kept) return {};
  return { work: kept.commit, contributors: kept.contributors, ...(at === "test" && { tests: kept.commit }) };
}
