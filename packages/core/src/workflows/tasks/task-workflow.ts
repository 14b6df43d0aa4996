import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { renderDocuments } from "../../formats/workflow-session/documents.ts";
import { definePhase } from "../../kernel/phase.ts";
import { need, type Reader } from "../../kernel/records.ts";
import { planTable, runTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { aboutPlan, approve, meantBy, stopBlocked } from "../../planning/approval.ts";
import { contextTable, gatherTestContext, testContextTable } from "../../planning/context.ts";
import { mostGenerated } from "../../planning/planner.ts";
import { currentVerification } from "../../planning/verification/verification.ts";
import { runVerification } from "../../planning/verification/verify-plan.ts";
import { gate } from "../../session/gate.ts";
import { option, textOption } from "../../session/option.ts";
import { isApproved } from "../../session/revision.ts";
import { adjustPlan } from "./adjust-plan.ts";
import { generatePlan } from "./generate-plan.ts";
import { resolveConflicts } from "./resolve-conflicts.ts";
import { isSmallJob, surveyProject } from "./small-job.ts";

const State = z.object({
  at: z.enum([
    "context",
    "coverage",
    "conflicts",
    "generation",
    "confirmation",
    "adjustment",
    "verification",
    "execution",
  ]),
  /** What the person wants changed. */
  feedback: z.string().optional(),
  /** The run in which the person chose to stop and read the plan. */
  reviewing: z.number().optional(),
  /** The run that last verified it. */
  verified: z.number().optional(),
});

const tasks = definePhase({
  name: "tasks",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next(state, { go, done, session }) {
    const { records, settings, options } = session;
    const run = need(records, runTable).number;
    switch (state.at) {
      case "context":
        return surveyProject(session).map((changes) => go({ at: "coverage" }, ...changes));

      case "coverage":
        if (records.get(planTable)) return go({ at: "confirmation" });
        if (!settings.tdd || records.get(testContextTable)) return go({ at: "conflicts" });
        return gatherTestContext(session).map((survey) =>
          go({ at: "conflicts" }, (draft) => draft.put(testContextTable, survey)),
        );

      case "conflicts":
        return resolveConflicts({}).map(() => go({ at: "generation" }));

      case "generation":
        return generatePlan({}).map(() => go({ at: "confirmation" }));

      case "adjustment":
        return adjustPlan(session, state.feedback ?? "").map((change) => go({ at: "confirmation" }, change));

      case "verification":
        return runVerification().map(() => go({ at: "confirmation", verified: run }));

      case "confirmation": {
        const { plan, verdict } = need(records, planTable);
        const isSmall = isSmallJob(session);
        const verification = currentVerification(records);
        const reviewed = isSmall || verification?.reviewed;
        if (options.yes && !reviewed && state.verified !== run) return go({ at: "verification" });
        const blocked = verdict === "BLOCK_EXECUTION";
        if (blocked && options.yes) return stopBlocked(session).map(() => go(state));
        const sound = verdict === "PROCEED" || (verdict === "PROCEED_WITH_CAUTION" && settings.acceptCaution);
        return gate({
          ...aboutPlan(session),
          kind: "confirmation",
          text: message("confirmation-question", {
            tasks: plan.tasks.length,
            path: `${sessionFolder(session.id)}/IMPL_PLAN.md`,
          }),
          options: choices({ blocked, isChecked: isSmall || verification !== undefined }),
          yes: reviewed && sound ? "execute" : undefined,
          quiet: state.reviewing === run,
        }).map((decision) => {
          const value = meantBy(decision);
          if (value === "execute" || (value === "approve" && !blocked))
            return go({ at: "execution" }, approve(decision.by));
          if (value === "adjust") return go({ at: "adjustment", feedback: decision.text });
          if (value === "cancel") return done("cancelled");
          if (value === "approve") return go(state);
          return go(value === "review" ? { ...state, reviewing: run } : { at: "verification" });
        });
      }

      case "execution":
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "confirmation" }) : done(ending)));
    }
  },
});

/** The recommended one comes first: verifying, until that is done or needless. A blocked plan cannot be started. */
function choices({ blocked, isChecked }: { blocked: boolean; isChecked: boolean }) {
  const [verify, execute] = [option("confirmation", "verify", "change"), option("confirmation", "execute", "go")];
  const check = { ...verify, label: message("confirmation.check") };
  const adjust = textOption("approval", "adjust");
  const first = blocked ? [adjust, check] : isChecked ? [execute, adjust, check] : [verify, execute, adjust];
  return [...first, option("confirmation", "review", "stop"), option("approval", "cancel", "stop")];
}

/** The default workflow: survey the project, settle conflicts, plan, confirm or verify, execute. */
export function taskWorkflow(): Workflow {
  return {
    name: "tasks",
    version: 1,
    restartable: true,
    mostTasks: mostGenerated,
    start: (session) => tasks({ at: placeIn(session.records) }),
    generate: () => generatePlan({}),
    documents: { folder: sessionFolder, render: renderDocuments, isSessionFolder: true },
  };
}

function placeIn(records: Reader): z.infer<typeof State>["at"] {
  if (records.get(planTable)) return isApproved(records) ? "execution" : "confirmation";
  return records.get(contextTable) ? "coverage" : "context";
}
