import { z } from "zod";
import { inertCommitText } from "../../base/inert-text.ts";
import { codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { Words } from "../../base/schemas.ts";
import { effect, type Job } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Reader } from "../../kernel/records.ts";
import { message } from "../../messages/message.ts";
import { HookFailure, type HookRequest, Merge } from "../../ports/repository.ts";
import { landedTable } from "../../session/checks.ts";
import { gate } from "../../session/gate.ts";
import { notify } from "../../session/notice.ts";
import { option, textOption } from "../../session/option.ts";
import { landingTable } from "../../session/project.ts";
import { taskTable } from "../../session/task-record.ts";
import { runWorker } from "../../workers/run-worker.ts";
import { subjectOf } from "./commit-message.ts";

export interface CommitRequest {
  /** The commit goes on `onto`, and holds the changes from `base` to `commit`. */
  base: string;
  commit: string;
  onto: string;
  message: string;
  /** The work is known to fail the project's checks, so a `pre-commit` hook that refuses it does not stop it. */
  mayFail?: boolean;
  /** `pre-commit` does not run, as it does not for `git revert`. */
  messageOnly?: boolean;
}

const Made = z.object({
  commit: z.string(),
  subject: z.string(),
  /** Whether its files are those of the request's `commit`. Otherwise they have not been verified. */
  sameTree: z.boolean(),
  /** The files that a hook changed. */
  rewritten: z.array(z.string()),
  /** A hook did not accept it, through no fault of the work. The person has been told. */
  skipsHook: z.boolean(),
});
/** `refused` is what the `pre-commit` hook said of the files. */
const Result = z.union([Made, z.object({ conflicts: z.array(z.string()) }), z.object({ refused: z.string() })]);

const State = z.object({
  at: z.enum(["merge", "judge", "mend", "ask", "reword"]),
  message: z.string(),
  merged: Merge.optional(),
  /** The workers that have been asked for a better message. */
  mends: z.number(),
});

const Reply = z.object({ commit: Words.overwrite(inertCommitText).describe("The whole new message") });
const mostMends = 2;

/**
 * Makes a commit that the project's hooks accept. The port rewords a refused message for the usual rules. If that is
 * not enough a worker mends it, and last a person. None of that touches the files.
 */
export function makeCommit(request: CommitRequest): Job<z.infer<typeof Result>> {
  const { base, commit, onto, mayFail, messageOnly } = request;
  return definePhase({
    name: "commit",
    state: State,
    result: Result,
    next(state, { go, done, session: { records } }) {
      const { merged, mends, message: text } = state;
      const hooks = () => ({ ...hooksOf(records, onto), messageOnly });
      if (!merged) {
        return effect("merge", () => ({ base, commit, onto, message: text, hooks: hooks() })).map((result) =>
          "conflicts" in result ? done(result) : go({ ...state, at: "judge", merged: result }),
        );
      }
      const { failures = [], rewritten = [], sameTree } = merged;
      const [content, wording] = HookFailure.shape.hook.options.map((name) =>
        failures.find(({ hook }) => hook === name),
      );
      const accept = () =>
        done(
          {
            commit: merged.commit,
            subject: subjectOf(merged.message ?? text),
            sameTree,
            rewritten,
            skipsHook: failures.length > 0,
          },
          ...failures.flatMap(({ hook, cause, output }) =>
            cause === "commit" || hasSkipped(records)
              ? []
              : notify({ ...message(`hook-${cause}`, { hook }), more: [output] }),
          ),
        );
      if (content?.cause === "commit" && !mayFail) return done({ refused: content.output });
      if (!wording || wording.cause === "unavailable") return accept();
      switch (state.at) {
        case "mend": {
          const brief = () => mendBrief(text, wording.output);
          return runWorker({ role: "commit", brief, output: Reply }, { optional: true }).map((outcome) =>
            "reply" in outcome
              ? go({ ...state, at: "reword", message: outcome.reply.commit, mends: mends + 1 })
              : go({ ...state, at: "judge", mends: mostMends }),
          );
        }

        case "ask":
          return gate({
            kind: "commit-message",
            text: message("commit-message-question"),
            body: paragraphs(codeBlock(text), codeBlock(wording.output)),
            options: [textOption("commit-message", "reword"), option("commit-message", "skip", "go")],
          }).map((answer) =>
            answer.value === "skip" ? accept() : go({ ...state, at: "reword", message: answer.text ?? text }),
          );

        case "reword": {
          const input = { base: onto, commit: merged.commit, onto, message: text };
          return effect("merge", () => ({ ...input, hooks: { ...hooks(), messageOnly: true } })).map((result) => {
            if ("conflicts" in result) return done(result);
            const now = [...(content ? [content] : []), ...(result.failures ?? [])];
            return go({
              ...state,
              at: "judge",
              merged: { ...merged, commit: result.commit, message: result.message, failures: now },
            });
          });
        }

        // The base's own message may be older than the hook, so that excuses nothing until a worker has tried.
        default:
          if (wording.cause === "base" && (mends >= mostMends || (mends > 0 && hasSkipped(records)))) return accept();
          return go({ ...state, at: mends < mostMends ? "mend" : "ask" });
      }
    },
  })({ at: "merge", message: request.message, mends: 0 });
}

/** The hooks are those from before the session's first commit, so that no task's change to them has a say. */
export function hooksOf(records: Reader, onto: string): HookRequest {
  const [first] = records.all(landedTable).sort((one, other) => one.number - other.number);
  return { from: first?.onto ?? onto, branch: records.get(landingTable)?.branch ?? null };
}

function hasSkipped(records: Reader): boolean {
  return records.all(taskTable).some(({ flags }) => flags.includes("hook-skipped"));
}

function mendBrief(text: string, output: string): string {
  return paragraphs(
    "The project's `commit-msg` hook refused the commit message below. Reword it so that the hook accepts it. Read the hook's rules in the project if you need to, and change no file.",
    section("The message", codeBlock(text)),
    section("What the hook said", codeBlock(output)),
    "Keep what the message says, and its `Task:` line unless the hook forbids that. Invent no ticket number, name or sign-off. If the hook needs one that nothing here gives for this work, leave it out: a person will be asked.",
  );
}
