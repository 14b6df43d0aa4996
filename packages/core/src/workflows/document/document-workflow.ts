import { z } from "zod";
import { sessionFolder } from "../../base/session-id.ts";
import { executePlan } from "../../execution/execute-plan.ts";
import { renderReports } from "../../formats/workflow-session/documents.ts";
import { stop } from "../../kernel/job.ts";
import { definePhase } from "../../kernel/phase.ts";
import { type Change, need } from "../../kernel/records.ts";
import type { Workflow } from "../../kernel/workflow.ts";
import type { ShownPart } from "../../messages/layouts/document.ts";
import { message } from "../../messages/message.ts";
import type { Task } from "../../plan/plan.ts";
import { approvePlan, planPage } from "../../planning/approval.ts";
import { documentTable, type Omission, omissionsTable, type PlanDocument, partsOf } from "../../session/document.ts";
import { notify } from "../../session/notice.ts";
import { isApproved, proposePlan } from "../../session/revision.ts";
import { planDocument } from "./plan-document.ts";

const fromDocument = definePhase({
  name: "from-document",
  state: z.object({ at: z.enum(["planning", "empty", "approval", "execution"]), feedback: z.string().optional() }),
  result: z.enum(["completed", "cancelled"]),
  next({ at, feedback }, { go, done, session }) {
    const { records } = session;
    const document = need(records, documentTable);
    const pageOf = (parts: ShownPart[]) => message("document-parts", { path: document.path, parts });
    switch (at) {
      case "planning":
        return planDocument(session, feedback).map(({ plan, design, omissions }) => {
          const keep: Change = (draft) => draft.put(omissionsTable, omissions);
          if (!plan) return go({ at: "empty", feedback }, keep);
          return go({ at: "approval" }, keep, proposePlan(session, plan, { design }));
        });

      case "empty": {
        const parts = fatesOf(document, [], need(records, omissionsTable));
        const text = { ...message("document-empty"), more: [pageOf(parts)] };
        // Only the document's own marks can say that all is done.
        if (!session.plan && parts.some(({ fate }) => fate === "finished") && !dropsWork(parts))
          return done("completed", notify(text));
        return stop("blocked", text).map(() => go({ at: "planning", feedback }));
      }

      case "approval": {
        const shown = () => fatesOf(document, session.plan?.tasks ?? [], need(records, omissionsTable));
        return approvePlan({
          unattended: !dropsWork(shown()),
          body(preview) {
            const page = planPage(preview);
            return { ...page, more: [pageOf(shown()), ...(page.more ?? [])] };
          },
        }).map(({ value, text = "" }) => {
          if (value === "cancel") return done("cancelled");
          return go(value === "approve" ? { at: "execution" } : { at: "planning", feedback: text });
        });
      }

      case "execution":
        return executePlan().map((ending) => (ending === "unapproved" ? go({ at: "approval" }) : done(ending)));
    }
  },
});

/** A part whose task a replan has removed counts as left out. */
function fatesOf({ parts }: PlanDocument, tasks: Task[], omissions: Omission[]): ShownPart[] {
  return parts.map(({ title, state }, index) => {
    if (state === "finished") return { title, fate: "finished" };
    const ids = tasks.filter((task) => partsOf(task).includes(index + 1)).map(({ id }) => id);
    if (ids.length > 0) return { title, fate: "planned", detail: ids.join(", ") };
    const { as = "left-out", reason } = omissions.find((each) => each.parts.includes(index + 1)) ?? {};
    return { title, fate: as, ...(as !== "background" && { detail: reason }) };
  });
}

/** Whether work would go undone on the planner's word. A person must see that. */
function dropsWork(parts: ShownPart[]): boolean {
  return parts.some(({ fate }) => fate === "left-out" || fate === "done");
}

/** For any document that describes work: a planner turns it into tasks, then approval, then execution. */
export function documentWorkflow(): Workflow {
  return {
    name: "document",
    version: 1,
    restartable: true,
    start: ({ plan, records }) =>
      fromDocument({ at: !plan ? "planning" : isApproved(records) ? "execution" : "approval" }),
    documents: { folder: sessionFolder, render: renderReports },
  };
}
