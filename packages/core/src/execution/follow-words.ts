import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../base/markdown.ts";
import type { Job } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import { need } from "../kernel/records.ts";
import { message } from "../messages/message.ts";
import type { Project } from "../ports/repository.ts";
import { Strategy } from "../ports/repository.ts";
import { gate } from "../session/gate.ts";
import { notify } from "../session/notice.ts";
import { option } from "../session/option.ts";
import { projectTable } from "../session/project.ts";
import { runWorker } from "../workers/run-worker.ts";
import { isUsableBranch } from "./landing/branch-name.ts";

const Choice = z.object({ strategy: Strategy, branch: z.string(), base: z.string().nullable() });
type Choice = z.infer<typeof Choice>;
type Defaults = Omit<Choice, "strategy">;

const Reply = z.object({
  strategy: Strategy.optional(),
  branch: z.string().optional(),
  base: z.string().optional(),
  problem: z.string().optional(),
});
type Reply = z.infer<typeof Reply>;

/** Whether an answer is a sentence rather than a name. Some scripts put no spaces in one. */
export const isSentence = (text: string): boolean => /\s/.test(text) || (/[^!-~]/.test(text) && !/[/_-]/.test(text));

/** Has a worker read a person's own words on where work should land. Gives null unless the person confirms its reading. */
export function followWords(words: string, defaults: Defaults): Job<Choice | null> {
  return definePhase({
    name: "strategy-words",
    state: z.object({ choice: Choice.optional() }),
    result: Choice.nullable(),
    next({ choice }, { go, done, session: { records, settings } }) {
      const project = need(records, projectTable);
      if (!choice) {
        const brief = () => wordsBrief(words, defaults, project);
        const check = (reply: Reply) => problemsOf(reply, project);
        return runWorker({ role: "strategy", brief, output: Reply, check }, { optional: true }).map((outcome) => {
          const { strategy, branch, base, problem } =
            "reply" in outcome ? outcome.reply : ({ problem: outcome.error.message } as Reply);
          if (!strategy) return done(null, notify(message("strategy-unclear", { problem: problem ?? "" })));
          return go({ choice: { strategy, branch: branch || defaults.branch, base: base || defaults.base } });
        });
      }

      const { strategy, branch, base } = choice;
      const path = `${settings.worktreePath}/${branch}`;
      const isolate = project.compose ? settings.worktreeDockerIsolate : undefined;
      const label = {
        worktree: message("strategy.worktree", { recommended: false, base, path, isolate }),
        branch: message("strategy.branch", { recommended: false, name: branch }),
        current: message("strategy.current"),
      }[strategy];
      return gate({
        kind: "strategy-check",
        text: message("strategy-check-question"),
        options: [{ id: "accept", label, intent: "go" }, option("strategy-check", "back", "change")],
        subject: choice,
      }).map(({ value }) => done(value === "accept" ? choice : null));
    },
  })({});
}

function problemsOf({ strategy, branch, base }: Reply, project: Project): string[] {
  if (!strategy) return [];
  return [
    branch &&
      strategy !== "current" &&
      !isUsableBranch(branch, project) &&
      `${branch} is taken, or no name for a branch.`,
    base && !Object.hasOwn(project.branches, base) && `There is no branch ${base}.`,
    base && strategy !== "worktree" && base !== project.branch && "Only a worktree can start from another branch.",
  ].flatMap((problem) => problem || []);
}

const mostBranches = 200;

function wordsBrief(words: string, defaults: Defaults, { branch, branches }: Project): string {
  const facts = { checkedOut: branch, branches: Object.keys(branches).slice(0, mostBranches), defaults };
  return paragraphs(
    "A person was asked where finished work should go, and answered in their own words. Say which choice they mean. They will be asked to confirm it. Change nothing: all that you need is below.",
    section("Their words", codeBlock(words)),
    section("The repository", codeBlock(JSON.stringify(facts), "json")),
    section(
      "What to reply",
      bullets([
        "`strategy`: `worktree` is a new branch in a folder of its own, and leaves their checkout alone. `branch` is a new branch from the one that is checked out, in their own folder. `current` is the branch that is checked out. If they leave it to you, choose `worktree`.",
        "`branch`: the new branch's name, only if they give or describe one. It must not exist yet.",
        "`base`: the existing branch to start from, only if they name one. Only a `worktree` can start from a branch that is not checked out.",
        "No choice pushes anything. If none does all that they ask, reply with only `problem`: one sentence, in their language, that tells them what cannot be done.",
      ]),
    ),
  );
}
