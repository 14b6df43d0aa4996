import { z } from "zod";
import { effect, stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need } from "../../kernel/records.ts";
import { message, TextSchema } from "../../messages/message.ts";
import { Strategy } from "../../ports/repository.ts";
import { gate } from "../../session/gate.ts";
import { notify } from "../../session/notice.ts";
import { option, textOption } from "../../session/option.ts";
import { landingTable, projectTable } from "../../session/project.ts";
import { followWords, isSentence } from "../follow-words.ts";
import { detectBase } from "./base-branch.ts";
import { isUsableBranch, suggestedBranch } from "./branch-name.ts";

const State = z.discriminatedUnion("at", [
  z.object({ at: z.literal("inspect") }),
  z.object({
    at: z.literal("choose"),
    /** The commit that a repository with none starts from. */
    empty: z.string().optional(),
    /** Set while the new branch's name is asked for. `unusable` is the last one that the person gave. */
    naming: z.object({ strategy: z.enum(["worktree", "branch"]), unusable: z.string().optional() }).optional(),
    /** Set while an answer in the person's own words is read. */
    words: z.string().optional(),
  }),
  z.object({
    at: z.literal("open"),
    strategy: Strategy,
    branch: z.string().nullable(),
    base: z.string().nullable(),
    from: z.string(),
    /** Why the branch is only half made. */
    refusal: z.string().optional(),
  }),
  z.object({ at: z.literal("stop"), reason: TextSchema }),
]);

/** Settles where finished work lands, once for the session, and makes the branch for it. */
export const openTargetBranch = definePhase({
  name: "landing",
  state: State,
  result: z.null(),
  next(state, { go, done, session }) {
    const { records, settings } = session;
    switch (state.at) {
      case "inspect":
        return effect("inspect", () => ({})).map((project) =>
          go({ at: "choose" }, (draft) => draft.put(projectTable, project)),
        );

      case "choose": {
        const project = need(records, projectTable);
        const { branch: current } = project;
        const head = project.head ?? state.empty;
        if (!head) {
          if (project.dirty.length > 0) return go({ at: "stop", reason: message("no-commits") });
          return effect("head", () => ({ strategy: "current", branch: current })).map((empty) =>
            go({ at: "choose", empty }),
          );
        }
        const plannedBase = settings.worktreeBaseBranch ?? current;
        const name = settings.branch ?? suggestedBranch(session, project);

        const choose = (strategy: "worktree" | "branch" | "current", branch = name, base = plannedBase) => {
          if (strategy === "current") return go({ at: "open", strategy, branch: current, base: null, from: head });
          if (Object.hasOwn(project.branches, branch))
            return go({ at: "stop", reason: message("branch-exists", { branch }) });
          if (strategy === "branch") return go({ at: "open", strategy, branch, base: current, from: head });
          const from = base === current ? head : project.branches[base ?? ""];
          return go(
            from
              ? { at: "open", strategy, branch, base, from }
              : { at: "stop", reason: message("no-base-branch", { base }) },
          );
        };
        if (!project.git) return choose("current");
        if (settings.strategy !== "ask") return choose(settings.strategy);

        // Planners read the branch that is checked out, so another is detected only for a person, who is shown it.
        const shownBase = settings.worktreeBaseBranch ?? detectBase(project);
        if (state.words) {
          return followWords(state.words, { branch: name, base: shownBase }).map((choice) =>
            choice ? choose(choice.strategy, choice.branch, choice.base) : go({ at: "choose", empty: state.empty }),
          );
        }

        const named = (strategy: "worktree" | "branch", text: string) =>
          isUsableBranch(text, project)
            ? choose(strategy, text, shownBase)
            : go({ ...state, naming: { strategy, unusable: text } });
        if (state.naming) {
          const { strategy, unusable } = state.naming;
          return gate({
            kind: "branch-name",
            text: message("branch-name-question"),
            body: unusable === undefined ? "" : message("branch-name-unusable", { name: unusable }),
            options: [
              { id: "accept", label: message("branch-name.accept", { name }), intent: "go" },
              textOption("branch-name", "other"),
            ],
            subject: [name, state.naming],
            yes: "accept",
          }).map(({ text }) => (text ? named(strategy, text) : choose(strategy, name, shownBase)));
        }

        const { worktreeActive, worktreePath: path } = settings;
        const isolate = project.compose ? settings.worktreeDockerIsolate : undefined;
        const worktree = {
          id: "worktree",
          intent: "go",
          label: message("strategy.worktree", { recommended: worktreeActive, base: shownBase, path, isolate }),
        } as const;
        const branch = {
          id: "branch",
          intent: "go",
          label: message("strategy.branch", { recommended: !worktreeActive, name }),
        } as const;
        const options = [
          ...(worktreeActive ? [worktree, branch] : [branch, worktree]),
          option("strategy", "current", "go"),
          textOption("strategy", "other"),
        ];
        return gate({ kind: "strategy", text: message("strategy-question"), options, yes: "worktree" }).map(
          ({ value, text, by }) => {
            if (value === "current") return choose(value);
            if ("policy" in by) return choose("worktree");
            if (text && value === "other" && isSentence(text)) return go({ ...state, words: text });
            if (text) return named(value === "worktree" ? value : "branch", text);
            return value === "worktree"
              ? choose(value, name, shownBase)
              : go({ ...state, naming: { strategy: "branch" } });
          },
        );
      }

      case "open": {
        const { strategy, branch, base, from, refusal } = state;
        if (refusal)
          return stop("waiting", message("git-refused", { refusal })).map(() =>
            go({ at: "open", strategy, branch, base, from }),
          );
        return effect("openBranch", () => ({ strategy, branch, from })).map((opened) => {
          // Choosing again would take our own branch for someone else's.
          if ("refused" in opened && opened.unfinished) return go({ ...state, refusal: opened.refused });
          if ("refused" in opened)
            return go({ at: "stop", reason: message("git-refused", { refusal: opened.refused }) });
          const { git, branch: current } = need(records, projectTable);
          const more =
            base && base !== current ? [message("landing-base", { base, current: current ?? "HEAD" })] : undefined;
          const announce = notify({ ...message("landing", { branch, worktree: opened.worktree, git }), more });
          return done(
            null,
            (draft) => draft.put(landingTable, { strategy, branch, base, tip: from, ...opened }),
            announce,
          );
        });
      }

      case "stop":
        return stop("waiting", state.reason).map(() => go({ at: "inspect" }));
    }
  },
});
