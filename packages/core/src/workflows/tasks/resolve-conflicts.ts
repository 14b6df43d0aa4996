import { z } from "zod";
import { bullets, codeBlock, paragraphs, section } from "../../base/markdown.ts";
import { all } from "../../kernel/group.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { message } from "../../messages/message.ts";
import { Conflict, type ConflictResolution, conflictStrategies, conflictsTable } from "../../planning/conflict.ts";
import { contextTable, mayConflict } from "../../planning/context.ts";
import { gate } from "../../session/gate.ts";
import { notify } from "../../session/notice.ts";
import { option } from "../../session/option.ts";
import { askWorker } from "../../workers/ask-worker.ts";

const Analysis = z.object({ summary: z.string(), conflicts: z.array(Conflict) });
type Decision = ConflictResolution["conflicts"][number]["decision"];

const meanings = {
  refactor: "change the existing code to fit the goal",
  adapt: "fit the new work to the existing code, and leave that as it is",
  isolate: "keep the new work apart, behind its own boundary",
  defer: "leave this area out of the plan",
};

/** Finds where the goal clashes with the project, when the survey saw a real risk, and has each clash decided. */
export const resolveConflicts = definePhase({
  name: "conflicts",
  state: z.object({ analysis: Analysis.optional(), oneByOne: z.boolean().optional() }),
  result: z.null(),
  next({ analysis, oneByOne }, { go, done, session }) {
    const context = need(session.records, contextTable);
    const { conflict_risk: risk } = context;
    if (risk === "none" || risk === "low" || (!analysis && !mayConflict(context))) return done(null);
    if (!analysis) {
      return askWorker({ role: "conflicts", brief: () => conflictsBrief(session), output: Analysis }).map((reply) =>
        reply ? go({ analysis: reply }) : done(null, notify(message("conflicts-failed"))),
      );
    }

    const { summary, conflicts } = analysis;
    const decide = (decisions: Decision[]): Change => {
      const decided = conflicts.map((conflict, index) => ({ ...conflict, decision: decisions[index] ?? "skipped" }));
      return (draft) => draft.put(conflictsTable, { summary, conflicts: decided, resolvedAt: draft.now });
    };
    if (conflicts.length === 0) return done(null, decide([]));

    if (oneByOne) {
      const ask = (index: string) => {
        const conflict = conflicts[Number(index)] as z.infer<typeof Conflict>;
        const strategies = [...new Set([conflict.strategy, ...conflictStrategies])];
        const options = strategies.map((id) => ({
          id,
          intent: "go" as const,
          label: message("conflict-strategy", { id, recommended: id === conflict.strategy }),
        }));
        const text = message("conflict-question", { area: conflict.area });
        return gate({
          kind: "conflict",
          text,
          body: message("conflicts", { summary: "", conflicts: [conflict] }),
          options,
          yes: conflict.strategy,
        });
      };
      return all(Object.keys(conflicts), ask).map((answers) => done(null, decide(answers.map(({ value }) => value))));
    }
    return gate({
      kind: "conflicts",
      text: message("conflicts-question", { conflicts: conflicts.length }),
      body: message("conflicts", analysis),
      options: [
        option("conflicts", "accept_all", "go"),
        option("conflicts", "review_each", "change"),
        option("conflicts", "skip", "go"),
      ],
      yes: "accept_all",
    }).map(({ value }) => {
      if (value === "review_each") return go({ analysis, oneByOne: true });
      return done(null, decide(value === "skip" ? [] : conflicts.map(({ strategy }) => strategy)));
    });
  },
});

/** The decisions, for a planner. A recommendation that was not taken is not passed on. */
export function describeConflicts({ records }: Session): string {
  const lines = records.get(conflictsTable)?.conflicts.map(({ area, description, decision }) => {
    const order =
      decision === "skipped"
        ? "Nothing was decided: use your judgement."
        : `Decided: ${decision}, that is, ${meanings[decision]}.`;
    return `${area}: ${description} ${order}`;
  });
  return section("Conflicts with the existing code", lines && bullets(lines));
}

function conflictsBrief({ goal, records }: Session): string {
  const context = need(records, contextTable);
  return paragraphs(
    "Find where the goal below would conflict with this project's existing code, so that a person can decide each case before it is planned. Read the code, and change nothing.",
    section("Goal", goal),
    section(
      "Look only at these areas",
      bullets(context.conflict_areas ?? []) || "The survey's critical files and integration points.",
    ),
    section("What a survey of the project found", codeBlock(JSON.stringify(context), "json")),
    section(
      "What to report",
      paragraphs(
        "A conflict is existing behaviour, an interface, data or structure that the goal would break or contradict. A change that the goal itself asks for is none, nor is merely having to edit a file. An empty list is a fine answer. For each, give the `area` in a few words, a `description` that names the files, the `impact` if it is ignored, its `severity` (critical loses data, high breaks callers, medium changes behaviour, low is only untidy), and the `strategy` that you recommend:",
        bullets(conflictStrategies.map((strategy) => `\`${strategy}\`: ${meanings[strategy]}.`)),
      ),
    ),
  );
}
