import { z } from "zod";
import { effect, type Job, stop, until } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, defineTable, need, type Reader } from "../../kernel/records.ts";
import { type Message, MessageSchema, message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import type { CommandResult } from "../../ports/repository.ts";
import { isSuite, landedTable } from "../../session/checks.ts";
import { sessionLeaves } from "../../session/leaves.ts";
import { landingTable } from "../../session/project.ts";
import { isPaused } from "../../session/steering.ts";
import type { Progress } from "../../session/task-record.ts";
import { lastResults, recordOf, taskTable } from "../../session/task-record.ts";
import { failureOf, verify } from "../attempt/verify.ts";
import { awaitsFix } from "../failing-tests.ts";
import { generate, isGenerated } from "../generate.ts";
import { targetBranchOf } from "./target-branch.ts";

const State = z.object({
  at: z.enum(["queue", "head", "strip", "merge", "generate", "squash", "verify", "publish", "refused"]),
  onto: z.string(),
  commit: z.string(),
  regenerates: z.boolean(),
  refusal: z.string(),
});
const Result = z.union([z.object({ commit: z.string() }), z.object({ reason: MessageSchema })]);

/** The task whose turn it is to merge. */
export const mergingTable = defineTable("merging", z.string().nullable());

/** Puts a task's work on the branch as one commit, one task at a time, having verified the very tree that lands. */
export function land(task: Task, { base, work, files, summary, flags }: Progress): Job<z.infer<typeof Result>> {
  return definePhase({
    name: "land",
    state: State,
    result: Result,
    next(state, { go, done, session: { records, settings } }) {
      const { onto, commit } = state;
      const isHeld = () => awaitsFix(records, task, () => activeTasks(records));
      const refuse = (reason: Message) => done({ reason }, unlockMerging(task.id));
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
          const subject = `${recordOf(records, task).repair ? "Repair: " : ""}${task.title.replace(/\s+/g, " ")}`;
          const text = [subject, summary, `Task: ${task.id}`].filter(Boolean).join("\n\n");
          const first = state.at === "merge";
          return effect("merge", () => ({ base: first ? base : onto, commit, onto, message: text })).map((merged) => {
            if ("conflicts" in merged) return refuse(message("merge-conflict", { paths: merged.conflicts }));
            if (first && state.regenerates) return go({ ...state, at: "generate", commit: merged.commit });
            const known = (first && merged.sameTree) || flags.includes("tests-failing");
            return go({ ...state, at: known ? "publish" : "verify", commit: merged.commit });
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
              return isHeld()
                ? go({ ...state, at: "queue" }, unlockMerging(task.id))
                : refuse(failureOf(failure, "merged"));
            },
          );

        case "publish":
          return effect("publish", () => ({ ...targetBranchOf(records), from: onto, commit })).map((published) => {
            if (published === "moved") return done({ commit }, moveTip(task.id, onto, commit), unlockMerging(task.id));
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

export function moveTip(task: string, onto: string, commit: string): Change {
  return (draft) => {
    const { landed = 0, ...landing } = need(draft, landingTable);
    draft.put(landingTable, { ...landing, tip: commit, landed: landed + 1 });
    if (commit !== onto) draft.put(landedTable, { task, commit, onto, number: landed + 1, at: draft.now }, commit);
  };
}
