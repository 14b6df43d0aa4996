import { z } from "zod";
import { executePlan } from "../execution/execute-plan.ts";
import { undo } from "../execution/undo.ts";
import { beside } from "../kernel/group.ts";
import { Job } from "../kernel/job.ts";
import { definePhase } from "../kernel/phase.ts";
import type { Session } from "../kernel/session.ts";
import type { Ending, Workflow } from "../kernel/workflow.ts";
import { approvePlan } from "../planning/approval.ts";
import { withRequests } from "../planning/with-requests.ts";
import { requestTable } from "../session/requests.ts";
import { isApproved } from "../session/revision.ts";
import { isUndoing, reopenedTable, uncheckedTable } from "../session/steering.ts";

const afterwards = definePhase({
  name: "afterwards",
  state: z.null(),
  result: z.enum(["completed", "cancelled"]),
  next(_, { go, done, session }) {
    if (isApproved(session.records)) return executePlan().map((end) => (end === "unapproved" ? go(null) : done(end)));
    return approvePlan().map(({ value }) => (value === "cancel" ? done("cancelled") : go(null)));
  },
});

/**
 * Makes any workflow take `undo` and follow-ups: it completes only once they are done and checked. A restartable one
 * takes requests too, and has the last word on the work.
 */
export function steerable(workflow: Workflow): Workflow {
  const { restartable } = workflow;
  function main(session: Session): Job<Ending> {
    const { records } = session;
    const own = () => (restartable ? withRequests(session, workflow) : workflow.start(session));
    return new Job<Ending>((node, pass) => {
      const isOver = !restartable && records.get(reopenedTable);
      const isAfterwards = node?.kind === "phase" && node.name === "afterwards" && !records.get(requestTable);
      if (!isOver && !isAfterwards) {
        const progress = own().advance(node, pass);
        const isUnsettled = records.get(uncheckedTable) || isUndoing(records);
        if ("node" in progress || progress.value !== "completed" || !isUnsettled) return progress;
      }
      const progress = afterwards(null).advance(node, pass);
      if (!restartable || "node" in progress || progress.value !== "completed") return progress;
      return own().advance(undefined, pass);
    });
  }
  const undoing = ({ records }: Session) => (isUndoing(records) ? undo({ step: "ask", commits: [] }) : undefined);
  return { ...workflow, start: (session) => beside(main(session), "undo", undoing(session)) };
}
