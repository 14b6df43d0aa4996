import { z } from "zod";
import { executePlan } from "../../execution/execute-plan.ts";
import { approve, planGate, stopBlocked } from "../../gates/approval.ts";
import { definePhase } from "../../kernel/phase.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { codeBlock, section } from "../../messages/markdown.ts";
import { message } from "../../messages/message.ts";
import { option } from "../../messages/option.ts";
import { proposePlan } from "../../plan/revision.ts";
import { askPlanner } from "../../planning/planner.ts";
import { notify } from "../../session/notice.ts";
import { need } from "../../session/records.ts";
import { gatherContext } from "./context.ts";
import { folder, renderDocuments } from "./documents.ts";

const mostTasks = 10;

const tasks = definePhase({
  name: "tasks",
  state: z.object({
    at: z.enum(["context", "generation", "confirmation", "execution"]),
    /** The run in which the person chose to stop and read the plan. */
    reviewing: z.number().optional(),
  }),
  result: z.enum(["completed", "cancelled"]),
  next(state, { go, done, session }) {
    const { records, settings, options } = session;
    switch (state.at) {
      case "context":
        return gatherContext(session).map((context) =>
          go({ at: "generation" }, (draft) => draft.put("context", context)),
        );

      case "generation": {
        const background = () =>
          section("What a survey of the project found", codeBlock(JSON.stringify(records.get("context")), "json"));
        return askPlanner(session, { background, mostTasks }).map(({ plan, design }) =>
          go({ at: "confirmation" }, proposePlan(session, plan), (draft) => draft.put("design", design)),
        );
      }

      case "confirmation": {
        const { plan, verdict, findings } = need(records, "plan");
        const blocked = verdict === "BLOCK_EXECUTION";
        if (blocked && options.yes) return stopBlocked(session).map(() => go(state));
        const run = need(records, "run").number;
        const sound = verdict === "PROCEED" || (verdict === "PROCEED_WITH_CAUTION" && settings.acceptCaution);
        const choices = blocked ? (["verify", "review"] as const) : (["verify", "execute", "review"] as const);
        return planGate(session, {
          kind: "confirmation",
          text: message("confirmation-question", {
            tasks: plan.tasks.length,
            path: `${folder(session.id)}/IMPL_PLAN.md`,
          }),
          options: choices.map((id) => option("confirmation", id)),
          yes: sound ? "execute" : undefined,
          quiet: state.reviewing === run,
        }).map(({ value, by }) => {
          if (value === "execute") return go({ at: "execution" }, approve(by));
          if (value === "review") return go({ at: "confirmation", reviewing: run });
          return go({ at: "confirmation" }, notify(message("verified", { verdict, findings: findings.length })));
        });
      }

      case "execution":
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "confirmation" }) : done(ending)));
    }
  },
});

/** The default workflow: survey the project, plan, confirm, execute. */
export function taskWorkflow(): Workflow {
  return {
    name: "tasks",
    version: 1,
    start: () => tasks({ at: "context" }),
    documents: { folder, render: renderDocuments },
  };
}
