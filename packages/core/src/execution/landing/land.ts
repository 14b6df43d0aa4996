import { z } from "zod";
import { effect, type Job, stop, until } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, defineTable, need, type Reader } from "../../kernel/records.ts";
import { type Message, MessageSchema, message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { isSuite, landedTable } from "../../session/checks.ts";
import { sessionLeaves } from "../../session/leaves.ts";
import { notify } from "../../session/notice.ts";
import { landingTable, targetBranchOf } from "../../session/project.ts";
import { isPaused } from "../../session/steering.ts";
import type { Progress } from "../../session/task-record.ts";
import { lastResults, recordOf, taskTable } from "../../session/task-record.ts";
import { failureOf, verify } from "../attempt/verify.ts";
import { awaitsFix } from "../failing-tests.ts";
import { generate, isGenerated } from "../generate.ts";
import { taskMessage } from "./commit-message.ts";
import { makeCommit } from "./make-commit.ts";

const State = z.object({
  at: z.enum(["queue", "head", "strip", "merge", "generate", "squash", "verify", "publish", "refused"]),
  onto: z.string(),
  commit: z.string(),
  regenerates: z.boolean(),
  refusal: z.string(),
  subject: z.string().optional(),
  /** The files that a hook changed. */
  rewritten: z.array(z.string()).optional(),
  skipsHook: z.boolean().optional(),
});
const Result = z.union([
  z.object({ commit: z.string(), skipsHook: z.boolean().optional() }),
  /** `byHook` means that the work still fits the branch, and only needs mending. */
  z.object({ reason: MessageSchema, byHook: z.boolean().optional() }),
]);

/** The task whose turn it is to merge. */
export const mergingTable = defineTable("merging", z.string().nullable());

/** Puts a task's work on the branch as one commit, one task at a time, having verified the very tree that lands. */
export function land(task: Task, { base, work, files, summary, flags }: Progress): Job<z.infer<typeof Result>> {
  return definePhase({
    name: "land",
    state: State,
    result: Result,
    next(state, { go, done, session: { records, settings } }) {
      const { onto, commit, rewritten = [], skipsHook } = state;
      const isHeld = () => awaitsFix(records, task, () => activeTasks(records));
      const refuse = (reason: Message, byHook?: boolean) => done({ reason, byHook }, unlockMerging(task.id));
      switch (state.at) {
        case "queue":
          return until(() => !isMerging(records) && !isHeld() && !isPaused(records)).map(() =>
            go({ ...state, at: "head" }, lockMerging(task.id)),
          );

        case "head":
          return effect("head", () => targetBranchOf(records)).map((head) => {
            const regenerates = head !== base && settings.generated.length > 0;
            return go({ ...state, at: regenerates ? "strip" : "merge", onto: head, commit: work, regenerates });
          });

        // Generated files are never merged: they are made again from the merged source.
        case "strip": {
          const paths = files.filter((path) => isGenerated(path, settings));
          return effect("restore", () => ({ commit, from: base, paths })).map((stripped) =>
            go({ ...state, at: "merge", commit: stripped }),
          );
        }

        case "merge":
        case "squash": {
          const text = taskMessage(task, summary, recordOf(records, task));
          const first = state.at === "merge";
          const request = { base: first ? base : onto, commit, onto, message: text };
          const conflict = (paths: string[]) => refuse(message("merge-conflict", { paths }));
          if (first && state.regenerates) {
            return effect("merge", () => request).map((merged) =>
              "conflicts" in merged
                ? conflict(merged.conflicts)
                : go({ ...state, at: "generate", commit: merged.commit }),
            );
          }
          const mayFail = flags.includes("tests-failing") || flags.includes("checks-failing");
          return makeCommit({ ...request, mayFail }).map((made) => {
            if ("conflicts" in made) return conflict(made.conflicts);
            if ("refused" in made) return refuse(message("hook-refused", { output: made.refused }), true);
            const { sameTree, ...landing } = made;
            const known = (first && sameTree) || flags.includes("tests-failing");
            return go({ ...state, ...landing, at: known ? "publish" : "verify" });
          });
        }

        case "generate":
          return generate(task.id, commit, settings).map(({ commit: generated, failure }) =>
            failure ? refuse(failureOf(failure, "merged")) : go({ ...state, at: "squash", commit: generated }),
          );

        case "verify":
          return verify({ task: task.id, purpose: "merged", commit, commands: task.verify, since: [onto] }).map(
            ({ failures }) => {
              // What the task's own command singles out must pass, whoever broke it.
              const isExcused = ({ command }: CommandResult) =>
                flags.includes("known-failures") || isSuite(records, command);
              const results = lastResults(records, task.id, "merged", commit);
              const failure = failures[0] ?? results.find((result) => result.known && !isExcused(result));
              if (!failure) return go({ ...state, at: "publish" });
              if (isHeld()) return go({ ...state, at: "queue" }, unlockMerging(task.id));
              if (rewritten.length === 0) return refuse(failureOf(failure, "merged"));
              const reason = failureOf(failure, onto === base ? undefined : "merged");
              return refuse({ ...message("hook-rewrote", { paths: rewritten }), more: [reason] }, onto === base);
            },
          );

        case "publish":
          return effect("publish", () => ({ ...targetBranchOf(records), from: onto, commit })).map((published) => {
            if (published === "moved")
              return done(
                { commit, skipsHook },
                moveTip(task.id, onto, commit, state.subject),
                unlockMerging(task.id),
                ...(rewritten.length > 0 ? [notify(message("hook-changed", { task: task.id, paths: rewritten }))] : []),
              );
            return go(
              published === "diverged"
                ? { ...state, at: "head" }
                : { ...state, at: "refused", refusal: published.refused },
            );
          });

        case "refused":
          return stop("waiting", message("git-refused", { refusal: state.refusal })).map(() =>
            go({ ...state, at: "publish" }),
          );
      }
    },
  })({ at: "queue", onto: base, commit: work, regenerates: false, refusal: "" });
}

function activeTasks(records: Reader): Task[] {
  return [...sessionLeaves(records).values()].filter(({ id }) => records.get(taskTable, id)?.status === "active");
}

/** A task that a person has taken over no longer holds its turn. */
export function isMerging(records: Reader): boolean {
  const holder = records.get(mergingTable);
  return typeof holder === "string" && records.get(taskTable, holder)?.status === "active";
}

function lockMerging(task: string): Change {
  return (draft) => draft.put(mergingTable, task);
}

export function unlockMerging(task: string): Change {
  return (draft) => {
    if (draft.get(mergingTable) === task) draft.put(mergingTable, null);
  };
}

export function moveTip(task: string, onto: string, commit: string, subject?: string): Change {
  return (draft) => {
    const { landed = 0, ...landing } = need(draft, landingTable);
    draft.put(landingTable, { ...landing, tip: commit, landed: landed + 1 });
    if (commit !== onto)
      draft.put(landedTable, { task, commit, onto, subject, number: landed + 1, at: draft.now }, commit);
  };
}
