import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { effect } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need } from "../../kernel/records.ts";
import type { Session } from "../../kernel/session.ts";
import { planTable, runTable, sessionTable } from "../../kernel/tables.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import { message } from "../../messages/message.ts";
import { planDigest } from "../../plan/plan.ts";
import { approvePlan, planPage } from "../../planning/approval.ts";
import { interview } from "../../planning/interview/interview.ts";
import { notify } from "../../session/notice.ts";
import { isApproved, proposePlan } from "../../session/revision.ts";
import { agendaFor } from "./agenda.ts";
import { DesignDocument } from "./design-document.ts";
import { clearanceOf, designRecord, needPart, updateDesign } from "./design-record.ts";
import { designSummary, renderDesignFolder, renderOutside } from "./documents.ts";
import { exploreProject } from "./explore.ts";
import { adoptPlan, completePlan, noteWaiver, planTasks } from "./plan-tasks.ts";
import { checkForEdits, reviewDesign } from "./review-design.ts";
import { adjustDesign, designAsPlanDocument } from "./revise-design.ts";
import { storeDraft, writeDesign } from "./write-design.ts";

const plansFolder = "docs/plans";

const State = z.object({
  at: z.enum([
    "exploration",
    "interview",
    "design",
    "review",
    "tasks",
    "completion",
    "approval",
    "adjustment",
    "edits",
    "execution",
  ]),
  /** The first draft, until it has a path. */
  document: DesignDocument.optional(),
  feedback: z.string().optional(),
  /** The run that stops before the first task, after which a person may well edit the design. */
  paused: z.number().optional(),
});
type State = z.infer<typeof State>;
type Place = State["at"];
const beforeClearance: Place[] = ["exploration", "interview", "design", "review"];

const design = definePhase({
  name: "design",
  state: State,
  result: z.enum(["completed", "cancelled"]),
  next({ at, document, feedback, paused }, { go, done, session }) {
    const { goal, records, settings, options } = session;
    const record = designRecord(records);
    const run = need(records, runTable).number;
    const then =
      (next: State, ...changes: Change[]) =>
      (ending: string) =>
        ending === "cleared" ? go(next, ...changes) : done("cancelled");
    if (!beforeClearance.includes(at) && !clearanceOf(record)) return go({ at: "review" });

    switch (at) {
      case "exploration":
        return exploreProject().map(() => go({ at: options.yes || settings.skipInterview ? "design" : "interview" }));

      case "interview":
        return interview(agendaFor(goal, needPart(record, "exploration"))).map((rounds) =>
          go({ at: "design" }, updateDesign({ rounds })),
        );

      case "design":
        if (!document) return writeDesign(session).map((written) => go({ at, document: written }));
        return effect("look", () => ({ paths: [plansFolder] })).map(([names]) => {
          const path = freePath(session, Array.isArray(names) ? names : []);
          return go({ at: "review" }, storeDraft(session, path, document), notify(message("design-written", { path })));
        });

      case "review":
        return reviewDesign().map(then({ at: "tasks", feedback }));

      case "tasks":
        if (session.plan && feedback === undefined && !record.isAhead) return go({ at: "completion" });
        return planTasks(session, feedback).map((plan) =>
          go({ at: "approval" }, adoptPlan(session, proposePlan(session, plan))),
        );

      case "adjustment":
        return adjustDesign(session, feedback ?? "").map((changes) =>
          go({ at: changes.length > 0 ? "review" : "tasks", feedback }, ...changes),
        );

      // Tasks that were added need the design too, and all need the open issues of its latest review.
      case "completion": {
        if (record.isAhead) return go({ at: "tasks" });
        const { plan, digest } = need(records, planTable);
        const completed = completePlan(plan, record);
        if (planDigest(completed) !== digest)
          return go({ at: "approval" }, proposePlan(session, completed), noteWaiver(session));
        return go({ at: isApproved(records) ? "edits" : "approval" }, noteWaiver(session));
      }

      case "approval": {
        const summary = designSummary(session, { graph: false });
        return approvePlan({ body: (preview) => ({ ...summary, more: [planPage(preview)] }) }).map(
          ({ value, text, by }) => {
            if (value === "cancel") return done("cancelled");
            if (value === "adjust") return go({ at: "adjustment", feedback: text });
            // Nobody was shown a question that policy decided.
            return go({ at: "edits" }, ...("policy" in by ? [notify(designSummary(session))] : []));
          },
        );
      }

      case "edits":
        return checkForEdits().map(
          then({ at: "execution", paused: options.planOnly ? run : undefined }, noteWaiver(session)),
        );

      case "execution":
        if (paused !== undefined && paused !== run) return go({ at: "edits" });
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "completion" }) : done(ending)));
    }
  },
});

/** Explore, interview, write a design document, have it reviewed, and only then plan its tasks and execute them. */
export function designWorkflow(): Workflow {
  return {
    name: "design",
    version: 1,
    restartable: true,
    planDocument: designAsPlanDocument,
    start: (session) => design({ at: placeIn(session) }),
    documents: {
      folder: sessionFolder,
      render: renderDesignFolder,
      renderOutside,
      landing: (session) => Object.keys(renderOutside(session)),
    },
  };
}

function placeIn({ plan, records }: Session): Place {
  const { exploration, rounds, draft, clearance } = designRecord(records);
  if (clearance) return plan ? "completion" : "tasks";
  if (draft) return "review";
  return exploration && rounds ? "design" : "exploration";
}

/** A session's id is its goal's slug, made unique. */
function freePath({ id, records }: Session, names: string[]): string {
  const taken = new Set(names.map((name) => name.normalize("NFC").toLowerCase()));
  const day = new Date(need(records, sessionTable).createdAt).toISOString().slice(0, 10);
  const stem = `${day}-${id.replace(/^WFS-/, "")}`;
  let name = `${stem}-design.md`;
  for (let copy = 2; taken.has(name.toLowerCase()); copy += 1) name = `${stem}-${copy}-design.md`;
  return `${plansFolder}/${name}`;
}
